import { describe, expect, test } from 'vitest';
import { BUNDLE, NO_GATE, rigIn, streamedRigIn } from '../../../../testing/test-rig.ts';

describe('phone_alert', () => {
  test('resolves an action to a button by meaning, in either order', async () => {
    const rig = await streamedRigIn(BUNDLE.settings, [], NO_GATE);
    for (const buttons of [
      ['Cancel', 'OK'],
      ['OK', 'Cancel'],
    ]) {
      for (const action of ['accept', 'dismiss']) {
        rig.phone.faults.raiseAlert({ text: 'Go on?', buttons });
        await rig.must('alert', { action });
      }
    }
    expect(rig.arrived().map(({ body }) => body.name)).toEqual(['OK', 'Cancel', 'OK', 'Cancel']);
  });

  test('sends nothing without an alert, or for a button that is missing or has a twin', async () => {
    const rig = await streamedRigIn(BUNDLE.settings);
    expect((await rig.call('alert', { button: 'OK' })).refusal.error).toBe('no_alert');
    expect((await rig.call('alert', { button: 'OK', if_present: true })).text).toContain('No alert is up');
    const buttons = ['Later', 'Later', 'Close'];
    rig.phone.faults.raiseAlert({ text: 'Hello', buttons });
    expect((await rig.call('alert', { button: 'OK' })).refusal).toMatchObject({ error: 'element_not_found', buttons });
    expect((await rig.call('alert', { button: 'Later' })).refusal.error).toBe('element_ambiguous');
    expect(rig.arrived()).toEqual([]);
    expect((await rig.call('alert', { button: 'Close', if_present: true })).outcome).toBe('applied');
  });
});

describe('phone_launch_app', () => {
  test('takes a bundle id or the name of an Apple app, and starts afresh on request', async () => {
    const rig = await streamedRigIn(BUNDLE.settings, ['General']);
    await rig.must('launch_app', { app: BUNDLE.feed });
    expect((await rig.must('launch_app', { app: 'settings' })).text).toContain('title="General"');
    expect((await rig.call('launch_app', { app: 'Settings' })).text).toContain('in front, as it was');
    expect((await rig.must('launch_app', { app: 'Settings', fresh: true })).text).toContain('title="Settings"');
    expect(rig.paths().slice(-2)).toEqual(['/wda/apps/terminate', '/wda/apps/launch']);
  });

  test('finds any other name on Home, and remembers it', async () => {
    const rig = await streamedRigIn(BUNDLE.settings);
    await rig.must('launch_app', { app: 'feed' });
    expect(rig.paths()).toEqual(['/wda/pressButton', '/wda/apps/activate', '/actions']);
    expect((await rig.call('launch_app', { app: 'Fede' })).refusal.apps).toContain('Feed');
    await rig.must('launch_app', { app: 'Feed' });
    expect(rig.arrived().at(-1)).toMatchObject({ path: '/wda/apps/launch', body: { bundleId: BUNDLE.feed } });
  });

  test('reports an app that is not installed, or did not come', async () => {
    const rig = await streamedRigIn();
    expect((await rig.call('launch_app', { app: 'com.example.absent' })).refusal.message).toContain('not installed');
    rig.phone.faults.swallowNextInput();
    expect((await rig.call('launch_app', { app: 'Settings' })).text).toMatch(
      /^outcome=no_effect .*\nnote: .*not in front/,
    );
  });
});

test('phone_open_url opens a link', async () => {
  const rig = await streamedRigIn(undefined, [], { config: { policy: { allowed_sites: ['*.example.com'] } } });
  expect((await rig.must('open_url', { url: 'https://shop.example.com/a b' })).text).toContain(`app=${BUNDLE.safari}`);
  expect(rig.phone.setting('safari_url')).toBe('https://shop.example.com/a%20b');
});

describe('phone_clipboard', () => {
  test('sets, reads back and gets, and restores the front app', async () => {
    const rig = await streamedRigIn(BUNDLE.settings);
    await rig.must('clipboard', { action: 'set', text: 'Grüße 👋' });
    expect((await rig.must('clipboard', { action: 'get', text: '' })).text).toContain('holds "Grüße 👋"');
    expect([rig.phone.clipboard, rig.phone.frontApp()]).toEqual(['Grüße 👋', BUNDLE.settings]);
  });

  test('says that it cut the text only when it did', async () => {
    const rig = await streamedRigIn(BUNDLE.settings, [], NO_GATE);
    const saysCut = async (length: number) => {
      rig.phone.clipboard = '👋'.repeat(length);
      return (await rig.must('clipboard', { action: 'get' })).text.includes('Only the first 20000 characters');
    };
    expect([await saysCut(20_000), await saysCut(20_001)]).toEqual([false, true]);
  });

  test('sends nothing more after a halt, and says which app that may leave in front', async () => {
    const rig = await streamedRigIn(BUNDLE.settings);
    const stop = rig.phone.onInput(({ path }) => {
      if (path !== '/wda/setPasteboard') return;
      stop();
      rig.owner.halt('Enough');
    });
    const told = expect.stringContaining('WebDriverAgent’s own app may still be in front');
    const { refusal } = await rig.call('clipboard', { action: 'set', text: 'a' });
    expect(refusal).toMatchObject({ error: 'session_halted', sent: true, message: told });
    expect(rig.entries().find(({ tool }) => tool === 'phone_clipboard')).toMatchObject({
      outcome: 'unknown',
      error: { message: told },
    });
    expect(rig.paths()).toEqual(['/wda/apps/activate', '/wda/setPasteboard']);
  });

  test('is refused under an alert, which a blocked read would accept', async () => {
    const rig = await streamedRigIn(BUNDLE.shop, [], NO_GATE);
    for (const args of [{ action: 'get' }, { action: 'set', text: 'a' }]) {
      expect((await rig.call('clipboard', args)).refusal.error).toBe('alert_present');
    }
    expect(rig.arrived()).toEqual([]);
  });

  test('never passes a read from the background off as empty, and comes back after a lost reply', async () => {
    const rig = await streamedRigIn(BUNDLE.settings, [], NO_GATE);
    rig.phone.clipboard = 'kept';
    rig.phone.faults.swallowNextInput();
    expect((await rig.call('clipboard', { action: 'get' })).refusal.error).toBe('device_error');
    rig.phone.faults.dropNextReply();
    expect((await rig.call('clipboard', { action: 'get' })).outcome).toBe('unknown');
    expect(rig.phone.frontApp()).toBe(BUNDLE.settings);
  });
});

test('dismissing an alert takes the button that really declines', async () => {
  const rig = await streamedRigIn(BUNDLE.settings);
  rig.phone.faults.raiseAlert({ text: 'Discard your changes?', buttons: ['Close', 'Cancel'] });
  await rig.must('alert', { action: 'dismiss' });
  expect(rig.phone.inputs().at(-1)?.body).toEqual({ name: 'Cancel' });
});

test('the log names an app that was opened by its bundle id, though the phone lists no apps', async () => {
  const { must, owner } = await rigIn();
  await must('launch_app', { app: BUNDLE.feed });
  expect(owner.entries(owner.findEntries({})).map(({ summary }) => summary)).toContain('Opened “Feed”');
});
