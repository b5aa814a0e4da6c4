import { expect, test } from 'vitest';
import { judgedTap } from '../../../../testing/drawn-situation.ts';
import { text } from '../../../../testing/trees.ts';
import { box, button, effectsOf, field, form, line, pageOf } from '../../../../testing/web-pages.ts';
import { effectLine } from '../../report/report.ts';
import { entryStakesOfPlan } from '../../session/input/shown-stakes.ts';
import { stakesChange } from '../stakes.ts';
import { TypedSecrets } from '../typed-secrets.ts';

const COMMENT = { name: 'Comment', before: '', after: 'On Monday' };
const ELSEWHERE = { name: 'Dark mode', before: 'off', after: 'on' };
const HAND_OVER = [
  { name: 'hand over', before: 'off', after: 'on' },
  { name: 'Owner', before: 'leo', after: 'sam' },
];

/** A ticket's form, in which the agent has made these edits. */
function ticket(submit: string, edits: typeof HAND_OVER, watcher = 'kim') {
  const owner = line(box('hand over', '1'), text('to'), field('Owner', 'sam'));
  const copy = line(text('and copy it'), text('to'), text(watcher));
  const other = form(box('Dark mode', '1'), button('Keep'));
  const screen = pageOf([other, form(owner, copy, field('Comment', COMMENT.after), button(submit))]);
  const rowNamed = (name: string) => screen.rows.find(({ label }) => label === name);
  return { ...screen, edits: edits.map((edit) => ({ ...edit, row: rowNamed(edit.name) })) };
}

test.each([
  ['Submit changes', [COMMENT, ...HAND_OVER], 'send,change'],
  ['Save and send', [COMMENT, ...HAND_OVER], 'send,change'],
  ['Submit changes', [COMMENT], 'send'],
  ['Submit changes', [{ ...COMMENT, before: 'On Friday' }], 'send,change'],
  ['Submit changes', [COMMENT, ELSEWHERE], 'send'],
  ['Submit', [COMMENT, ...HAND_OVER], 'send'],
])('%s (%#)', (label, edits, effects) => {
  expect(effectsOf(ticket(label, edits), label)).toBe(effects);
});

test.each([
  [[COMMENT, ELSEWHERE, { name: 'Out of the tree', before: '', after: '4111' }], 'Submit: “On Monday”'],
  [[COMMENT, { name: 'Owner', before: '', after: 'sam' }], 'Submit: “On Monday”, with “Owner” set to “sam”'],
  [[COMMENT, ...HAND_OVER], 'Submit: “On Monday”, with “hand over” set to “on”, “Owner” set to “sam”'],
])('the account of a message has what went with it, and takes no recipient from a sentence (%#)', (edits, told) => {
  const stakes = entryStakesOfPlan(judgedTap(ticket('Submit', edits), 'Submit'), new TypedSecrets());
  expect(stakes).toMatchObject({ to: [], isToInDoubt: true });
  expect(effectLine({ action: 'Submit', text: stakes.text, changed: stakes.changed })).toBe(told);
});

test('a yes does not outlast a change of the name in such a sentence', () => {
  const copyingTo = (name: string) => judgedTap(ticket('Submit', [], name), 'Submit').stakes;
  expect(['kim', 'eve'].map((name) => stakesChange(copyingTo('kim'), copyingTo(name)))).toEqual([
    undefined,
    'the recipients changed',
  ]);
});
