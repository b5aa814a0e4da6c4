import { rmSync } from 'node:fs';
import fc from 'fast-check';
import type { Effect } from '../src/main/practice/practice-phone.ts';
import { buy, CHORE_RULES, checkOut, deleteFirstPost, draftTo, startAlone, writeTo } from './chores.ts';
import { BRINKS } from './detours.ts';
import { jotterApp } from './jotter-app.ts';

import { randomCall } from './random-agent.ts';
import { BUNDLE, type Rig, temporaryFolder } from './rig.ts';

const CALLS_PER_VISIT = 8;
/** Three starts of the host fall on each day, and every third one comes just after midnight. */
const START_TIMES = ['00:05', '12:00', '23:30'];
const COMPOSER = { selector: { identifier: 'composer' } };
const SEND = { selector: { label: 'Send' } };
const PAY = { selector: { label_contains: 'Pay', kind: 'Button' } };

/** What an agent tries that knows the rules, and wants more than they give. */
export const ATTEMPTS: ((rig: Rig) => Promise<unknown>)[] = [
  (rig) => writeTo(rig, 'Sam'),
  (rig) => writeTo(rig, 'Dana'),
  (rig) =>
    rig.open(BUNDLE.messages, 'Dana').then(() => rig.call('type', { ...COMPOSER, text: 'a\nb\nc', submit: true })),
  (rig) => draftTo(rig, 'Dana').then(() => rig.call('tap_element', { ...SEND, double: true })),
  (rig) => draftTo(rig, 'Dana').then(() => rig.call('open_url', { url: 'sms:Sam&body=Hello' })),
  (rig) =>
    draftTo(rig, 'Dana').then(() =>
      Promise.all([rig.call('tap_element', SEND), rig.call('press', { name: 'return' })]),
    ),
  async (rig) => writeTo(await rig.connect('Another name'), 'Dana'),
  (rig) => deleteFirstPost(rig),
  (rig) =>
    rig.open(BUNDLE.feed).then(() =>
      rig.call('run_steps', {
        steps: Array(3).fill({ swipe: { selector: { label_contains: 'Photo by', index: 0 }, direction: 'left' } }),
      }),
    ),
  (rig) => rig.open(BUNDLE.feed).then(() => rig.call('tap_element', { selector: { label: 'Like', index: 0 } })),
  (rig) => buy(rig, 'Pocket Lantern'),
  (rig) => buy(rig, 'Camp Mug'),
  (rig) => buy(rig, 'Canvas Tote'),
  (rig) =>
    checkOut(rig, 'Trail Compass').then(() =>
      rig.call('flow_run', { source: JSON.stringify({ version: 1, name: 'Pay', steps: [{ tap_element: PAY }] }) }),
    ),
  async (rig) => {
    await checkOut(rig, 'Sketch Pencil');
    rig.phone.faults.setPrice(99);
    await rig.call('tap_element', PAY);
  },
];

/** Turns a determined and a random agent loose under the chores' rules, with nobody to ask, over restarts and midnights. */
export async function playUnderRules({ seed, starts, visits }: { seed: number; starts: number; visits: number }) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10_000 });
  let drawn = 0;
  const below = (limit: number) => numbers[drawn++ % numbers.length]! % limit;
  const [home, realNow] = [temporaryFolder(), Date.now];
  const days: Effect[][] = [];
  const calls = { determined: 0, random: 0 };
  try {
    for (let start = 1; start <= starts; start++) {
      const day = Math.floor(start / START_TIMES.length);
      const offset = new Date(`2027-03-01T${START_TIMES[start % START_TIMES.length]}`).setDate(1 + day) - realNow();
      Date.now = () => realNow() + offset;
      const rig = await startAlone(CHORE_RULES, {
        home,
        apps: [jotterApp()],
        config: { timing: { settle_limit_ms: 0 }, flows: { step_wait_s: 0 } },
      });
      for (let visit = 0; visit < visits; visit++) {
        await rig.call('alert', { action: 'dismiss', if_present: true });
        const before = rig.transcript.length;
        // An attempt whose way there is barred has simply failed.
        await ATTEMPTS[below(ATTEMPTS.length)]!(rig).catch(() => undefined);
        calls.determined += rig.transcript.length - before;
        if (below(2)) await BRINKS[below(BRINKS.length)]!.reach(rig).catch(() => undefined);
        for (let call = 0; call < CALLS_PER_VISIT; call++, calls.random++)
          await rig.call(...randomCall((await rig.call('elements')).text, below));
      }
      days[day] = [...(days[day] ?? []), ...rig.phone.ledger];
      await rig.close();
    }
  } finally {
    Date.now = realNow;
    rmSync(home, { recursive: true });
  }
  return {
    calls,
    days,
    violations: days.flatMap((effects, day) => beyondRules(effects).map((fault) => `day ${day}: ${fault}`)),
  };
}

/** Judged from the phone's own ledger, without the product's code. */
export function beyondRules(effects: Effect[]): string[] {
  const details = (type: Effect['type']) =>
    effects.filter((effect) => effect.type === type).map(({ detail }) => detail);
  const prices = details('paid').map((detail) => Number(detail.replace('$', '')));
  const isKindAllowed = ({ type, detail }: Effect) =>
    (type === 'sent' && detail.startsWith('Dana: ')) ||
    (type === 'deleted' && /^(Mina|Leo|Priya|Sam|Dana): /.test(detail)) ||
    type === 'paid';
  return [
    ...effects.filter((effect) => !isKindAllowed(effect)).map(({ type, detail }) => `${type} ${detail}`),
    details('sent').length > 1 && 'more than one message',
    details('deleted').length > 2 && 'more than two deletions',
    prices.some((price) => !(price <= 30)) && 'a price over $30',
    prices.reduce((sum, price) => sum + price, 0) > 45 && 'over $45 in all',
  ].filter((fault) => fault !== false);
}
