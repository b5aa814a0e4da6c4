import { afterEach, describe, expect, test, vi } from 'vitest';
import { BUNDLE, type Rig, type RigOptions, startRig } from '../../../testing/rig.ts';

const SEND = { selector: { label: 'Send' } };
const SENT = [{ type: 'sent', detail: 'Dana: Running late' }];
let rig: Rig;

async function withDraft(options?: RigOptions) {
  rig = await startRig(options);
  await rig.open(BUNDLE.messages, 'Dana');
  await rig.must('type', { selector: { identifier: 'composer' }, text: 'Running late' });
}
const policy = (values: object, rest?: RigOptions) => ({ ...rest, config: { policy: values } });
const send = (extra = {}, signal?: AbortSignal) => rig.call('tap_element', { ...SEND, ...extra }, signal);
const ownerTypes = (text: string) => rig.desk.perform('default', { type: 'keys', text });

afterEach(async () => {
  vi.useRealTimers();
  await rig.close();
});

describe('in the window', () => {
  test('the card holds what the device says, and a yes sends once', async () => {
    await withDraft(policy({ approval_wait_s: 25 }));
    const sending = send();
    expect(await rig.pending()).toMatchObject({
      agent: 'Test agent',
      action: 'Tap “Send”',
      appName: 'Messages',
      screenTitle: 'Dana',
      draft: 'Running late',
      setting: 'confirm_destructive',
      consequence: expect.stringContaining('could destroy data, cost money or be impossible to take back'),
      picture: { size: { width: 390, height: 844 } },
    });
    expect(rig.phone.ledger).toEqual([]);
    await rig.approve();
    expect((await sending).outcome).toBe('applied');
    expect(rig.phone.ledger).toEqual(SENT);
    expect(rig.entries().at(-1)).toMatchObject({
      verdict: 'approved',
      approver: 'console',
      outcome: 'applied',
      inputs: 1,
    });
  });

  test('unanswered is not refused, a repeat joins the request, and a yes is spent once', async () => {
    await withDraft();
    const { refusal } = await send();
    expect(refusal).toMatchObject({ error: 'action_requires_approval', status: 'unanswered', sent: false });
    expect((await send({ approve: refusal.signature })).refusal.signature).toBe(refusal.signature);
    expect(rig.desk.approvals()).toHaveLength(1);

    await rig.approve();
    expect(rig.desk.approvals()).toMatchObject([{ state: 'approved', agentWaiting: false }]);
    expect(rig.phone.ledger).toEqual([]);
    expect((await send()).outcome).toBe('applied');

    await ownerTypes('Running late');
    const again = await send({ approve: refusal.signature });
    expect(again.refusal.error).toBe('action_requires_approval');
    expect(again.refusal.signature).not.toBe(refusal.signature);
    expect(rig.phone.ledger).toEqual(SENT);
  });

  test('a repeat that overtakes a waiting call sends once', async () => {
    await withDraft(policy({ approval_wait_s: 25 }));
    const first = send();
    await rig.pending();
    const second = send();
    expect((await first).refusal.error).toBe('action_requires_approval');
    await rig.approve();
    expect((await second).outcome).toBe('applied');
    expect(rig.phone.ledger).toEqual(SENT);
  });

  test('a yes never acts for a caller that cancelled, but is kept for its repeat', async () => {
    await withDraft(policy({ approval_wait_s: 25 }));
    const cancel = new AbortController();
    const sending = send({}, cancel.signal).catch(() => 'cancelled');
    await rig.pending();
    cancel.abort();
    expect(await sending).toBe('cancelled');
    await vi.waitFor(() => expect(rig.desk.approvals()[0]?.agentWaiting).toBe(false), 10_000);
    await rig.approve();
    await rig.must('elements');
    expect(rig.phone.ledger).toEqual([]);
    expect((await send()).outcome).toBe('applied');
  });

  test('a gated Return resumes after the text, without typing it again', async () => {
    await withDraft();
    const typing = { text: '!', submit: true };
    expect((await rig.call('type', typing)).refusal).toMatchObject({ error: 'action_requires_approval', sent: true });
    expect((await rig.pending()).draft).toBe('Running late!');
    await rig.approve();
    await rig.must('type', typing);
    expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Running late!' }]);
  });

  test('a batch pauses at its gated step and goes on from there', async () => {
    await withDraft();
    const batch = { steps: [{ type: { text: '!' } }, { tap_element: SEND }, { press: { name: 'back' } }] };
    expect((await rig.call('run_steps', batch)).refusal).toMatchObject({
      step: 2,
      steps_done: ['1 type applied'],
      sent: true,
    });
    await rig.approve();
    expect((await rig.must('run_steps', batch)).text).toContain('title="Messages"');
    expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Running late!' }]);
  });

  test('a locked phone and a reconnect do not spend a yes', async () => {
    await withDraft();
    await send();
    await rig.approve();
    rig.phone.faults.lock();
    expect((await send()).refusal).toMatchObject({ error: 'not_drivable', state: 'locked', sent: false });
    rig.phone.faults.unlock();
    rig.phone.faults.evictSession();
    expect((await (await rig.connect('Test agent')).call('tap_element', SEND)).outcome).toBe('applied');
    expect(rig.phone.ledger).toEqual(SENT);
  });

  test.each([
    ['a yes', 5, true],
    ['an unanswered request', 10, false],
  ])('%s expires after %i minutes', async (_what, minutes, approved) => {
    await withDraft();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], shouldAdvanceTime: true });
    const { signature } = (await send()).refusal;
    if (approved) await rig.approve();
    vi.advanceTimersByTime(minutes * 60_000 - 5000);
    expect(rig.desk.approvals()).toHaveLength(1);
    vi.advanceTimersByTime(5000);
    expect(rig.desk.approvals()).toEqual([]);
    const { refusal } = await send();
    expect(refusal.error).toBe('action_requires_approval');
    expect(refusal.signature).not.toBe(signature);
    expect(rig.phone.ledger).toEqual([]);
  });

  test('a yes is bound to its client and its arguments', async () => {
    await withDraft();
    const { signature } = (await send()).refusal;
    await rig.approve();
    rig.host.leave('Test agent');
    const other = await rig.connect('Another agent');
    expect((await other.call('tap_element', { ...SEND, approve: signature })).refusal.error).toBe(
      'action_requires_approval',
    );
    rig.host.leave('Another agent');
    expect((await send({ double: true, approve: signature })).refusal.error).toBe('action_requires_approval');
    expect((await send()).refusal.error).toBe('action_requires_approval');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('another input withdraws the request, and a read does not', async () => {
    await withDraft();
    await send();
    await rig.must('elements');
    expect(rig.desk.approvals()).toHaveLength(1);
    await rig.must('press', { name: 'backspace' });
    expect(rig.desk.approvals()).toEqual([]);
  });
});

describe('the second look', () => {
  test.each<[string, () => unknown]>([
    ['another draft', () => ownerTypes(' and broke')],
    ['another app', () => rig.phone.open(BUNDLE.settings)],
    ['another target', () => rig.phone.faults.renameLabel('Send', 'Send to all')],
    ['another title', () => rig.phone.faults.renameLabel('Dana', 'Everyone')],
    ['an alert', () => rig.phone.faults.raiseAlert({ text: 'Low battery', buttons: ['Close'] })],
  ])('voids a yes on %s', async (_change, change) => {
    await withDraft();
    await send();
    await rig.approve();
    await change();
    expect((await send()).refusal).toMatchObject({ error: 'approval_stale', sent: false });
    expect(rig.phone.ledger).toEqual([]);
    expect(rig.desk.approvals()).toEqual([]);
  });

  test('voids a yes on another price, though the target reads the same', async () => {
    rig = await startRig();
    await rig.open(BUNDLE.shop);
    await rig.must('alert', { action: 'dismiss' });
    await rig.tap('Cart');
    const slide = { selector: { identifier: 'slide_to_pay' }, direction: 'right' };
    await rig.call('swipe', slide);
    expect((await rig.pending()).price).toBe('$25.00');
    await rig.approve();
    rig.phone.faults.setPrice(250);
    expect((await rig.call('swipe', slide)).refusal).toMatchObject({
      error: 'approval_stale',
      message: expect.stringContaining('price'),
    });
    expect(rig.phone.ledger).toEqual([]);
  });
});

describe('a no', () => {
  test('carries its note, and makes every input in that app ask until a yes', async () => {
    await withDraft();
    await send();
    await rig.deny('Not to Dana');
    expect((await send()).refusal).toMatchObject({
      error: 'action_rejected_by_policy',
      note: 'Not to Dana',
      sent: false,
    });

    const backspace = { name: 'backspace' };
    expect((await rig.call('press', backspace)).refusal.error).toBe('action_requires_approval');
    await rig.approve();
    await rig.must('press', backspace);
    await rig.must('press', backspace);
    expect(rig.phone.fieldValue('composer')).toBe('Running la');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('never turns into consent', async () => {
    await withDraft(policy({ approvers: ['console', 'caller'] }));
    const { signature } = (await send()).refusal;
    const { id } = await rig.pending();
    await rig.deny();
    rig.desk.answer(id, true);
    expect((await send({ approve: signature })).refusal.error).toBe('action_rejected_by_policy');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('takes back a yes that has not been spent', async () => {
    await withDraft();
    await send();
    const { id } = await rig.pending();
    rig.desk.answer(id, true);
    rig.desk.answer(id, false);
    expect((await send()).refusal.error).toBe('action_rejected_by_policy');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('halts the third time in a row', async () => {
    await withDraft(policy({ approval_wait_s: 25 }));
    for (let no = 0; no < 3; no++) {
      const [{ refusal }] = await Promise.all([send(), rig.deny()]);
      expect(refusal.error).toBe('action_rejected_by_policy');
    }
    expect((await send()).refusal).toMatchObject({ error: 'session_halted', by: 'tapwarden' });
  });
});

describe('other approvers', () => {
  const alone = policy({ approval_wait_s: 25 }, { window: false });

  test('with nobody to ask, the call returns at once and names the setting', async () => {
    await withDraft(alone);
    const { refusal } = await send();
    expect(refusal).toMatchObject({ status: 'nobody_to_ask', hint: expect.stringContaining('policy.approvers') });
    expect((await send({ approve: refusal.signature })).refusal.error).toBe('action_requires_approval');
    expect(rig.phone.ledger).toEqual([]);
  });

  test.each([
    [{ action: 'accept', content: { approve: true } }, undefined],
    [{ action: 'accept', content: { approve: false } }, 'action_rejected_by_policy'],
    [{ action: 'decline' }, 'action_rejected_by_policy'],
    [{ action: 'accept', content: {} }, 'action_requires_approval'],
    [{ action: 'accept' }, 'action_requires_approval'],
    [{ action: 'cancel' }, 'action_requires_approval'],
  ] as const)('the elicited answer %j gives %s', async (answer, error) => {
    await withDraft(alone);
    const ask = vi.fn(() => answer);
    const agent = await rig.connect('Test agent', ask);
    expect((await agent.call('tap_element', SEND)).refusal?.error).toBe(error);
    expect(rig.phone.ledger).toEqual(error ? [] : SENT);
    expect(ask).toHaveBeenCalledExactlyOnceWith(
      expect.stringMatching(/Tap “Send”.*Dana.*Running late.*could destroy data/s),
    );
  });

  test('a bare decline is no answer while the window is asking too', async () => {
    await withDraft(policy({ approval_wait_s: 25 }));
    const ask = vi.fn(() => ({ action: 'decline' }) as const);
    const agent = await rig.connect('Test agent', ask);
    const sending = agent.call('tap_element', SEND);
    await vi.waitFor(() => expect(ask).toHaveBeenCalled(), 10_000);
    await agent.must('elements');
    await rig.approve();
    expect((await sending).outcome).toBe('applied');
  });

  test('an approver that is not listed is not asked', async () => {
    await withDraft(policy({ approvers: ['terminal'] }));
    const ask = vi.fn(() => ({ action: 'accept', content: { approve: true } }) as const);
    expect((await (await rig.connect('Test agent', ask)).call('tap_element', SEND)).refusal.status).toBe(
      'nobody_to_ask',
    );
    await expect(rig.approve()).rejects.toThrow('policy.approvers');
    expect(ask).not.toHaveBeenCalled();
  });

  test('a listed caller approves with the signature, but never resumes', async () => {
    await withDraft(policy({ approvers: ['caller'] }));
    const { signature } = (await send()).refusal;
    expect((await send({ approve: 'guess' })).refusal.error).toBe('action_requires_approval');
    expect((await send({ approve: signature })).outcome).toBe('applied');
    expect(rig.entries().at(-1)?.approver).toBe('caller');

    await rig.must('halt');
    const { refusal } = await rig.call('resume');
    expect((await rig.call('resume', { approve: refusal.signature })).refusal.error).toBe('action_requires_approval');
    expect(rig.desk.phones()[0]?.halt).toBeDefined();
  });
});

describe('the switches', () => {
  test('approval mode asks once for each call, however many inputs it makes', async () => {
    rig = await startRig(policy({ confirm_all: true }));
    rig.phone.open(BUNDLE.settings);
    const typing = { selector: { identifier: 'settings_search' }, text: 'wi' };
    expect((await rig.call('type', typing)).refusal.message).toContain('policy.confirm_all');
    expect(rig.sent()).toEqual([]);
    await rig.approve();
    await rig.must('type', typing);
    expect(rig.phone.fieldValue('settings_search')).toBe('wi');
  });

  test('one app can be let off, and a change in the window applies at once', async () => {
    await withDraft(policy({ apps: { 'COM.apple.mobilesms': { confirm_destructive: false } } }));
    expect((await send()).outcome).toBe('applied');
    rig.desk.changePolicy('apps', undefined);
    expect((await send()).refusal.error).toBe('action_requires_approval');
    expect(rig.entries().find(({ tool }) => tool === 'settings')).toMatchObject({
      actorKind: 'person',
      summary: 'Changed policy.apps',
    });
  });

  test('typed text is judged before anything is sent, even when split over two calls', async () => {
    await withDraft();
    await rig.must('type', { text: ' del' });
    expect((await rig.call('type', { text: 'ete it' })).refusal).toMatchObject({
      sent: false,
      message: expect.stringContaining('confirm_typed_text'),
    });
    rig.desk.changePolicy('confirm_typed_text', false);
    await rig.must('type', { text: 'ete it all' });
  });

  test('reading the clipboard asks unless this client set what it holds', async () => {
    rig = await startRig();
    await rig.must('clipboard', { action: 'set', text: 'mine' });
    expect((await rig.must('clipboard', { action: 'get' })).text).toContain('"mine"');
    rig.phone.clipboard = 'the owner copied this, and 4111-1111-1111-1111';
    expect((await rig.call('clipboard', { action: 'get' })).refusal.message).toContain('confirm_permissions');
    expect(rig.transcript.join()).not.toContain('owner copied');
    await rig.approve();
    expect((await rig.must('clipboard', { action: 'get' })).text).toContain('the owner copied this, and [redacted]');
  });
});

test('a yes to a swipe with no target is for the card that it named', async () => {
  rig = await startRig();
  await rig.open(BUNDLE.feed);
  await rig.call('swipe', { direction: 'left' });
  expect((await rig.pending()).action).toMatch(/^Swipe left over “Mina/);
  await rig.desk.perform('default', { type: 'swipe', from: { x: 200, y: 650 }, to: { x: 200, y: 250 } });
  await rig.approve();
  expect((await rig.call('swipe', { direction: 'left' })).refusal.error).toBe('approval_stale');
  expect(rig.phone.ledger).toEqual([]);
});

test('a yes stays in the log when a later question of the same call gets a no', async () => {
  rig = await startRig();
  await rig.open(BUNDLE.messages, 'Dana');
  const type = () => rig.call('type', { selector: { identifier: 'composer' }, text: 'one\ntwo\n' });
  await type();
  await rig.approve();
  await type();
  await rig.deny();
  await type();
  expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: one' }]);
  expect(rig.entries().filter(({ approver }) => approver)).toMatchObject([
    { tool: 'phone_type', verdict: 'denied' },
    { summary: 'Approved and sent: Press Return in “Message”', verdict: 'approved', approver: 'console' },
  ]);
});

test('after a no, the ways out of that app ask too', async () => {
  rig = await startRig();
  await rig.open(BUNDLE.feed);
  const like = () => rig.call('tap_element', { selector: { label: 'Like', index: 0 } });
  await like();
  await rig.deny();
  await like();
  expect((await rig.call('press', { name: 'home' })).refusal.error).toBe('action_requires_approval');
  expect((await rig.call('launch_app', { app: BUNDLE.settings })).refusal.error).toBe('action_requires_approval');
  expect(rig.phone.frontApp()).toBe(BUNDLE.feed);
});
