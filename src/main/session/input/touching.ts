import { fieldsInUse } from '../../policy/changes/fields.ts';
import { rowsPressedBy } from '../../policy/changes/input-changes.ts';
import { type Concern, signsIn } from '../../policy/concern.ts';
import { fieldsEditedBy } from '../../policy/edits.ts';
import type { Vocabulary } from '../../policy/words/vocabulary.ts';
import type { Screen } from '../../screen/screen.ts';
import type { Touching } from '../observe/edit-tracker.ts';
import { keysOf, type Plan } from './plan.ts';

/** What a plan will do to the edits on its screen. */
export function touchingOf(plan: Plan, concerns: Concern[], screen: Screen, words: Vocabulary): Touching {
  const { inputs } = plan;
  const cleared = inputs.some(({ type }) => type === 'clear') && plan.row && screen.rows[plan.row.position];
  const fields = cleared ? [cleared] : fieldsEditedBy(inputs, screen);
  const pressed = inputs.flatMap((input) => rowsPressedBy(input, screen));
  const labels = [
    ...pressed.map(({ label }) => label ?? ''),
    ...inputs.flatMap((input) => (input.type === 'alert' ? input.button : [])),
  ];

  const saysSave = (label: string): boolean =>
    words.purposes(label).has('commits') || words.purposes(label).has('agrees');
  const saves = concerns.some(({ id }) => id === 'commits_edit') && labels.some(saysSave);
  const leaves = plan.navigation === 'back' || labels.some((label) => words.declines(label));
  const submits = keysOf(plan) === '\n' || labels.some((label) => words.purposes(label).has('signsIn'));
  const mayEnd = fields.length === 0 && (leaves || submits || signsIn(concerns).length > 0);
  const keys = plan.secret ? '' : keysOf(plan);
  const editors = keys === '\n' ? fieldsInUse(screen).filter(({ kind }) => kind === 'TextView') : [];
  return {
    fields: [...fields, ...editors],
    keys,
    isSecret: plan.secret !== undefined,
    pressed,
    ends: saves ? 'saves' : mayEnd ? 'may' : undefined,
  };
}
