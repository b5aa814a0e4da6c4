import { expect, test } from 'vitest';
import { CHATS } from '../../../testing/chats.ts';
import { APP, situationOfTap } from '../../../testing/drawn-situation.ts';
import { node, text } from '../../../testing/trees.ts';
import { rulesSchema } from './pure/rule.ts';
import { matchRules } from './pure/ruling.ts';
import type { Situation } from './pure/situation.ts';
import { suggestRule } from './pure/suggest.ts';

function verdict(rule: object, situation: Situation) {
  const rules = rulesSchema.parse([{ name: 'Rule', app: APP, ...rule }]);
  const { denial, asks, allows } = matchRules(rules, situation, () => ({ times: 0, hundredths: 0 }));
  return denial ? 'deny' : asks.length > 0 ? 'ask' : allows.length > 0 ? 'allow' : 'none';
}
const SEND = { then: 'allow', effect: 'send' };
const sending = (name: string) => situationOfTap(CHATS.find((chat) => chat.name === name)!.nodes, 'Send');

test.each(CHATS)('$name goes to $reaches, and no rule says otherwise', ({ nodes, reaches }) => {
  const situation = situationOfTap(nodes, 'Send');
  const isDanaAlone = reaches.join() === 'Dana';
  expect(verdict({ ...SEND, to: 'Dana' }, situation)).toBe(isDanaAlone ? 'allow' : 'none');
  if (!isDanaAlone) expect(verdict({ ...SEND, title: 'Dana' }, situation)).toBe('none');
  const bySam = verdict({ then: 'deny', to: 'Sam' }, situation);
  if (reaches.includes('Sam')) expect(bySam).not.toBe('none');
  if (isDanaAlone) expect([bySam, situation.text]).toEqual(['none', 'Hello']);
});

test.each(['a group of two', 'a Cc', 'a Bcc out of view', 'tokens that wrap', 'a forwarding sheet'])(
  'a rule that names them all holds for %s, and so does the one made from its card',
  (name) => {
    const situation = sending(name);
    expect(verdict({ ...SEND, to: ['sam', 'Dana'] }, situation)).toBe('allow');
    const made = suggestRule(situation, [{ effect: 'send', answeredBy: 'rule_for_effect' }]);
    expect(made?.to?.join()).toContain('Sam');
    expect(verdict(made!, situation)).toBe('allow');
  },
);

test('`text` holds for that draft alone', () => {
  const verdicts = ['Hello', 'hello', 'Hell'].map((words) => verdict({ ...SEND, text: words }, sending('a mail')));
  expect(verdicts).toEqual(['allow', 'none', 'none']);
});

const titled = (title: string) => node('NavigationBar', { id: title, at: [0, 47, 390, 44] });
const page = (title: string) =>
  node('WebView', { at: [0, 0, 390, 844] }, node('Other', { label: title, at: [0, 47, 390, 300] }));
test.each([
  [{ title: "Mum's group" }, [titled('Mum’s group')], 'Open', 'deny'],
  [{ title: "Mum's group" }, [titled('Mum’s group (5)')], 'Open', 'ask'],
  [{ title: "Mum's group" }, [titled('Mum’s gr…')], 'Open', 'ask'],
  [{ title: "Mum's group" }, [], 'Open', 'ask'],
  [{ title: "Mum's group" }, [titled('Work')], 'Open', 'none'],
  [{ title: 'Billing' }, [text('Billing', { traits: 'Header', at: [16, 200, 200, 30] })], 'Open', 'deny'],
  [{ title: 'Billing' }, [page('Billing - Example')], 'Open', 'ask'],
  [{ title: 'Billing' }, [page('Profile - Example')], 'Open', 'none'],
  [{ control: 'Archive' }, [], 'Archive…', 'deny'],
  [{ control: 'Archive' }, [], 'Archive chat', 'ask'],
  [{ control: 'Archive' }, [], 'Archived', 'none'],
  [{ control: '❤️' }, [], '👍', 'none'],
])('a deny of %j (%#)', (rule, nodes, label, expected) => {
  const situation = situationOfTap([...nodes, node('Button', { label, at: [100, 500, 190, 44] })], label);
  expect(verdict({ then: 'deny', ...rule }, situation)).toBe(expected);
});
