import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Effect } from '../../preload/contract/effect.ts';
import { NAVIGATIONS, type Rule } from '../rules/pure/rule.ts';
import type { Situation as Facts } from '../rules/pure/situation.ts';
import { rulingOf } from '../rules/standing-rules.ts';
import { type Concern, type ConcernId, concern, settingConcern } from './concern.ts';
import { decide } from './decide.ts';

const ID_OF_KIND = {
  effect: 'control_label',
  mode: 'approval_mode',
  unknown: 'unknown_language',
  final: 'url_scheme',
} satisfies Record<string, ConcernId>;
type Reason = { effect: Effect; kind: keyof typeof ID_OF_KIND };
type Situation = Facts & { reasons: Reason[] };
const concernsIn = ({ reasons }: Situation) => reasons.map(({ effect, kind }) => concern(ID_OF_KIND[kind], effect, ''));

const NO_WORDS = { typed: [], named: [] };
const NOW = Date.UTC(2027, 0, 10);
const UNUSED = { times: 0, hundredths: 0 };
const dollars = (amount: number) => ({ largest: { currency: '$', hundredths: amount * 100 } });
const NO_AMOUNT = { doubt: 'the screen shows no amount', hasNone: true };
const signs = (...effects: Reason['effect'][]) => ({
  effects,
  reasons: effects.map((effect): Reason => ({ effect, kind: 'effect' })),
});
const SENDING: Situation = {
  phone: { id: 'id', name: 'default', saved: true },
  app: 'com.example.chat',
  title: 'Dana',
  control: 'Send',
  nearbyControls: ['Send'],
  amount: NO_AMOUNT,
  now: NOW,
  ...signs('send'),
};
const allow = (fields: Partial<Rule>): Rule => ({ name: 'Allow', then: 'allow', app: ['com.example.chat'], ...fields });
const SEND = allow({ effect: ['send'] });
const PAY = allow({ effect: ['pay'], max_price: '$30', max_per_day: '$50' });

/** What the rules make of the gate's concerns. `none` is that they change nothing. */
function verdictOn(rules: Rule[], facts: Partial<Situation> = {}, used = UNUSED) {
  const situation = { ...SENDING, ...facts };
  const { concerns, allowances } = rulingOf(rules, situation, () => used, 'Tap');
  const verdict = decide([...concernsIn(situation), ...concerns], { approved: [], allowances });
  if (verdict.kind === 'refuse') return 'deny';
  if (verdict.kind === 'send') return verdict.under.length > 0 ? 'allow' : 'none';
  return concerns.length > 0 ? 'ask' : 'none';
}

describe('a yes', () => {
  const sends = concern('control_label', 'send', { key: 'send', because: 'the control says “send”' });
  const kindOn = (concerns: Concern[], approved: Concern[]) => decide(concerns, { approved, allowances: [] }).kind;

  test('answers a concern by its id and key, however it is worded', () => {
    expect(kindOn([{ ...sends, because: 'other words' }], [sends])).toBe('send');
    expect(kindOn([{ ...sends, key: 'post' }], [sends])).toBe('ask');
    expect(kindOn([{ ...sends, id: 'return_key' }], [sends])).toBe('ask');
  });

  test('never answers a deny', () => {
    const { concerns } = rulingOf([{ name: 'No', then: 'deny' }], SENDING, () => UNUSED, 'Tap');
    expect(kindOn([sends, ...concerns], [sends, ...concerns])).toBe('refuse');
  });
});

test('an allow stands in for a yes only if it also covers what is switched off, and never after a no', () => {
  const allowances = [{ rule: 'Send', effects: ['send' as const], isForHarmless: false, isCapped: false }];
  const kindOn = (other: Concern) =>
    decide([concern('control_label', 'send', ''), other], { approved: [], allowances }).kind;
  expect(kindOn({ ...concern('control_label', 'delete', ''), isOff: true })).toBe('ask');
  expect(kindOn(settingConcern('after_denial', 'confirm_all', ''))).toBe('ask');
  expect(kindOn(settingConcern('approval_mode', 'confirm_all', ''))).toBe('send');
});

describe('an allow', () => {
  test.each<[string, Rule[], Partial<Situation>]>([
    ['for the effect', [SEND], {}],
    ['for the control', [allow({ control: 'Send' })], {}],
    ['in approval mode', [SEND], { reasons: [...SENDING.reasons, { effect: 'other', kind: 'mode' }] }],
    ['shared between two rules', [SEND, allow({ effect: ['delete'] })], signs('send', 'delete')],
    ['at its ceiling', [PAY], { ...signs('pay'), amount: dollars(30) }],
    ['for paying and sending, on a message', [{ ...PAY, effect: ['pay', 'send'] }], {}],
  ])('holds %s', (_, rules, facts) => expect(verdictOn(rules, facts)).toBe('allow'));

  test.each<[string, Rule, Partial<Situation>]>([
    ['another title', { ...SEND, title: 'Dana' }, { title: 'DANA' }],
    ['another app', SEND, { app: 'com.example.chat2' }],
    ['a claimed name', { ...SEND, agent: 'cron' }, {}],
    ['another phone', { ...SEND, phone: 'work' }, {}],
    ['Send $40', SEND, { ...signs('send', 'pay'), amount: dollars(40) }],
    ['Send and Delete', SEND, signs('send', 'delete')],
    ['a payment by its control alone', allow({ control: 'Send' }), { ...signs('pay'), amount: dollars(1) }],
    ['a cent too much', PAY, { ...signs('pay'), amount: dollars(30.01) }],
    ['no amount', PAY, signs('pay')],
    ['another currency', PAY, { ...signs('pay'), amount: { largest: { currency: '€', hundredths: 100 } } }],
    ['its last moment', { ...SEND, until: new Date(NOW) }, {}],
    ['what only a person may answer', SEND, { reasons: [...SENDING.reasons, { effect: 'other', kind: 'final' }] }],
    ['a harmless control that turns out irreversible', allow({ control: 'Send', harmless: true }), signs('other')],
    ['a Back button that deletes', allow({ navigation: ['back'] }), { ...signs('delete'), navigation: 'back' }],
    [
      'an edited flow',
      { ...SEND, flow: 'note', flow_hash: 'a' },
      { flow: { id: 'note', hash: 'b', inputs: {}, words: NO_WORDS } },
    ],
    [
      'another value of a fixed input',
      { ...SEND, flow: 'note', flow_hash: 'a', inputs: { to: 'Dana' } },
      { flow: { id: 'note', hash: 'a', inputs: { to: 'Sam' }, words: NO_WORDS } },
    ],
  ])('does not cover %s', (_, rule, facts) => expect(verdictOn([rule], facts)).toBe('none'));

  test('ends at its count and at its sum', () => {
    expect(verdictOn([{ ...SEND, per_day: 2 }], {}, { ...UNUSED, times: 1 })).toBe('allow');
    expect(verdictOn([{ ...SEND, per_day: 2 }], {}, { ...UNUSED, times: 2 })).toBe('none');
    const paying = { ...signs('pay'), amount: dollars(25) };
    expect(verdictOn([PAY], paying, { times: 1, hundredths: 2500 })).toBe('allow');
    expect(verdictOn([PAY], paying, { times: 1, hundredths: 2501 })).toBe('none');
  });
});

test('deny beats ask, which beats allow, and both reach what the gate would pass', () => {
  const [ask, deny] = (['ask', 'deny'] as const).map((then): Rule => ({ name: then, then, control: 'send' })) as [
    Rule,
    Rule,
  ];
  expect(verdictOn([SEND, ask])).toBe('ask');
  expect(verdictOn([SEND, ask, deny])).toBe('deny');
  expect(verdictOn([deny], { ...signs(), control: undefined })).toBe('deny');
  expect(verdictOn([{ name: 'All', then: 'deny' }], { navigation: 'home' })).toBe('none');
});

test('every ask that applies is raised, and a deny asks where a touch could reach anything', () => {
  const asks: Rule[] = [
    { name: 'App', then: 'ask' },
    { name: 'Control', then: 'ask', control: 'Send' },
  ];
  expect(rulingOf(asks, SENDING, () => UNUSED, 'Tap').concerns.map(({ key }) => key)).toEqual(['App', 'Control']);
  const elsewhere: Rule = { name: 'No', then: 'deny', control: 'Sign Out', phone: 'Default' };
  expect([verdictOn([elsewhere]), verdictOn([elsewhere], { mayReachAnything: true })]).toEqual(['none', 'ask']);
});

describe('for any rules and any input', () => {
  const effect = fc.constantFrom<Reason['effect']>('send', 'pay', 'other');
  const some = <T>(item: fc.Arbitrary<T>) => fc.uniqueArray(item, { minLength: 1, maxLength: 2 });
  const [app, name] = [fc.constantFrom('a.a', 'a.a', 'a.b'), fc.constantFrom('x', 'x', 'y')];
  const navigation = fc.constantFrom(...NAVIGATIONS);
  const FIELDS = {
    app: some(app),
    effect: some(effect),
    control: name,
    navigation: some(navigation),
    harmless: fc.constant(true),
    title: name,
    phone: name,
    agent: name,
    flow: name,
    flow_hash: name,
    inputs: fc.record({ to: name }),
    per_day: fc.integer({ min: 1, max: 3 }),
    max_price: fc.constantFrom('$10', '$30'),
    max_per_day: fc.constantFrom('$20', '$60'),
    until: fc.constantFrom(new Date(NOW), new Date(NOW + 1)),
  };
  const field = fc.oneof(
    ...Object.entries(FIELDS).map(([key, value]) => fc.tuple(fc.constant(key), value as fc.Arbitrary<unknown>)),
  );
  const rule = (...thens: Rule['then'][]) =>
    fc
      .tuple(fc.constantFrom(...thens), fc.array(field, { maxLength: 3 }))
      .map(([then, fields]): Rule => ({ name: 'Rule', then, ...Object.fromEntries(fields) }));
  const rules = fc.array(rule('allow', 'allow', 'allow', 'allow', 'ask', 'deny'), { minLength: 1, maxLength: 3 });
  const reason = fc.record({ effect, kind: fc.constantFrom<Reason['kind']>('effect', 'effect', 'mode', 'unknown') });
  const situation = fc
    .record({
      app,
      phone: fc.record({ id: name, name, saved: fc.boolean() }),
      agent: name,
      title: name,
      control: name,
      navigation: fc.option(navigation, { nil: undefined }),
      flow: fc.record({ words: fc.constant(NO_WORDS), id: name, hash: name, inputs: fc.record({ to: name }) }),
      reasons: fc.array(reason, { maxLength: 2 }),
      amount: fc.constantFrom<Situation['amount']>(dollars(5), dollars(25), NO_AMOUNT, { doubt: 'unclear' }),
    })
    .map(
      (facts): Situation => ({
        ...facts,
        now: NOW,
        nearbyControls: [facts.control],
        effects: facts.reasons.map((each) => each.effect),
      }),
    );
  const usage = { times: 1, hundredths: 1000 };
  /** 2 is sent unasked, 1 asks, 0 is denied. */
  function leniency(given: Rule[], facts: Situation) {
    const verdict = verdictOn(given, facts, usage);
    return { allow: 2, none: facts.reasons.length === 0 ? 2 : 1, ask: 1, deny: 0 }[verdict];
  }
  const RUNS = { seed: 16, numRuns: 4000 };

  test('one more ask or deny never lets more through', () => {
    let stricter = 0;
    fc.assert(
      fc.property(rules, rule('ask', 'deny'), situation, (given, added, facts) => {
        const [before, after] = [leniency(given, facts), leniency([...given, added], facts)];
        stricter += Number(after < before);
        return after <= before;
      }),
      RUNS,
    );
    expect(stricter).toBeGreaterThan(200);
  });

  test('one more field on an allow never lets more through, but for the ceiling without which nothing is paid', () => {
    let stricter = 0;
    fc.assert(
      fc.property(rules, rule('allow'), field, situation, (others, given, [key, value], facts) => {
        fc.pre(!(key in given) && !(key === 'max_price' && facts.effects.includes('pay')));
        const [before, after] = [given, { ...given, [key]: value }].map((each) =>
          leniency([each, ...others], facts),
        ) as [number, number];
        stricter += Number(after < before);
        return after <= before;
      }),
      RUNS,
    );
    expect(stricter).toBeGreaterThan(50);
  });

  test('the rule that a card offers covers its own request', () => {
    let offers = 0;
    fc.assert(
      fc.property(situation, (given) => {
        // As on a phone: approval mode has no effect of its own, and an unknown control's is `other`.
        const reasons = given.reasons.map(
          (each): Reason => (each.kind === 'effect' ? each : { ...each, effect: 'other' }),
        );
        const effects = reasons.filter(({ kind }) => kind !== 'mode').map((each) => each.effect);
        const facts = { ...given, reasons, effects: effects.length > 0 ? effects : ['other' as const] };
        const draft = reasons.length > 0 && rulingOf([], facts, () => UNUSED, 'Tap').suggestRule?.(concernsIn(facts));
        offers += Number(Boolean(draft));
        return !draft || verdictOn([{ ...(draft as Rule), name: 'Offer' }], facts) === 'allow';
      }),
      { ...RUNS, numRuns: 1000 },
    );
    expect(offers).toBeGreaterThan(300);
  });
});
