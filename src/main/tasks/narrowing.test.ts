import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Effect } from '../../preload/contract/effect.ts';
import type { Place, TaskLine, TaskPlan } from '../../preload/contract/task.ts';
import { concern } from '../policy/concern.ts';
import { decide } from '../policy/decide.ts';
import type { Attempt } from './attempt.ts';
import { isNarrower, trimmed } from './narrowing.ts';
import { rulingUnder } from './ruling.ts';

const maybe = <T>(item: fc.Arbitrary<T>) => fc.option(item, { nil: undefined, freq: 2 });
const effects = fc.uniqueArray(fc.constantFrom<Effect>('send', 'pay', 'secret'), { minLength: 1, maxLength: 2 });
const name = fc.constantFrom('x', 'x', 'y');
const place = fc.constantFrom<Place>(
  { app: 'a.a', name: 'A' },
  { app: 'a.a', name: 'A' },
  { app: 'a.b', name: 'B' },
  { site: '*.s.com', name: 'S' },
  { site: 'w.s.com', name: 'W' },
  { app: 'a.b', site: 'w.s.com', name: 'W' },
);
const line = fc
  .tuple(
    place,
    fc.record({
      effect: effects,
      to: maybe(fc.uniqueArray(name, { minLength: 1 })),
      control: maybe(name),
      text: maybe(name),
      cap: fc.constantFrom(10, 30),
      times: fc.integer({ min: 1, max: 2 }),
    }),
  )
  .map(([where, { cap, ...rest }]): TaskLine => {
    return { ...where, ...rest, ...(rest.effect.includes('pay') && { cap, max_price: `$${cap}` }) };
  });
const plan = fc
  .record({ read: fc.array(place, { maxLength: 2 }), allow: fc.array(line, { maxLength: 3 }) })
  .map((lists): TaskPlan => ({ ...lists, goal: '', minutes: 60 }));

const attempt = fc
  .record({
    where: fc.constantFrom({ app: 'a.a' }, { app: 'a.a' }, { app: 'a.b' }, { app: 'a.b', site: 'w.s.com' }),
    does: fc.oneof(effects, effects, fc.constant<Effect[]>([])),
    to: name,
    control: name,
    text: name,
    dollars: fc.constantFrom(5, 25),
    isOff: fc.boolean(),
    isHarmless: fc.boolean(),
  })
  .map(
    ({ where, does, to, control, text, dollars, isOff, isHarmless }): Attempt => ({
      isHarmless,
      signs: does.map((effect) => ({ ...concern('control_label', effect, ''), isOff })),
      situation: {
        ...where,
        phone: { id: 'p', name: 'p', saved: true },
        control,
        nearbyControls: [control],
        recipients: { names: [to] },
        text,
        effects: does.length > 0 ? does : ['other'],
        amount: { largest: { currency: '$', hundredths: dollars * 100 } },
        now: 0,
      },
    }),
  );

function passes(under: TaskPlan, tried: Attempt) {
  const { concerns, allowances } = rulingUnder(under, tried);
  return decide([...tried.signs, ...concerns], { approved: [], allowances }).kind === 'send';
}

/** Some lines of `wide`, each with some of another line's fields. Many of these are narrower, and many are not. */
const pair = fc
  .tuple(plan, plan, fc.array(fc.subarray<keyof TaskLine>(['effect', 'to', 'control', 'text', 'times', 'site'])))
  .map(([wide, other, changes]) => {
    const allow = wide.allow.slice(0, changes.length).map((each, at) => {
      const changed = changes[at]!.slice(0, 2).map((key) => [key, other.allow[0]?.[key] ?? each[key]]);
      return { ...each, ...Object.fromEntries(changed) };
    });
    return { wide, wanted: { ...wide, read: other.read.slice(0, 1), allow } };
  });

test('a task that counts as narrower never lets more through', () => {
  const seen = { stricter: 0, wider: 0 };
  fc.assert(
    fc.property(pair, fc.array(attempt, { minLength: 6 }), ({ wide, wanted }, attempts) => {
      const gains = attempts.some((each) => passes(wanted, each) && !passes(wide, each));
      if (!isNarrower(wanted, wide)) seen.wider += Number(gains);
      else seen.stricter += Number(attempts.some((each) => passes(wide, each) && !passes(wanted, each)));
      return !(gains && isNarrower(wanted, wide));
    }),
    { seed: 27, numRuns: 1500 },
  );
  expect(Math.min(seen.stricter, seen.wider)).toBeGreaterThan(50);
});

test('no trim, whatever its numbers, makes a plan wider', () => {
  const number = fc.integer({ min: 0, max: 99 });
  const trim = fc.record({
    read: fc.array(fc.boolean()),
    allow: fc.array(fc.record({ times: number, cap: maybe(number) })),
    minutes: number,
  });
  fc.assert(
    fc.property(plan, trim, (given, cut) => {
      const kept = trimmed(given, cut);
      const isKeptLine = (each: TaskLine) => isNarrower({ read: [], allow: [each] }, given);
      return kept.allow.every(isKeptLine) && isNarrower({ ...kept, allow: [] }, given) && kept.minutes <= 60;
    }),
    { seed: 27, numRuns: 500 },
  );
});

test('two lines cannot share the times of one', () => {
  const once: TaskLine = { app: 'a.a', name: 'A', effect: ['send'], times: 1 };
  const twice = { read: [], allow: [once, once] };
  expect([1, 2].map((times) => isNarrower(twice, { read: [], allow: [{ ...once, times }] }))).toEqual([false, true]);
});
