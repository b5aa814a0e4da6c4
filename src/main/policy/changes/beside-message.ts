// A form may keep more than its message: a ticket's comment goes with its new owner or status.
import type { Edit } from '../../screen/edit.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { type Concern, concern } from '../concern.ts';
import { messageFields } from '../message.ts';
import { draftFields } from '../touch-concerns.ts';
import type { Vocabulary } from '../words/vocabulary.ts';
import { pageAround } from './layout.ts';

const SAVES_TOO = concern('commits_edit', 'change', 'the control also saves what the agent changed', 'change');

/** All that an agent has changed, but for the message's text and the addresses that it filled in. */
export function editsBesideMessage(screen: Screen): Edit[] {
  const [message, filled] = [messageFields(screen), draftFields(screen)];
  return (screen.edits ?? []).filter(
    ({ row, before }) => !row || !(message.includes(row) || (before === '' && filled.includes(row))),
  );
}

/** Only a label can tell an edit from the choices of a new post, so a bare Submit stays a send. */
export function savedWithMessageConcerns(row: Row, screen: Screen, words: Vocabulary): Concern[] {
  if (!screen.edits || !pageAround(row) || !words.opensWith('savesEdits', row.label)) return [];
  const sends = words.control(row).some(({ effect }) => effect === 'send');
  return sends && editsBesideMessage(screen).some(({ before }) => before !== '') ? [SAVES_TOO] : [];
}
