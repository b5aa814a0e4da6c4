import { afterEach, describe, expect, test, vi } from 'vitest';
import { policy, SEND, SENT, send, withDraft } from '../../../../testing/drafted-message.ts';
import { BUNDLE, type Rig, startRig } from '../../../../testing/rig.ts';

let rig: Rig;
const ownerTypes = (text: string) => rig.owner.perform('default', { type: 'keys', text });

afterEach(async () => {
  vi.useRealTimers();
  await rig.close();
});

describe('in the window', () => {
  test('the card holds what the device says, and a yes sends once', async () => {
    rig = await withDraft(policy({ approval_wait_s: 25 }));
    const sending = send(rig);
    expect(await rig.pending()).toMatchObject({
      agent: 'Test agent',
      action: 'Tap “Send”',
      appName: 'Messages',
      screenTitle: 'Dana',
      draft: 'Running late',
      setting: 'confirm_destructive',
      consequence: 'This would send something to another person: the control says “send”.',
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
    rig = await withDraft();
    const { refusal } = await send(rig);
    expect(refusal).toMatchObject({ error: 'action_requires_approval', status: 'unanswered', sent: false });
    expect((await send(rig, { approve: refusal.signature })).refusal.signature).toBe(refusal.signature);
    expect(rig.owner.approvals()).toHaveLength(1);

    await rig.approve();
    expect(rig.owner.approvals()).toMatchObject([{ state: 'approved', agentWaiting: false }]);
    expect(rig.phone.ledger).toEqual([]);
    expect((await send(rig)).outcome).toBe('applied');

    await ownerTypes('Running late');
    const again = await send(rig, { approve: refusal.signature });
    expect(again.refusal.error).toBe('action_requires_approval');
    expect(again.refusal.signature).not.toBe(refusal.signature);
    expect(rig.phone.ledger).toEqual(SENT);
  });

  test('a repeat that overtakes a waiting call sends once', async () => {
    rig = await withDraft(policy({ approval_wait_s: 25 }));
    const first = send(rig);
    await rig.pending();
    const second = send(rig);
    expect((await first).refusal.error).toBe('action_requires_approval');
    await rig.approve();
    expect((await second).outcome).toBe('applied');
    expect(rig.phone.ledger).toEqual(SENT);
  });

  test('a yes never acts for a caller that cancelled, but is kept for its repeat', async () => {
    rig = await withDraft(policy({ approval_wait_s: 25 }));
    const cancel = new AbortController();
    const sending = send(rig, {}, cancel.signal).catch(() => 'cancelled');
    await rig.pending();
    cancel.abort();
    expect(await sending).toBe('cancelled');
    await vi.waitFor(() => expect(rig.owner.approvals()[0]?.agentWaiting).toBe(false), 10_000);
    await rig.approve();
    await rig.must('elements');
    expect(rig.phone.ledger).toEqual([]);
    expect((await send(rig)).outcome).toBe('applied');
  });

  test('a gated Return resumes after the text, without typing it again', async () => {
    rig = await withDraft();
    const typing = { text: '!', submit: true };
    expect((await rig.call('type', typing)).refusal).toMatchObject({ error: 'action_requires_approval', sent: true });
    expect((await rig.pending()).draft).toBe('Running late!');
    await rig.approve();
    await rig.must('type', typing);
    expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Running late!' }]);
  });

  test('a batch pauses at its gated step and goes on from there', async () => {
    rig = await withDraft();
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
    rig = await withDraft();
    await send(rig);
    await rig.approve();
    rig.phone.faults.lock();
    expect((await send(rig)).refusal).toMatchObject({ error: 'not_drivable', state: 'locked', sent: false });
    rig.phone.faults.unlock();
    rig.phone.faults.evictSession();
    expect((await (await rig.connect('Test agent')).call('tap_element', SEND)).outcome).toBe('applied');
    expect(rig.phone.ledger).toEqual(SENT);
  });

  test.each([
    ['a yes', 5, true],
    ['an unanswered request', 10, false],
  ])('%s expires after %i minutes', async (_what, minutes, approved) => {
    rig = await withDraft();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'Date'], shouldAdvanceTime: true });
    const { signature } = (await send(rig)).refusal;
    if (approved) await rig.approve();
    vi.advanceTimersByTime(minutes * 60_000 - 5000);
    expect(rig.owner.approvals()).toHaveLength(1);
    vi.advanceTimersByTime(5000);
    expect(rig.owner.approvals()).toEqual([]);
    const { refusal } = await send(rig);
    expect(refusal.error).toBe('action_requires_approval');
    expect(refusal.signature).not.toBe(signature);
    expect(rig.phone.ledger).toEqual([]);
    expect((await rig.host.report.current()).unanswered).toHaveLength(1);
  });

  test('a yes is bound to its client and its arguments', async () => {
    rig = await withDraft();
    const { signature } = (await send(rig)).refusal;
    await rig.approve();
    rig.host.leave('Test agent');
    const other = await rig.connect('Another agent');
    expect((await other.call('tap_element', { ...SEND, approve: signature })).refusal.error).toBe(
      'action_requires_approval',
    );
    rig.host.leave('Another agent');
    expect((await send(rig, { double: true, approve: signature })).refusal.error).toBe('action_requires_approval');
    expect((await send(rig)).refusal.error).toBe('action_requires_approval');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('another input withdraws the request, and a read does not', async () => {
    rig = await withDraft();
    await send(rig);
    await rig.must('elements');
    expect(rig.owner.approvals()).toHaveLength(1);
    await rig.must('press', { name: 'backspace' });
    expect(rig.owner.approvals()).toEqual([]);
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
    rig = await withDraft();
    await send(rig);
    await rig.approve();
    await change();
    expect((await send(rig)).refusal).toMatchObject({ error: 'approval_stale', sent: false });
    expect(rig.phone.ledger).toEqual([]);
    expect(rig.owner.approvals()).toEqual([]);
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
    rig = await withDraft();
    await send(rig);
    await rig.deny('Not to Dana');
    expect((await send(rig)).refusal).toMatchObject({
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
    rig = await withDraft(policy({ approvers: ['console', 'caller'] }));
    const { signature } = (await send(rig)).refusal;
    const { id } = await rig.pending();
    await rig.deny();
    rig.owner.answer(id, true);
    expect((await send(rig, { approve: signature })).refusal.error).toBe('action_rejected_by_policy');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('takes back a yes that has not been spent', async () => {
    rig = await withDraft();
    await send(rig);
    const { id } = await rig.pending();
    rig.owner.answer(id, true);
    rig.owner.answer(id, false);
    expect((await send(rig)).refusal.error).toBe('action_rejected_by_policy');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('that comes during the second look is told as a no, though the screen has changed too', async () => {
    rig = await withDraft();
    await send(rig);
    const { id } = await rig.pending();
    rig.owner.answer(id, true);
    rig.phone.faults.renameLabel('Dana', 'Everyone');
    rig.phone.faults.hangTreeReads();
    const sending = send(rig);
    await expect.poll(() => rig.owner.approvals()).toMatchObject([{ agentWaiting: true }]);
    rig.owner.answer(id, false);
    rig.phone.faults.release();
    expect((await sending).refusal.error).toBe('action_rejected_by_policy');
    expect(rig.phone.ledger).toEqual([]);
  });

  test('halts the third time in a row', async () => {
    rig = await withDraft(policy({ approval_wait_s: 25 }));
    for (let no = 0; no < 3; no++) {
      const [{ refusal }] = await Promise.all([send(rig), rig.deny()]);
      expect(refusal.error).toBe('action_rejected_by_policy');
    }
    expect((await send(rig)).refusal).toMatchObject({ error: 'session_halted', by: 'tapwarden' });
  });
});

test('a yes to a swipe with no target is for the card that it named', async () => {
  rig = await startRig();
  await rig.open(BUNDLE.feed);
  await rig.call('swipe', { direction: 'left' });
  expect((await rig.pending()).action).toMatch(/^Swipe left over “Mina/);
  await rig.owner.perform('default', { type: 'swipe', from: { x: 200, y: 650 }, to: { x: 200, y: 250 } });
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
    {
      tool: 'phone_type',
      verdict: 'denied',
      decisions: [
        { verdict: 'approved', approver: 'console', stakes: { text: 'one' }, outcome: 'applied' },
        { verdict: 'denied', approver: 'console', stakes: { text: 'two' } },
      ],
    },
  ]);
});

test('after a no, the ways out of that app ask too, under any name', async () => {
  rig = await startRig();
  await rig.open(BUNDLE.feed);
  const like = () => rig.call('tap_element', { selector: { label: 'Like', index: 0 } });
  await like();
  await rig.deny();
  await like();
  expect((await rig.call('press', { name: 'home' })).refusal.error).toBe('action_requires_approval');
  expect((await rig.call('launch_app', { app: BUNDLE.settings })).refusal.error).toBe('action_requires_approval');
  rig.host.dismiss('Test agent');
  const renamed = await rig.connect('Somebody new');
  expect((await renamed.call('press', { name: 'home' })).refusal.error).toBe('action_requires_approval');
  expect(rig.phone.frontApp()).toBe(BUNDLE.feed);
});
