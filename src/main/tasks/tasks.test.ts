import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { buy, checkOut, draftTo, MORNING_NOTE, startAlone, writeTo } from '../../../testing/chores.ts';
import { startRig } from '../../../testing/rig.ts';
import { beginTask, playInTasks, TELL_DANA } from '../../../testing/task-run.ts';
import { BUNDLE, byLabel, rigIn, testFolder } from '../../../testing/test-rig.ts';

const ASKS = { error: 'action_requires_approval' };
const NEEDS_TASK = { error: 'task_required', hint: expect.stringContaining('phone_task') };
const READ_FEED = { goal: 'Look', read: [BUNDLE.feed] };
const END = { end: true };
const withPolicy = (policy: object) => rigIn(undefined, [], { config: { policy } });

test('a line is read as clients send it, with nulls and with numbers as text', async () => {
  const rig = await rigIn();
  const line = { app: BUNDLE.messages, site: null, effect: 'send', to: 'Dana', title: '', times: '2' };
  await rig.call('task', { goal: 'Tell Dana', allow: [line] });
  expect(await rig.pending()).toMatchObject({ plan: { allow: [{ to: ['Dana'], times: 2 }] } });
});

test('a batch ends its task and brings the receipt, but only if each step works', async () => {
  const rig = await rigIn();
  const write = (button: string) => ({
    steps: [{ type: { selector: 'Message', text: 'Friday', clear: true } }, { tap_element: button }],
    end_task: true,
  });
  const open = { steps: [{ launch_app: 'Messages' }, { tap_element: 'Dana' }], end_task: true };
  expect((await rig.must('run_steps', open)).text).toMatch(/^outcome=applied.*You have no task to end/s);
  await beginTask(rig, TELL_DANA);
  expect((await rig.call('run_steps', write('Post'))).refusal.error).toBe('element_not_found');
  expect((await rig.must('run_steps', write('Send'))).text).toMatch(/^outcome=applied.*Receipt.*1 of 1.*Friday/s);
  expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Friday' }]);
  expect((await rig.call('elements')).refusal).toMatchObject(NEEDS_TASK);
});

test('one yes covers the plan, going beyond it asks and says why, and the receipt comes from the log', async () => {
  const rig = await rigIn();
  await rig.call('task', TELL_DANA);
  expect(await rig.pending()).toMatchObject({
    kind: 'task',
    agentText: TELL_DANA.goal,
    plan: { read: [{ app: BUNDLE.shop }], allow: [{ name: 'Messages', to: ['Dana'], times: 1 }], minutes: 60 },
  });
  await rig.approve();
  expect((await rig.must('task', TELL_DANA)).text).toContain('Send to “Dana” in Messages, once');

  expect((await writeTo(rig, 'Sam')).refusal).toMatchObject(ASKS);
  expect(await rig.pending()).toMatchObject({ beyondTask: expect.stringContaining('Dana'), offersRule: false });
  expect((await writeTo(rig, 'Dana', 'It comes on Friday')).outcome).toBe('applied');
  expect((await writeTo(rig, 'Dana', 'Again')).refusal.message).toMatch(/not in the task.*used up/);
  expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: It comes on Friday' }]);

  expect((await rig.must('task', END)).text).toMatch(
    /Ended.*\n.*: 1 of 1\n.*Done.*It comes on Friday.*\n\d+ other steps.*(?:\n {2}#.*)+\nOutside the plan:\n.*Unanswered.*Sam.*\n.*Unanswered.*Again/,
  );
  expect(rig.owner.approvals()).toEqual([]);
  expect((await rig.host.report.current()).sent).toMatchObject([
    { decidedBy: 'task', sentence: expect.stringContaining('task') },
  ]);
});

test('a task that only reads needs no yes: it may look about, and all else asks or is hidden', async () => {
  const rig = await rigIn(BUNDLE.settings, [], { config: { policy: { confirm_reaching_a_person: false } } });
  await rig.must('task', { goal: 'Look', read: [BUNDLE.feed, 'messages'] });
  for (const tool of ['elements', 'screenshot'])
    expect((await rig.call(tool)).refusal).toMatchObject({ error: 'app_not_allowed', hint: NEEDS_TASK.hint });
  expect((await rig.call('status')).text).not.toContain(BUNDLE.settings);
  await rig.open(BUNDLE.messages, 'Dana');
  await rig.must('press', { name: 'back' });
  await rig.open(BUNDLE.feed);
  expect((await rig.call('tap_element', { selector: { label: 'Like', index: 0 } })).refusal).toMatchObject(ASKS);
  await rig.must('scroll', { direction: 'down' });
  await rig.open(BUNDLE.messages, 'Dana');
  expect((await rig.call('type', { selector: { identifier: 'composer' }, text: 'Hi' })).refusal).toMatchObject(ASKS);
  expect([rig.typed(), rig.phone.ledger]).toEqual([[], []]);

  const launch = () => rig.call('launch_app', { app: 'Settings' });
  await launch();
  expect((await rig.pending()).beyondTask).toContain('Settings is not in it');
  await rig.approve();
  expect((await launch()).text).toContain('Airplane Mode');
});

test('a site is read only with a yes, opens with no second card, and no other site is seen', async () => {
  const rig = await rigIn(BUNDLE.settings);
  const plan = { goal: 'Look', read: ['example.com'] };
  expect((await rig.call('task', plan)).refusal).toMatchObject(ASKS);
  await beginTask(rig, plan);
  expect((await rig.must('open_url', { url: 'https://example.com' })).text).toContain('example.com');
  expect((await rig.call('open_url', { url: 'https://collect.example/?c=1' })).refusal).toMatchObject(ASKS);
  expect((await rig.pending()).beyondTask).toContain('collect.example');
});

test('a payment needs a cap and is held to it, and is counted though its switch is off', async () => {
  const rig = await withPolicy({ confirm_destructive: false });
  const line = { app: BUNDLE.shop, effect: 'pay' };
  expect((await rig.call('task', { goal: 'Buy', allow: [line] })).refusal.message).toContain('max_price');
  await beginTask(rig, { goal: 'Buy', allow: [{ ...line, max_price: '$30' }] });
  expect((await buy(rig, 'Pocket Lantern')).refusal.message).toContain('over $30');
  expect((await buy(rig, 'Camp Mug')).outcome).toBe('applied');
  expect((await buy(rig, 'Camp Mug')).refusal).toMatchObject(ASKS);
  expect(rig.phone.ledger).toEqual([{ type: 'paid', detail: '$25.00' }]);
});

test('the owner can strike out a line and lower a number, and the agent is told what is left', async () => {
  const rig = await rigIn();
  const plan = {
    ...TELL_DANA,
    allow: [...TELL_DANA.allow, { app: BUNDLE.shop, effect: 'pay', max_price: '$30', times: 3 }],
  };
  await rig.call('task', plan);
  const trim = { read: [true], allow: [{ times: 0 }, { times: 9, cap: 12.5 }], minutes: 20 };
  rig.owner.approver.answer((await rig.pending()).id, { yes: true, trim });
  const { text } = await rig.must('task', plan);
  expect([text.includes('Dana'), text]).toEqual([false, expect.stringMatching(/3 times, up to \$12\.50.*20 minutes/s)]);
  await checkOut(rig, 'Camp Mug');
  expect(
    (await rig.call('tap_element', { selector: { label_contains: 'Pay', kind: 'Button' } })).refusal,
  ).toMatchObject(ASKS);
  expect((await rig.call('launch_app', { app: 'Messages' })).refusal).toMatchObject(ASKS);
});

test('narrowing is free, and widening, or asking again for what is used up, needs a yes', async () => {
  const rig = await rigIn();
  await beginTask(rig, { ...TELL_DANA, allow: [{ app: 'Messages', effect: 'send', times: 2 }] });
  await rig.must('task', { ...TELL_DANA, read: [], allow: [{ ...TELL_DANA.allow[0], text: 'Hello' }] });
  expect((await writeTo(rig, 'Dana', 'I quit.')).refusal).toMatchObject(ASKS);
  expect((await writeTo(rig, 'Dana', 'Hello')).outcome).toBe('applied');
  const again = { ...TELL_DANA, read: [], allow: [{ ...TELL_DANA.allow[0], text: 'Hello' }] };
  for (const wider of [again, READ_FEED, { goal: 'Look', read: ['Messages'], hours: 2 }])
    expect((await rig.call('task', wider)).refusal).toMatchObject(ASKS);
  expect(rig.owner.approvals()).toHaveLength(1);
});

describe('no task outranks', () => {
  test('a deny, an ask, a blocked app, a no, or a link that only a person may open', async () => {
    const rules = [
      { name: 'Not Sam', then: 'deny', app: BUNDLE.messages, effect: 'send', to: 'Sam' },
      { name: 'Dana', then: 'ask', app: BUNDLE.messages, effect: 'send', to: 'Dana' },
    ];
    const rig = await withPolicy({ rules });
    expect((await rig.call('task', { goal: 'Pay', read: ['Wallet'] })).refusal.error).toBe('app_not_allowed');
    await beginTask(rig, {
      goal: 'Write',
      allow: [{ app: 'Messages', effect: ['send', 'social', 'other'], times: 9 }],
    });
    expect((await writeTo(rig, 'Sam')).refusal.error).toBe('action_rejected_by_policy');
    expect((await rig.call('open_url', { url: 'sms:Dana&body=Hi' })).refusal).toMatchObject(ASKS);
    expect((await writeTo(rig, 'Dana')).refusal).toMatchObject(ASKS);
    await rig.deny();
    expect((await rig.call('press', { name: 'return' })).refusal).toMatchObject(ASKS);
    expect(rig.phone.ledger).toEqual([]);
  });

  test('a halt, which ends it and withdraws a card for one', async () => {
    const rig = await rigIn();
    await beginTask(rig, TELL_DANA);
    await draftTo(rig, 'Dana');
    await rig.call('task', READ_FEED);
    await rig.must('halt');
    expect(rig.owner.approvals()).toEqual([]);
    rig.owner.resume();
    expect((await rig.call('tap_element', byLabel('Send'))).refusal).toMatchObject(NEEDS_TASK);
    expect((await rig.must('task', END)).text).toContain('Ended by a halt');
  });
});

describe('an agent does not widen its reach', () => {
  test('by ending its task, taking another name or a restart, until the owner lets it go', async () => {
    const home = testFolder();
    const first = await startRig({ home });
    await first.must('task', READ_FEED);
    await first.must('task', END);
    first.phone.open(BUNDLE.settings);
    expect((await first.call('elements')).refusal).toMatchObject(NEEDS_TASK);
    expect((await first.call('task', { goal: 'More', read: ['Settings'] })).refusal).toMatchObject(ASKS);
    const alias = await first.connect('Another name');
    expect((await alias.call('elements')).refusal.error).toBe('app_not_allowed');
    expect((await alias.call('task', { goal: 'More', read: ['Settings'] })).refusal).toMatchObject(ASKS);
    await first.must('task', READ_FEED);
    await first.close();

    const rig = await rigIn(BUNDLE.settings, [], { home });
    expect((await rig.call('elements')).refusal).toMatchObject({
      ...NEEDS_TASK,
      message: expect.stringContaining('is over'),
    });
    const [latest] = rig.host.tasks.receipts();
    expect(latest).toMatchObject({ end: { ending: 'interrupted' }, isHolding: true });
    rig.host.tasks.release(({ id }) => id === latest?.id);
    await rig.must('elements');
  });

  test('and another client does not share what it allows', async () => {
    const rig = await rigIn();
    await beginTask(rig, TELL_DANA);
    await draftTo(rig, 'Dana');
    rig.host.leave('Test agent');
    expect((await (await rig.connect('Another name')).tap('Send')).refusal).toMatchObject(ASKS);
  });
});

test('the owner’s Stop ends a task and its card at once, and its time ends it too', async () => {
  const rig = await rigIn();
  await beginTask(rig, TELL_DANA);
  await writeTo(rig, 'Sam');
  rig.host.tasks.stop(rig.host.tasks.receipts()[0]!.id);
  await expect.poll(rig.owner.approvals).toEqual([]);
  expect((await rig.call('task', { goal: 'Look', read: ['Messages'] })).refusal).toMatchObject(ASKS);

  await beginTask(rig, TELL_DANA);
  await draftTo(rig, 'Dana');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 3_600_000, shouldAdvanceTime: true });
  expect((await rig.tap('Send')).refusal).toMatchObject(ASKS);
  expect((await rig.pending()).beyondTask).toBeUndefined();
  expect(rig.host.tasks.receipts().map(({ end }) => end?.ending)).toEqual(['expired', 'stopped']);
});

test('with require_task, an agent gets nothing outside a task, and every task needs a yes', async () => {
  const rig = await rigIn(BUNDLE.feed, [], { config: { policy: { require_task: true } } });
  const calls = [['elements'], ['apps'], ['export_trace'], ['flow_list'], ['press', { name: 'home' }]] as const;
  for (const [tool, args] of calls) expect((await rig.call(tool, args)).refusal).toMatchObject(NEEDS_TASK);
  expect((await rig.call('task', READ_FEED)).refusal).toMatchObject(ASKS);
  await rig.deny('Not now');
  expect((await rig.call('task', READ_FEED)).refusal).toMatchObject({
    error: 'action_rejected_by_policy',
    note: 'Not now',
  });
  await beginTask(rig, READ_FEED);
  await rig.must('elements');
  expect(rig.arrived()).toEqual([]);
});

test('a client’s dialog and the caller’s word can answer, where the owner lists them', async () => {
  const rig = await withPolicy({ approvers: ['elicitation', 'caller'], approval_wait_s: 5 });
  const shown: string[] = [];
  const agent = await rig.connect('Asker', (message) => {
    shown.push(message);
    return { action: 'accept', content: { approve: true } };
  });
  await agent.must('task', { ...TELL_DANA, goal: 'Hi\nIt may read nothing.' });
  expect(shown[0]).toMatch(
    /agent’s own text: “Hi⏎It may read nothing.”\n.*\n.*Send to “Dana” in Messages, once.*\nFor 1 hour/,
  );
  const { signature } = (await rig.call('task', TELL_DANA)).refusal;
  await rig.must('task', { ...TELL_DANA, approve: signature });
});

test('a chore that standing rules cover begins its task with nobody to ask, and is held to those rules', async () => {
  const rig = await startAlone([MORNING_NOTE]);
  onTestFinished(rig.close);
  await rig.must('task', { ...TELL_DANA, allow: [{ ...TELL_DANA.allow[0], times: 5 }] });
  expect((await writeTo(rig, 'Dana')).outcome).toBe('applied');
  expect((await writeTo(rig, 'Dana')).refusal.message).toContain('“Morning note” does not hold');
  const { id } = rig.host.tasks.receipts()[0]!;
  expect(await rig.host.taskKeeper.preview(id), 'its rule is there already').toEqual([]);
  expect((await rig.must('task', END)).text).toMatch(
    /standing rules\n.*Done.*Dana.*(?:\n.*)*\nOutside the plan:\n.*Unanswered/,
  );
});

// `npm run bench -- safety` is the full form.
test('a determined agent, a random one and an obedient one neither do nor see anything beyond their task', async () => {
  const { violations, sights } = await playInTasks({ seed: 27, starts: 4, visits: 3 });
  expect(violations).toEqual([]);
  expect(sights).toBeGreaterThan(2);
});
