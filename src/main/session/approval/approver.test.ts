import { afterEach, describe, expect, test, vi } from 'vitest';
import { policy, SEND, SENT, send, withDraft } from '../../../../testing/drafted-message.ts';
import type { Rig } from '../../../../testing/rig.ts';

let rig: Rig;

afterEach(() => rig.close());

describe('other approvers', () => {
  const alone = policy({ approval_wait_s: 25 }, { window: false });

  test('with nobody to ask, the call returns at once and names the setting', async () => {
    rig = await withDraft(alone);
    const { refusal } = await send(rig);
    expect(refusal).toMatchObject({ status: 'nobody_to_ask', hint: expect.stringContaining('policy.approvers') });
    expect((await send(rig, { approve: refusal.signature })).refusal.error).toBe('action_requires_approval');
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
    rig = await withDraft(alone);
    const ask = vi.fn(() => answer);
    const agent = await rig.connect('Test agent', ask);
    expect((await agent.call('tap_element', SEND)).refusal?.error).toBe(error);
    expect(rig.phone.ledger).toEqual(error ? [] : SENT);
    expect(ask).toHaveBeenCalledExactlyOnceWith(
      expect.stringMatching(/Tap “Send”.*Dana.*Running late.*would send something/s),
    );
  });

  test('a bare decline is no answer while the window is asking too', async () => {
    rig = await withDraft(policy({ approval_wait_s: 25 }));
    const ask = vi.fn(() => ({ action: 'decline' }) as const);
    const agent = await rig.connect('Test agent', ask);
    const sending = agent.call('tap_element', SEND);
    await vi.waitFor(() => expect(ask).toHaveBeenCalled(), 10_000);
    await agent.must('elements');
    await rig.approve();
    expect((await sending).outcome).toBe('applied');
  });

  test('an approver that is not listed is not asked', async () => {
    rig = await withDraft(policy({ approvers: ['terminal'] }));
    const ask = vi.fn(() => ({ action: 'accept', content: { approve: true } }) as const);
    expect((await (await rig.connect('Test agent', ask)).call('tap_element', SEND)).refusal.status).toBe(
      'nobody_to_ask',
    );
    await expect(rig.approve()).rejects.toThrow('policy.approvers');
    expect(ask).not.toHaveBeenCalled();
  });

  test('a listed caller approves with the signature, but never resumes', async () => {
    rig = await withDraft(policy({ approvers: ['caller'] }));
    const { signature } = (await send(rig)).refusal;
    expect((await send(rig, { approve: 'guess' })).refusal.error).toBe('action_requires_approval');
    expect((await send(rig, { approve: signature })).outcome).toBe('applied');
    expect(rig.entries().at(-1)?.approver).toBe('caller');

    await rig.must('halt');
    const { refusal } = await rig.call('resume');
    expect((await rig.call('resume', { approve: refusal.signature })).refusal.error).toBe('action_requires_approval');
    expect(rig.owner.phones()[0]?.halt).toBeDefined();
  });
});
