import { describe, expect, test, vi } from 'vitest';
import { BUNDLE, byId, byLabel, NO_GATE, rigIn } from '../../../../testing/test-rig.ts';

const AIRPLANE = byId('airplane_mode');
const timeoutOf = (seconds: number) => ({ config: { timing: { command_timeout_s: seconds } } });

describe('a reply that proves nothing', () => {
  test('200 for an input that did nothing is no_effect', async () => {
    const rig = await rigIn(BUNDLE.settings);
    await rig.must('elements');
    rig.phone.faults.swallowNextInput();
    expect((await rig.tap('General')).text).toMatch(/^outcome=no_effect snapshot=\w+\nnote: .*nothing changed/);
    expect(rig.arrived()).toMatchObject([{ path: '/wda/tap', acted: false }]);
  });

  test('a lost reply is unknown, shows the screen, and is not sent again', async () => {
    const rig = await rigIn(BUNDLE.settings);
    rig.phone.faults.dropNextReply();
    const { outcome, text } = await rig.call('tap_element', AIRPLANE);
    expect(outcome).toBe('unknown');
    expect(text).toContain('not repeated');
    expect(text).toMatch(/^e\d+ Switch "Airplane Mode".* value="1"/m);
    expect(rig.paths()).toEqual(['/wda/tap']);
  });

  test('an evicted session is made again with its settings, and the tap lands once', async () => {
    const rig = await rigIn(BUNDLE.settings);
    await rig.must('elements');
    rig.phone.faults.evictSession();
    expect((await rig.call('tap_element', AIRPLANE)).outcome).toBe('applied');
    expect(rig.sent()).toEqual(['/wda/tap']);
    const settings = rig.phone.received.filter(({ path }) => path === '/appium/settings');
    expect(settings).toHaveLength(2);
    expect(settings[1]?.body).toEqual(settings[0]?.body);
  });
});

describe('a phone that cannot be driven', () => {
  test('slow, locked and stopped are told apart, each with its next step', async () => {
    const rig = await rigIn(BUNDLE.settings, [], timeoutOf(1.5));
    const { faults } = rig.phone;
    const refusal = async () => (await rig.call('tap_element', AIRPLANE)).refusal;
    await rig.must('elements');
    faults.hang();
    expect(await refusal()).toMatchObject({
      error: 'timeout',
      state: 'slow',
      sent: false,
      hint: expect.stringContaining('Wait'),
    });
    faults.release();
    faults.lock({ passcode: true });
    expect(await refusal()).toMatchObject({ error: 'not_drivable', state: 'locked', sent: false });
    expect(JSON.parse((await rig.call('status')).text).next_step).toContain('Unlock the phone by hand');
    faults.unlock();
    await faults.stop();
    expect(await refusal()).toMatchObject({ error: 'not_drivable', state: 'stopped', sent: false });
    expect(JSON.parse((await rig.call('status')).text).next_step).toContain('Start WebDriverAgent');
    expect(rig.arrived()).toEqual([]);
    await faults.restart();
    expect((await rig.call('tap_element', AIRPLANE)).outcome).toBe('applied');
  });

  test('health checks of a locked phone unlock, press and launch nothing, and keep one session', async () => {
    const rig = await rigIn(BUNDLE.settings);
    rig.phone.faults.lock({ passcode: true });
    for (let asked = 0; asked < 3; asked++) {
      expect(JSON.parse((await rig.call('status')).text)).toMatchObject({ drivable: false, state: 'locked' });
    }
    expect(rig.arrived()).toEqual([]);
    expect(rig.phone.received.filter(({ path }) => path === '/session')).toHaveLength(1);
  });

  test('Home is followed by activating SpringBoard, so the next read does not stall', async () => {
    const rig = await rigIn(BUNDLE.settings);
    rig.phone.faults.stallAfterHome();
    expect((await rig.must('press', { name: 'home' })).text).toContain('app=com.apple.springboard');
    expect(rig.arrived().map(({ body }) => body)).toEqual([{ name: 'home' }, { bundleId: BUNDLE.home }]);
  });
});

describe('trees that are hard to read', () => {
  const sourceQueries = (rig: Awaited<ReturnType<typeof rigIn>>) =>
    rig.phone.received.filter(({ path }) => path === '/source').map(({ query }) => query.excluded_attributes);

  test('visibility is asked for, so a row under the keyboard is not tapped', async () => {
    const rig = await rigIn(BUNDLE.settings, ['Search']);
    expect((await rig.tap('Long List')).refusal).toMatchObject({
      error: 'element_covered',
      message: expect.stringContaining('Keyboard'),
      sent: false,
    });
    expect(sourceQueries(rig).join()).not.toContain('visible');
    expect(rig.arrived()).toEqual([]);
  });

  test('past 1,000 nodes visibility is estimated, which is said and is no effect of an input', async () => {
    const rig = await rigIn(BUNDLE.settings, ['Search']);
    rig.phone.faults.hugeTree(1100);
    rig.phone.faults.swallowNextInput();
    const { outcome, text } = await rig.call('tap_element', AIRPLANE);
    expect(outcome).toBe('no_effect');
    expect(text).toContain('visibility is estimated');
    expect(sourceQueries(rig).at(-1)).toContain('visible');
  });

  test('after two failed reads, actions stop reading the tree in that app and say so', async () => {
    const rig = await rigIn(BUNDLE.settings, [], NO_GATE);
    rig.phone.faults.failTreeReads();
    for (let tries = 0; tries < 2; tries++) {
      expect((await rig.tap('General')).refusal).toMatchObject({ error: 'device_error', sent: false });
    }
    const reads = rig.phone.treeReads();
    expect((await rig.tap('General')).refusal.hint).toContain('tree is missing');
    const { outcome, text } = await rig.call('tap', { x: 332, y: 321 });
    expect([outcome, rig.phone.setting('airplane_mode')]).toEqual(['applied', true]);
    expect(text).toContain('actions no longer read its tree');
    expect(rig.phone.treeReads()).toBe(reads);

    rig.phone.faults.release();
    await rig.must('elements');
    expect((await rig.tap('General')).outcome).toBe('applied');
  });

  test('a read that the caller gave up on does not count against the app', async () => {
    const rig = await rigIn(BUNDLE.settings);
    for (let tries = 0; tries < 2; tries++) {
      const [caller, reads] = [new AbortController(), rig.phone.treeReads()];
      rig.phone.faults.hangTreeReads();
      const call = rig.call('tap_element', AIRPLANE, caller.signal);
      await vi.waitFor(() => expect(rig.phone.treeReads()).toBe(reads + 1), 20_000);
      caller.abort();
      await expect(call).rejects.toThrow();
      rig.phone.faults.release();
      await rig.must('status');
    }
    expect((await rig.call('tap_element', AIRPLANE)).outcome).toBe('applied');
    expect(rig.paths()).toEqual(['/wda/tap']);
  });

  test('a tree deeper than WDA can read is cut at 60 levels and reported as incomplete', async () => {
    const rig = await rigIn(BUNDLE.settings);
    rig.phone.faults.deepTree(80);
    expect((await rig.must('tap_element', AIRPLANE)).text).toContain('the tree is incomplete');
    expect(rig.phone.received.find(({ path }) => path === '/appium/settings')?.body).toMatchObject({
      settings: { snapshotMaxDepth: 60 },
    });
  });

  test.each([false, true])('an empty tree is never settled, before or after an input (stream: %s)', async (stream) => {
    const rig = await rigIn(undefined, [], { stream, config: { timing: { settle_limit_ms: 10_000 } } });
    rig.phone.faults.emptyTreeDuringTransitions();
    rig.phone.open(BUNDLE.settings);
    expect((await rig.must('tap_element', byLabel('General'))).text).toContain('Cell "About"');
    rig.phone.open(BUNDLE.game);
    expect((await rig.must('elements')).text).toContain('tree is empty');
    expect((await rig.must('launch_app', { app: 'Messages' })).text).toContain('"Dana');
    expect(rig.paths()).toEqual([stream ? '/actions' : '/wda/tap', '/wda/apps/launch']);
  });

  test('a class name is no title, and unseen marks count for a selector but not for a search', async () => {
    const node = (kind: string, y: number, more: object) => ({
      kind,
      rect: { x: 0, y, width: 390, height: 44 },
      children: [],
      ...more,
    });
    const children = [
      node('NavigationBar', 47, {
        name: '_TtGC7SwiftUI19UIHosting',
        children: [node('StaticText', 47, { label: 'Inbox' })],
      }),
      node('Button', 200, { label: '\u200eNext\u00a0page' }),
    ];
    const recording = { kind: 'Application', rect: { x: 0, y: 0, width: 390, height: 844 }, children };
    const rig = await rigIn(undefined, [], { phone: { recording } });
    expect((await rig.must('elements')).text).toContain('title="Inbox"');
    expect((await rig.call('scroll', { direction: 'down', until: 'next page' })).text).toContain('already in view');
    expect((await rig.tap('Next page')).refusal).toMatchObject({
      error: 'element_not_found',
      nearest: [expect.stringContaining('Next')],
    });
    expect(rig.arrived()).toEqual([]);
    await rig.tap('\u200eNext\u00a0page');
    expect(rig.arrived()).toMatchObject([{ body: { x: 195, y: 222 } }]);
  });
});

describe('what lies over the app', () => {
  test('a banner covers what is under it, and a tap on it reports the change of app', async () => {
    const rig = await rigIn(BUNDLE.settings, ['General']);
    rig.phone.faults.raiseBanner();
    expect((await rig.call('press', { name: 'back' })).refusal).toMatchObject({
      error: 'element_covered',
      message: expect.stringContaining('notification banner'),
    });
    expect(rig.arrived()).toEqual([]);
    const { text } = await rig.must('tap', { x: 50, y: 80 });
    expect(text).toContain(`app=${BUNDLE.messages}`);
    expect(text).toContain('Another app is in front now.');
  });

  test('a banner that arrives by itself is not the effect of an input', async () => {
    const rig = await rigIn(BUNDLE.settings, [], NO_GATE);
    rig.phone.onInput(() => rig.phone.faults.raiseBanner());
    const { outcome, text } = await rig.call('tap', { x: 195, y: 820 });
    expect(outcome).toBe('no_effect');
    expect(text).toContain('Are you nearly here?');
  });

  test('a system alert refuses taps and is answered by name, whatever its apostrophe', async () => {
    const rig = await rigIn(BUNDLE.shop);
    for (const { refusal } of [await rig.tap('Orders'), await rig.call('tap', { x: 130, y: 480 })]) {
      expect(refusal).toMatchObject({ error: 'alert_present', sent: false, alert: { buttons: ['Don’t Allow', 'OK'] } });
    }
    expect((await rig.must('alert', { button: "Don't Allow" })).text).not.toContain('alert "');
    expect(rig.arrived()).toMatchObject([{ path: '/alert/accept', body: { name: 'Don’t Allow' } }]);
    expect(rig.phone.ledger).toEqual([]);
  });

  test('the keyboard is one line, and its bar covers as its keys do', async () => {
    const rig = await rigIn(BUNDLE.settings);
    const { text } = await rig.must('tap_element', byId('settings_search'));
    expect(text).toContain('keyboard up, return key "search"');
    expect((await rig.must('elements')).text).not.toContain(' Key ');
    expect((await rig.tap('Display & Brightness')).refusal).toMatchObject({
      error: 'element_covered',
      hint: expect.stringContaining('hide_keyboard'),
    });
    expect(rig.paths()).toEqual(['/wda/tap']);
  });
});
