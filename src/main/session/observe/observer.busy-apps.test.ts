import { describe, expect, test } from 'vitest';
import { BUNDLE, byId, rigIn } from '../../../../testing/test-rig.ts';

const QUICK_TIMEOUT = { config: { timing: { command_timeout_s: 1.5 } } };
type Rig = Awaited<ReturnType<typeof rigIn>>;

/** The snapshots that were asked for from now until the first input. */
function snapshotsBeforeInput(rig: Rig) {
  const start = rig.phone.received.length;
  return () => {
    const since = rig.phone.received.slice(start);
    return since
      .slice(
        0,
        since.findIndex(({ input }) => input),
      )
      .filter(({ snapshots }) => snapshots);
  };
}

describe.each([false, true])('a busy app (stream: %s)', (stream) => {
  test.each([
    ['press', { name: 'home' }, BUNDLE.home],
    ['launch_app', { app: BUNDLE.messages }, BUNDLE.messages],
    ['launch_app', { app: BUNDLE.settings, fresh: true }, BUNDLE.settings],
  ])('is left by %s %j without being asked anything', async (tool, args, destination) => {
    const rig = await rigIn(BUNDLE.settings, ['General'], { stream });
    rig.phone.faults.busyApp();
    const snapshots = snapshotsBeforeInput(rig);
    expect((await rig.must(tool, args)).text).toContain(`app=${destination}`);
    expect(snapshots()).toEqual([]);
  });

  test('refuses a tap, but is pictured, and can then be left', async () => {
    const rig = await rigIn(BUNDLE.settings, ['General'], { stream, ...QUICK_TIMEOUT });
    rig.phone.faults.busyApp();
    expect((await rig.call('elements')).refusal.error).toBe('device_error');
    expect((await rig.must('screenshot')).image?.length).toBeGreaterThan(1000);
    expect((await rig.call('tap_element', byId('auto_correction'))).refusal).toBeDefined();
    expect(rig.sent()).toEqual([stream ? '/actions' : '/wda/tap']);
    await rig.must('press', { name: 'home' });
  });
});

test('a busy app that is out of scope is not pictured', async () => {
  const rig = await rigIn(BUNDLE.settings, ['General'], QUICK_TIMEOUT);
  rig.phone.open(BUNDLE.wallet);
  rig.phone.faults.busyApp();
  expect((await rig.call('screenshot')).refusal.error).toBe('app_not_allowed');
});

test('where visibility times out on a small tree, the cheap read is kept until the tree is much smaller', async () => {
  const rig = await rigIn(BUNDLE.settings, [], { config: { timing: { command_timeout_s: 1 } } });
  const slowReads = () =>
    rig.phone.received.filter(
      ({ path, query }) => path === '/source' && !query.excluded_attributes?.includes('visible'),
    ).length;
  rig.phone.faults.hugeTree(400);
  rig.phone.faults.slowVisibility(60_000);
  expect((await rig.call('elements')).refusal.error).toBe('timeout');
  rig.phone.faults.release();
  for (let taps = 0; taps < 3; taps++)
    expect((await rig.must('tap_element', byId('airplane_mode'))).text).toContain('visibility is estimated');
  expect(slowReads()).toBe(1);
  rig.phone.faults.hugeTree(0);
  expect((await rig.must('elements')).text).not.toContain('estimated');
});

describe('a system alert that hides the app beneath it', () => {
  const ALERT = { text: 'Low Battery', buttons: ['Close'], system: true, hidesApp: true };

  test('leaves the last known app out of scope, for every way of looking', async () => {
    const rig = await rigIn(BUNDLE.wallet);
    await rig.call('elements');
    rig.phone.faults.raiseAlert(ALERT);
    const looks = () =>
      Promise.all([rig.call('screenshot'), rig.call('elements'), rig.call('elements', { ocr: 'force' })]);
    expect((await looks()).map(({ refusal }) => refusal?.error)).toEqual(Array(3).fill('app_not_allowed'));
    rig.phone.faults.failTreeReads();
    expect((await rig.call('screenshot')).refusal.error).toBe('app_not_allowed');
  });

  test('is answered as usual over an app that is in scope', async () => {
    const rig = await rigIn(BUNDLE.settings, ['General']);
    rig.phone.faults.raiseAlert(ALERT);
    expect((await rig.must('elements')).text).toContain(`app=${BUNDLE.settings}`);
    expect((await rig.must('alert', { button: 'Close' })).text).toContain('"About"');
  });
});
