import { afterEach, describe, expect, test } from 'vitest';
import { policy, send, withDraft } from '../../../../testing/drafted-message.ts';
import { BUNDLE, type Rig, startRig } from '../../../../testing/rig.ts';

let rig: Rig;

afterEach(() => rig.close());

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
    rig = await withDraft(
      policy({ apps: { 'COM.apple.mobilesms': { confirm_destructive: false, confirm_reaching_a_person: false } } }),
    );
    expect((await send(rig)).outcome).toBe('applied');
    rig.owner.changePolicy('apps', undefined);
    expect((await send(rig)).refusal.error).toBe('action_requires_approval');
    expect(rig.entries().find(({ tool }) => tool === 'settings')).toMatchObject({
      actorKind: 'person',
      summary: expect.stringContaining('COM.apple.mobilesms'),
    });
  });

  test('typed text is judged before anything is sent, even when split over two calls', async () => {
    rig = await withDraft();
    await rig.must('type', { text: ' del' });
    expect((await rig.call('type', { text: 'ete it' })).refusal).toMatchObject({
      sent: false,
      message: expect.stringContaining('confirm_typed_text'),
    });
    rig.owner.changePolicy('confirm_typed_text', false);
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
