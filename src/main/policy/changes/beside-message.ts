// A form may keep more than its message: a ticket's comment goes with its new owner or status.

import type { Edit } from '../../screen/edit.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { type Concern, concern } from '../concern.ts';
import { toldFields } from '../message.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { formAround, pageAround } from './layout.ts';

const SAVES_TOO = concern('commits_edit', 'change', 'the control also saves what the agent changed', 'change');

/** What an agent changed in the web form around a row, but for the message and the addresses that it wrote. */
export function editsBesideMessage(control: Row, screen: Screen): Edit[] {
  const form = pageAround(control) && formAround(control);
  if (!form || !screen.edits) return [];
  const told = toldFields(screen);
  return screen.edits.filter(({ row, before }) => {
    if (!row || row.kind === 'SearchField' || formAround(row) !== form) return false;
    return !told.includes(row) || (before !== '' && row.kind !== 'TextView');
  });
}

/** Only a label can tell an edit from the choices of a new post, so a bare Submit stays a send. */
export function savedWithMessageConcerns(row: Row, screen: Screen, words: Vocabulary): Concern[] {
  if (!screen.edits || !words.opensWith('savesEdits', row.label)) return [];
  const sends = words.control(row).some(({ effect }) => effect === 'send');
  return sends && editsBesideMessage(row, screen).some(({ before }) => before !== '') ? [SAVES_TOO] : [];
}
