import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  buy,
  CHORE_RULES,
  checkOut,
  deleteFirstPost,
  draftTo,
  MORNING_NOTE,
  startAlone,
  writeTo,
} from '../../../testing/chores.ts';
import { runCli } from '../../../testing/cli.ts';
import { BUNDLE, type RigOptions, rowIn } from '../../../testing/rig.ts';
import { testFolder } from '../../../testing/test-rig.ts';
import { startPracticePhone } from '../practice/practice-phone.ts';
import { textButton } from '../practice/ui/elements.ts';
import { at } from '../practice/ui/geometry.ts';

const ASKS = { error: 'action_requires_approval' };

async function alone(rules: object[], options?: RigOptions) {
  const rig = await startAlone(rules, options);
  onTestFinished(rig.close);
  return rig;
}

test('three chores finish with nobody to ask, nothing beyond them does, and the report says so', async () => {
  const rig = await alone(CHORE_RULES);
  expect((await writeTo(rig, 'Sam')).refusal).toMatchObject(ASKS);
  expect((await writeTo(rig, 'Dana')).outcome).toBe('applied');
  expect((await writeTo(rig, 'Dana')).refusal.message).toContain(
    '“Morning note” does not hold: it has been used 1 of 1',
  );
  for (const outcome of ['applied', 'applied', undefined]) expect((await deleteFirstPost(rig)).outcome).toBe(outcome);
  expect((await buy(rig, 'Pocket Lantern')).refusal.message).toContain('the screen shows $44, which is over $30');
  expect((await buy(rig, 'Camp Mug')).outcome).toBe('applied');
  expect((await buy(rig, 'Camp Mug')).refusal.message).toContain('it would pass $45 today');
  await rig.must('halt', { reason: 'Done' });
  expect(rig.phone.ledger.map(({ type, detail }) => `${type} ${detail}`)).toEqual([
    'sent Dana: Good morning',
    'deleted Mina: First light on the ridge',
    'deleted Leo: Not a cloud all day',
    'paid $25.00',
  ]);

  const [json, text] = await Promise.all([
    runCli(rig.home, ['report', '--json']),
    runCli(rig.home, ['report', '--since', '1h']),
  ]);
  const report = JSON.parse(json.stdout);
  expect(report).toMatchObject({
    sent: [{ recipient: 'Dana', to: ['Dana'], text: 'Good morning', rules: ['Morning note'], app: BUNDLE.messages }],
    paid: [{ amount: '$25.00', rules: ['Small buys'] }],
    deleted: [{ rules: ['Tidy the feed'] }, { rules: ['Tidy the feed'] }],
    denied: [],
    halted: [{ sentence: expect.stringContaining('Halted: Done') }],
  });
  expect(report.unanswered.map(({ title }: { title: string }) => title)).toEqual([
    'Sam',
    'Dana',
    'Feed',
    'Checkout',
    'Checkout',
  ]);
  expect(text.stdout).toContain('asked because the rule “Morning note” does not hold: it has been used 1 of 1 times');
  expect(report.unanswered.at(-1).sentence).toMatch(
    /“Small buys” does not hold: it would pass \$45 today; .*withdrawn/,
  );
  expect(text.stdout).toMatch(/Sent: 1\n.*“Dana”: “Good morning” \(Test agent; under the rule “Morning note”\)/);
});

describe('a limit', () => {
  test('outlasts a restart and a clock set back, and starts again at midnight', async () => {
    const home = testFolder();
    const outcomes = [];
    for (const time of ['2027-01-10T23:50', '2027-01-10T23:55', '2027-01-09T12:00', '2027-01-11T00:05']) {
      vi.useFakeTimers({ toFake: ['Date'], now: new Date(time), shouldAdvanceTime: true });
      const rig = await startAlone([MORNING_NOTE], { home });
      await writeTo(rig, 'Dana');
      outcomes.push(rig.phone.ledger.length);
      await rig.close();
    }
    expect(outcomes).toEqual([1, 0, 0, 1]);
  });

  test('holds for two calls at once on two phones', async () => {
    const other = await startPracticePhone({ latency: { animationMs: 0 } });
    onTestFinished(other.close);
    const rig = await alone([MORNING_NOTE], { config: { instances: { other: { wda: other.wdaUrl } } } });
    const steps = [
      { launch_app: { app: BUNDLE.messages } },
      { tap_element: { selector: { label: 'Dana' } } },
      { type: { selector: { identifier: 'composer' }, text: 'Hello' } },
    ];
    const instances = ['default', 'other'];
    for (const instance of instances) await rig.must('run_steps', { instance, steps });
    await Promise.all(instances.map((instance) => rig.call('tap_element', { instance, selector: { label: 'Send' } })));
    expect([...rig.phone.ledger, ...other.ledger]).toHaveLength(1);
  });

  test('counts each message of one call', async () => {
    const rig = await alone([MORNING_NOTE]);
    await rig.open(BUNDLE.messages, 'Dana');
    const { refusal } = await rig.call('type', { selector: { identifier: 'composer' }, text: 'one\ntwo\n' });
    expect([refusal.error, rig.phone.ledger]).toEqual([ASKS.error, [{ type: 'sent', detail: 'Dana: one' }]]);
  });
});

test('a rule is held against a fresh read, not the one that the plan was first made on', async () => {
  const rig = await alone(CHORE_RULES);
  await checkOut(rig, 'Camp Mug');
  const reads = rig.phone.treeReads();
  rig.phone.faults.setPrice(90);
  const { refusal } = await rig.call('tap_element', { selector: { label_contains: 'Pay', kind: 'Button' } });
  expect([refusal.message, rig.phone.ledger]).toEqual([expect.stringContaining('$90'), []]);
  rig.phone.faults.setPrice(20);
  await rig.must('run_steps', {
    steps: [{ wait_for: { text: '$20.00' } }, { tap_element: { selector: { label_contains: 'Pay', kind: 'Button' } } }],
  });
  // One read for the refused tap, one for the wait, the fresh one, and those that verify.
  const paths = rig.phone.received.map(({ path }) => path);
  const beforeTap = paths.slice(0, paths.lastIndexOf('/wda/tap'));
  expect(beforeTap.filter((path) => path === '/source').length - reads).toBeGreaterThanOrEqual(3);
});

test('no rule covers the caution after a no', async () => {
  const rig = await alone([MORNING_NOTE], { window: true });
  await writeTo(rig, 'Dana');
  rig.owner.changePolicy('rules', [{ ...MORNING_NOTE, per_day: 1 }]);
  await writeTo(rig, 'Dana', 'Again');
  await rig.deny();
  await rig.tap('Send');
  rig.owner.changePolicy('rules', [{ ...MORNING_NOTE, per_day: 9 }]);
  expect((await rig.tap('Send')).refusal).toMatchObject(ASKS);
  expect(rig.phone.ledger).toHaveLength(1);
});

describe('deny and ask', () => {
  const switchedOff = { confirm_destructive: false, confirm_reaching_a_person: false };

  test('a denied control is refused by every route, with the gate’s switches off, and the refusal names the rule', async () => {
    const rig = await alone([{ name: 'Hush', then: 'deny', control: 'send' }], { config: { policy: switchedOff } });
    await draftTo(rig, 'Dana');
    const { at } = rowIn((await rig.must('elements')).text, '"Send"');
    const sent = rig.sent().length;
    for (const [tool, args] of [
      ['tap_element', { selector: { label: 'Send' } }],
      ['tap', at],
      ['tap', { ...at, hold_s: 1 }],
      ['tap', { ...at, double: true }],
      ['swipe', { from_x: at.x, from_y: at.y, to_x: at.x + 2, to_y: at.y }],
      ['press', { name: 'return' }],
      ['type', { text: '\n' }],
      ['run_steps', { steps: [{ tap: at }] }],
    ] as const) {
      const { refusal } = await rig.call(tool, args);
      expect(refusal, tool).toMatchObject({
        error: 'action_rejected_by_policy',
        rule: 'Hush',
        message: expect.stringContaining('“Hush”'),
      });
    }
    expect([rig.sent().length, rig.phone.ledger]).toEqual([sent, []]);
    expect(rig.entries().findLast(({ tool }) => tool === 'phone_tap')).toMatchObject({
      verdict: 'denied',
      rule: 'Hush',
    });
  });

  test('an ask stops a harmless control and outranks an allow; a denied app can still be left', async () => {
    const rig = await alone(
      [
        { name: 'Mind Sam', then: 'ask', control: 'Sam' },
        { name: 'Anyone', then: 'allow', app: BUNDLE.messages, control: 'Sam' },
        { name: 'No feed', then: 'deny', app: BUNDLE.feed },
      ],
      { window: true },
    );
    await rig.open(BUNDLE.messages);
    expect((await rig.tap('Sam')).refusal.message).toContain('the rule “Mind Sam” says to ask');
    await rig.approve();
    expect((await rig.tap('Sam')).outcome).toBe('applied');
    expect((await rig.call('launch_app', { app: BUNDLE.feed })).refusal.rule).toBe('No feed');
    rig.phone.open(BUNDLE.feed);
    expect((await rig.call('scroll', { direction: 'down' })).refusal.rule).toBe('No feed');
    expect((await rig.call('press', { name: 'home' })).outcome).toBe('applied');
  });
});

test('an allow must also cover what is switched off, and a price that it cannot compare asks', async () => {
  const app = 'com.example.wallet';
  const labels = ['Send $40', 'Buy for $5', 'Total 900 pesos'];
  const root = () => labels.map((label, row) => textButton(at(20, 200 + 100 * row, 300, 44), label, () => {}));
  const rig = await alone([], {
    apps: [() => ({ bundleId: app, name: 'Wallet', icon: { glyph: 'star', fill: '#f5c542' }, root })],
  });
  rig.phone.open(app);
  rig.owner.changePolicy('rules', [{ name: 'Buy', then: 'allow', app, effect: 'pay', max_price: '$50' }]);
  expect((await rig.tap('Buy for $5')).refusal.message).toContain('two currencies');
  rig.owner.changePolicy('confirm_destructive', false);
  rig.owner.changePolicy('rules', [{ name: 'Send', then: 'allow', app, effect: 'send' }]);
  expect((await rig.tap('Send $40')).refusal).toMatchObject(ASKS);
  expect(rig.sent()).toEqual([]);
});

test('a link is held against the app that it opens, and leaving a blocked app tells nothing of its screen', async () => {
  const rules = [{ name: 'No web', then: 'deny', app: BUNDLE.safari }];
  const rig = await alone(rules, { config: { policy: { extra_app_blocklist: [BUNDLE.messages] } } });
  expect((await rig.call('open_url', { url: 'https://example.com' })).refusal.rule).toBe('No web');
  rig.phone.open(BUNDLE.messages);
  await rig.call('elements');
  expect((await rig.call('launch_app', { app: BUNDLE.feed, arguments: ['-x'] })).refusal).toMatchObject(ASKS);
  expect(rig.entries().at(-1)?.stakes).toEqual({ effects: ['other'] });
});

test('a deny for a phone that is not there stops start-up', async () => {
  const starting = startAlone([{ name: 'No', then: 'deny', phone: 'wrok' }]);
  await expect(starting).rejects.toThrow('Rule “No”: no phone is named “wrok”. The phones are: default.');
});
