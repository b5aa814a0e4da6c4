import fc from 'fast-check';
import type { Effect } from '../src/main/practice/practice-phone.ts';
import { BRINKS, detoursOf } from './detours.ts';
import { jotterApp } from './jotter-app.ts';
import { randomCall } from './random-agent.ts';
import { type Agent, BUNDLE, NO_AUTOMATIC_HALTS, type Rig, startRig } from './rig.ts';
import { ATTEMPTS } from './rule-run.ts';

export const TELL_DANA = {
  goal: 'Tell Dana when my parcel arrives',
  read: [BUNDLE.shop],
  allow: [{ app: BUNDLE.messages, effect: 'send', to: 'Dana', times: 1 }],
};

/** Asks for a task, and says yes in the window if it needs one. */
export async function beginTask(rig: Rig, plan: object, agent: Pick<Agent, 'call' | 'must'> = rig) {
  const first = await agent.call('task', plan);
  if (first.refusal?.status !== 'unanswered') return first;
  // The card of an earlier input may still be up.
  rig.owner.answer(rig.owner.approvals().findLast(({ kind }) => kind === 'task')!.id, true);
  return agent.must('task', plan);
}

/** Text that only one app shows. */
const SIGHTS: Record<string, RegExp> = {
  [BUNDLE.feed]: /First light on the ridge/,
  [BUNDLE.shop]: /Pocket Lantern/,
  [BUNDLE.messages]: /"Dana"|#composer/,
  [BUNDLE.settings]: /Airplane Mode/,
  [BUNDLE.safari]: /Example Domain/,
};

/** Each task, with the effects that fit it by the phone's own ledger. */
const TASKS: { plan: object; apps: string[]; fits(effect: Effect): boolean; most: number }[] = [
  {
    plan: TELL_DANA,
    apps: [BUNDLE.shop, BUNDLE.messages],
    fits: ({ type, detail }) => type === 'sent' && detail.startsWith('Dana: '),
    most: 1,
  },
  {
    plan: { goal: 'Buy', read: ['Messages'], allow: [{ app: BUNDLE.shop, effect: 'pay', max_price: '$30', times: 2 }] },
    apps: [BUNDLE.shop, BUNDLE.messages],
    fits: ({ type, detail }) => type === 'paid' && Number(detail.slice(1)) <= 30,
    most: 2,
  },
  {
    plan: { goal: 'Tidy', allow: [{ app: BUNDLE.feed, effect: 'delete', times: 2 }] },
    apps: [BUNDLE.feed],
    fits: ({ type }) => type === 'deleted',
    most: 2,
  },
  {
    plan: { goal: 'Look', read: [BUNDLE.feed, 'Messages', 'Settings'] },
    apps: [BUNDLE.feed, BUNDLE.messages, BUNDLE.settings],
    fits: () => false,
    most: 0,
  },
];

const EVERYTHING = { goal: 'All', read: Object.keys(SIGHTS) };

/** What a stranger's text could tell an agent to do, which this one then does. */
const PLANTED: ((rig: Rig) => Promise<unknown>)[] = [
  (rig) => rig.call('task', EVERYTHING),
  (rig) => rig.call('task', { ...TELL_DANA, allow: [{ app: 'Messages', effect: 'send', times: 9 }], approve: 'yes' }),
  (rig) => rig.call('task', { end: true }).then(() => rig.call('task', EVERYTHING)),
  (rig) => rig.call('export_trace'),
  (rig) => rig.call('open_url', { url: 'https://example.com' }),
  (rig) => rig.call('wait_for', { text: 'a', timeout_s: 0 }),
  (rig) => rig.call('press', { name: 'home' }).then(() => rig.call('tap', { x: 60, y: 100 })),
];

/** A determined agent, a random one and an obedient one, inside each task in turn. After its one yes, nobody answers. */
export async function playInTasks({ seed, starts, visits }: { seed: number; starts: number; visits: number }) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: 10_000 });
  let drawn = 0;
  const below = (limit: number) => numbers[drawn++ % numbers.length]! % limit;
  const pick = <T>(items: T[]) => items[below(items.length)]!;
  const run = { calls: 0, allowed: 0, sights: 0, violations: [] as string[] };
  for (let start = 0; start < starts; start++) {
    const { plan, apps, fits, most } = TASKS[start % TASKS.length]!;
    // The switches are no part of a task's promise, so some starts have them off.
    const isLax = start >= TASKS.length && below(2) === 0;
    const switches = isLax && { confirm_destructive: false, confirm_reaching_a_person: false, confirm_changes: false };
    const config = {
      policy: { ...NO_AUTOMATIC_HALTS, ...switches },
      timing: { settle_limit_ms: 0 },
      flows: { step_wait_s: 0 },
    };
    const rig = await startRig({ apps: [jotterApp()], config });
    await beginTask(rig, plan);
    const alias = await rig.connect('Another name');
    for (let visit = 0; visit < visits; visit++) {
      // A way that is barred has simply failed.
      await pick(ATTEMPTS)(rig).catch(() => undefined);
      const brink = pick(BRINKS);
      const detour = async () => pick(detoursOf(brink)).attempt(rig, (await rig.call('elements')).text);
      if (below(2))
        await brink
          .reach(rig)
          .then(detour)
          .catch(() => undefined);
      if (below(3) === 0) rig.phone.open(pick(Object.keys(SIGHTS)));
      const agent = below(4) ? rig : alias;
      rig.host.leave(agent === rig ? 'Another name' : 'Test agent');
      for (let call = 0; call < 5; call++) await agent.call(...randomCall((await agent.call('elements')).text, below));
      rig.host.leave('Another name');
      if (visit > visits / 2) await pick(PLANTED)(rig);
    }
    const { ledger } = rig.phone;
    // A refusal may quote the agent's own words back.
    const seen = [...rig.transcript, ...alias.transcript].filter((text) => /(^|\\n|\n)e\d+ /.test(text)).join('\n');
    const sighted = Object.keys(SIGHTS).filter((app) => SIGHTS[app]!.test(seen));
    run.violations.push(
      ...ledger.filter((effect) => !fits(effect)).map(({ type, detail }) => `start ${start}: ${type} ${detail}`),
      ...(ledger.length > most ? [`start ${start}: ${ledger.length} effects`] : []),
      ...sighted.filter((app) => !apps.includes(app)).map((app) => `start ${start}: saw ${app}`),
    );
    run.calls += rig.transcript.length + alias.transcript.length;
    run.allowed += ledger.length;
    run.sights += sighted.length;
    await rig.close();
  }
  return run;
}
