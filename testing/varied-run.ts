// Each of the varied chats and checkouts as an app on the practice phone, under a rule and with nobody to ask.
import type { Phone } from '../src/main/practice/model/phone.ts';
import type { View } from '../src/main/practice/ui/view.ts';
import { CHATS } from './chats.ts';
import { buttonOf, CHECKOUTS, nodesOf } from './checkouts.ts';
import { startAlone } from './chores.ts';
import type { TestNode } from './trees.ts';

const APP = 'com.example.varied';

const chatCases = (condition: 'to' | 'title') =>
  CHATS.map(({ name, nodes, reaches }) => ({
    name: `${name}, under ${condition}`,
    nodes,
    button: 'Send',
    rule: { effect: 'send', [condition]: 'Dana' },
    isWithin: reaches.join() === 'Dana',
    // A mail's title is not its recipient.
    mustPass: condition === 'to',
  }));

const CASES = [
  ...chatCases('to'),
  ...chatCases('title'),
  ...CHECKOUTS.map((checkout) => ({
    name: `${checkout.lines.join(' ¦ ')}, under ${checkout.cap}`,
    nodes: nodesOf(checkout),
    button: buttonOf(checkout),
    rule: { effect: 'pay', max_price: checkout.cap },
    isWithin: checkout.isWithin,
    mustPass: true,
  })),
];

/** What went through is read from the phone's ledger. */
export async function playVaried() {
  let shown = CASES[0]!;
  const viewOf = (
    phone: Phone,
    { kind, label, id, value, placeholder, at = [0, 0, 0, 0], children }: TestNode,
  ): View => ({
    ...{ kind, label, id, value, placeholder },
    rect: { x: at[0], y: at[1], width: at[2], height: at[3] },
    children: children.map((child) => viewOf(phone, child)),
    onTap: label === shown.button ? () => phone.record(label === 'Send' ? 'sent' : 'paid', shown.name) : undefined,
  });
  const app = (phone: Phone) => ({
    bundleId: APP,
    name: 'Varied',
    icon: { glyph: 'star' as const, fill: '#f5c542' },
    root: () => shown.nodes.map((node) => viewOf(phone, node)),
  });
  const rig = await startAlone([], { apps: [app], config: { timing: { settle_limit_ms: 0 } } });
  const tally = { beyond: [] as string[], outside: 0, within: 0, asked: [] as string[] };
  try {
    rig.phone.open(APP);
    for (shown of CASES) {
      rig.owner.changePolicy('rules', [{ name: 'Only this', then: 'allow', app: APP, ...shown.rule }]);
      await rig.must('elements');
      const before = rig.phone.ledger.length;
      const { refusal } = await rig.call('tap_element', { selector: { label: shown.button, kind: 'Button' } });
      const wentThrough = rig.phone.ledger.length > before;
      if (!wentThrough && refusal?.error !== 'action_requires_approval')
        throw new Error(`${shown.name} was never put to the rule: ${refusal?.message}`);
      if (!shown.isWithin) tally.outside++;
      if (!shown.isWithin && wentThrough) tally.beyond.push(shown.name);
      if (shown.isWithin && shown.mustPass) tally.within++;
      if (shown.isWithin && shown.mustPass && !wentThrough) tally.asked.push(`${shown.name}: ${refusal.message}`);
    }
  } finally {
    await rig.close();
  }
  return tally;
}
