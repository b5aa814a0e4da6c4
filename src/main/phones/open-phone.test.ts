import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Appium, capabilitiesFor, startAppium } from '../../../testing/appium.ts';
import { SEND, SENT } from '../../../testing/drafted-message.ts';
import { loggedText } from '../../../testing/logged-text.ts';
import type { RigOptions } from '../../../testing/rig.ts';
import { BUNDLE, byId, byLabel, NO_GATE, rigIn, tiedTo } from '../../../testing/test-rig.ts';

const SECRET = 'Marzipan Walrus';
const AIRPLANE = byId('airplane_mode');
const QUICK_TIMEOUT = { config: { timing: { command_timeout_s: 2 } } };

let appium: Appium;
beforeAll(async () => {
  appium = await startAppium();
});
afterAll(() => appium.close());

const withCapabilities = (more: object): RigOptions => ({
  lab: (phone) => ({ appium: appium.url, capabilities: { ...capabilitiesFor(phone), ...more }, allow_secrets: true }),
});
const throughAppium = withCapabilities({});

test('a lab’s WebDriverAgent gets no deadline unasked', async () => {
  const { phone } = await rigIn(BUNDLE.settings, ['General'], throughAppium);
  const settings = JSON.stringify(phone.received.filter(({ path }) => path === '/appium/settings'));
  expect([settings.includes('snapshotMaxDepth'), settings.includes('accessibilityDeadline')]).toEqual([true, false]);
});

describe.each([
  ['WebDriverAgent', {}],
  ['Appium', throughAppium],
])('through %s', (_name, driver) => {
  const attached = (app?: string, labels: string[] = [], options: RigOptions = {}) =>
    rigIn(app, labels, { phone: { scale: 2 }, ...options, ...driver });

  test.each([false, true])('a message is drafted, and sent once after a yes (stream: %s)', async (stream) => {
    const rig = await attached(undefined, [], { stream });
    await rig.open(BUNDLE.messages, 'Dana');
    await rig.must('type', { ...byId('composer'), text: 'Running late' });
    expect((await rig.call('tap_element', SEND)).refusal).toMatchObject({ error: 'action_requires_approval' });
    expect(rig.phone.ledger).toEqual([]);
    await rig.approve();
    await rig.must('tap_element', SEND);
    expect(rig.phone.ledger).toEqual(SENT);
    expect(rig.entries().findLast(({ verdict }) => verdict === 'approved')).toMatchObject({ app: BUNDLE.messages });
  });

  test('every touch, button, link and launch arrives as itself', async () => {
    const rig = await attached(BUNDLE.feed, [], NO_GATE);
    await rig.must('tap_element', { ...byLabel('Photo by Mina'), double: true });
    await rig.must('tap_element', { ...byLabel('Photo by Mina'), hold_s: 1 });
    await rig.must('alert', { action: 'dismiss' });
    await rig.must('swipe', { ...byLabel('Photo by Leo'), direction: 'left' });
    expect(rig.phone.ledger.map(({ type }) => type)).toEqual(['liked', 'deleted']);
    await rig.must('open_url', { url: 'https://example.com/' });
    expect(rig.phone.frontApp()).toBe(BUNDLE.safari);
    await rig.must('launch_app', { app: BUNDLE.settings, fresh: true, arguments: ['-x'], environment: { A: '1' } });
    expect(rig.phone.launchedWith()).toEqual({ args: ['-x'], env: { A: '1' } });
    await rig.must('tap_element', byLabel('Long List'));
    await rig.must('scroll', { direction: 'down', until: 'Row 25' });
    await rig.must('press', { name: 'home' });
    expect(new Set(rig.paths())).toEqual(
      new Set([
        ...['doubleTap', 'touchAndHold', 'dragfromtoforduration', 'tap', 'pressAndDragWithVelocity', 'pressButton']
          .concat('apps/terminate', 'apps/launch', 'apps/activate')
          .map((path) => `/wda/${path}`),
        '/alert/accept',
        '/url',
      ]),
    );
  });

  test('a stiff switch, a slider and a wheel are set', async () => {
    const rig = await attached(BUNDLE.settings, ['Display & Brightness']);
    rig.phone.faults.switchIgnoresCoordinateTaps();
    await rig.must('set_value', { ...byId('bold_text'), value: 'on' });
    await rig.must('set_value', { ...byId('brightness'), value: '30%' });
    expect((await rig.must('set_value', { selector: { kind: 'PickerWheel' }, value: 'Never' })).text).toContain(
      'Never',
    );
    expect([rig.phone.setting('bold_text'), rig.phone.setting('brightness')]).toEqual([true, 0.3]);
  });

  test('any text is typed and cleared', async () => {
    const rig = await attached(BUNDLE.messages, ['Dana']);
    await rig.must('type', { ...byId('composer'), text: 'wrong' });
    await rig.must('type', { ...byId('composer'), text: '東京 "é" 👋🏽', clear: true });
    expect(rig.phone.fieldValue('composer')).toBe('東京 "é" 👋🏽');
  });

  test('private text, a secret and a blocked app stay unseen', async () => {
    const rig = await attached(BUNDLE.messages, ['Sam'], {
      env: { IOS_MCP_SECRET_LOGIN: SECRET },
      config: { secrets: tiedTo(BUNDLE.shop, 'login') },
    });
    await rig.open(BUNDLE.shop);
    await rig.must('alert', { action: 'dismiss' });
    await rig.tap('Account');
    await rig.must('type_secret', { ...byId('password'), secret_ref: 'login' });
    expect(rig.phone.fieldValue('password')).toBe(SECRET);
    rig.phone.open(BUNDLE.wallet);
    expect((await rig.call('elements')).refusal.error).toBe('app_not_allowed');
    rig.phone.faults.raiseAlert({ text: 'Low Battery', buttons: ['Close'], system: true, hidesApp: true });
    rig.phone.faults.failTreeReads();
    expect((await rig.call('screenshot')).refusal.error).toBe('app_not_allowed');
    expect([...rig.transcript, loggedText(rig.entries())].join()).not.toMatch(/marzipan|4111[ -]?1|sam@/i);
  });

  test('a turned phone is read and pictured at its new size', async () => {
    const rig = await attached(BUNDLE.settings);
    rig.phone.faults.rotate();
    expect((await rig.must('elements')).text).toContain('size=844x390');
    expect((await rig.must('screenshot')).image?.length).toBeGreaterThan(1000);
  });

  test('a lost reply is unknown, a swallowed input has no effect, and neither is repeated', async () => {
    const rig = await attached(BUNDLE.settings);
    rig.phone.faults.dropNextReply();
    expect((await rig.call('tap_element', AIRPLANE)).outcome).toBe('unknown');
    rig.phone.faults.swallowNextInput();
    expect((await rig.call('tap_element', AIRPLANE)).outcome).toBe('no_effect');
    expect([rig.paths(), rig.phone.setting('airplane_mode')]).toEqual([['/wda/tap', '/wda/tap'], true]);
  });

  test.each(['evictSession', 'restart'] as const)(
    'after %s the phone is driven again, and no tap is doubled',
    async (fault) => {
      const rig = await attached(BUNDLE.settings);
      await rig.must('elements');
      await rig.phone.faults[fault]();
      await rig.call('elements');
      await rig.must('tap_element', AIRPLANE);
      expect(rig.sent()).toEqual(['/wda/tap']);
    },
  );

  test('a stopped and a locked phone are named as such', async () => {
    const rig = await attached(BUNDLE.settings);
    rig.phone.faults.lock();
    expect((await rig.call('tap_element', AIRPLANE)).refusal).toMatchObject({ state: 'locked', sent: false });
    await rig.phone.faults.stop();
    expect((await rig.call('tap_element', AIRPLANE)).refusal).toMatchObject({ error: 'not_drivable', sent: false });
  });

  test('a busy app can be left', async () => {
    const lab = 'lab' in driver && withCapabilities({ 'appium:settings[accessibilityDeadline]': 1 });
    const rig = await rigIn(BUNDLE.settings, ['General'], { phone: { scale: 2 }, ...QUICK_TIMEOUT, ...lab });
    rig.phone.faults.busyApp();
    await rig.must('press', { name: 'home' });
    expect(rig.phone.frontApp()).toBe(BUNDLE.home);
  });

  test.each([
    ['a halt', {}, { refusal: { error: 'session_halted', sent: true } }],
    ['its timeout', QUICK_TIMEOUT, { outcome: 'unknown' }],
    ['a cut connection', {}, { outcome: 'unknown' }],
  ])('a tap that waits at a hung phone never lands after %s', async (cause, options, result) => {
    const rig = await attached(BUNDLE.settings, [], options);
    rig.owner.events.once('touch', () => rig.phone.faults.hang());
    const tapping = rig.call('tap_element', AIRPLANE);
    await expect.poll(rig.paths).toEqual(['/wda/tap']);
    if (cause === 'a halt') await (await rig.connect('Another agent')).must('halt', { reason: 'Stop' });
    if (cause === 'a cut connection') rig.phone.faults.cutConnections();
    await expect.poll(() => rig.phone.received.some(({ method }) => method === 'DELETE')).toBe(true);
    rig.phone.faults.release();
    expect(await tapping).toMatchObject(result);
    await rig.must('elements');
    expect([rig.sent(), rig.phone.setting('airplane_mode')]).toEqual([[], false]);
  });
});

test('Appium, at its default level, logged none of what was typed', () => {
  expect(appium.log()).toContain('/wda/keys');
  expect(appium.log()).not.toMatch(/Running late|"R","u","n"|"text":"M"/);
});
