import { describe, expect, test, vi } from 'vitest';
import { PHONE_MODELS } from '../../../../testing/phone-models.ts';
import { BUNDLE, byId, byLabel, rigIn, streamedRigIn } from '../../../../testing/test-rig.ts';
import { textButton as button } from '../../practice/ui/elements.ts';

type Rig = Awaited<ReturnType<typeof rigIn>>;
const AIRPLANE = byId('airplane_mode');
const SEARCH = byId('settings_search');
const UP_TO_THE_TREE = '/screenshot /wda/apps/list /actions* /screenshot /source*';
const LOW_BATTERY = { text: 'Low Battery', buttons: ['Close'], system: true };

async function requestsOf(rig: Rig, work: () => Promise<unknown>) {
  const before = rig.phone.received.length;
  await work();
  // The window's own check of the phone's health is no part of an action.
  return rig.phone.received.slice(before).filter(({ path }) => path !== '/status');
}

const ratesIn = (requests: Rig['phone']['received']) =>
  requests.flatMap(({ body }) => (body.settings as { mjpegServerFramerate: number })?.mjpegServerFramerate ?? []);

/** A star marks each request that takes a snapshot. */
async function requestsOfTap(rig: Rig, target: object) {
  const requests = await requestsOf(rig, () => rig.must('tap_element', target));
  return requests.map(({ path, snapshots }) => (snapshots ? `${path}*` : path)).join(' ');
}

describe('a verified tap', () => {
  // Each width and both scales. The benchmark has them all.
  test.each(PHONE_MODELS.filter((_, at) => [0, 3, 5, 6].includes(at)))(
    'takes two snapshots, and a third for the focus, on $name',
    async ({ size, scale }) => {
      const rig = await rigIn(BUNDLE.settings, [], { stream: true, phone: { size, scale } });
      expect((await rig.must('elements')).text).toContain(`size=${size.width}x${size.height}`);
      // On a loaded machine the stream may stall, and reads then take its place.
      await expect.poll(() => requestsOfTap(rig, AIRPLANE)).toBe(`${UP_TO_THE_TREE} /wda/apps/list`);
      await expect.poll(() => requestsOfTap(rig, SEARCH)).toBe(`${UP_TO_THE_TREE} /element/active*`);
    },
  );

  test('still sees a lock and a system alert that come with it', async () => {
    const rig = await rigIn(BUNDLE.settings, [], { stream: true });
    const stop = rig.phone.onInput(() => rig.phone.faults.lock({ passcode: true }));
    const { text } = await rig.call('tap_element', AIRPLANE);
    expect(text).toMatch(/^outcome=unknown.*The phone is locked/s);
    expect(text).not.toContain('Swipe up');
    stop();
    rig.phone.faults.unlock();
    rig.phone.onInput(() => rig.phone.faults.raiseAlert(LOW_BATTERY));
    expect((await rig.call('tap_element', AIRPLANE)).text).toContain('alert "Low Battery"');
  });

  test.each([{}, { keepsFocus: true }, { undrawn: true }])(
    'that leaves the keyboard up still sees a system alert: %j',
    async (quirks) => {
      const rig = await streamedRigIn(BUNDLE.settings);
      rig.phone.onInput(() => rig.phone.faults.raiseAlert({ ...LOW_BATTERY, ...quirks }));
      expect((await rig.call('tap_element', SEARCH)).text).toContain('alert "Low Battery"');
    },
  );

  test.each([
    ['a call', (rig: Rig) => rig.call('tap_element', SEARCH).then(() => rig.call('type', { text: 'wi' }))],
    ['a step', (rig: Rig) => rig.call('run_steps', { steps: [{ tap_element: SEARCH }, { tap_element: SEARCH }] })],
  ])('is followed by no input from %s, under an alert that neither dims nor takes the focus', async (_, act) => {
    const rig = await streamedRigIn(BUNDLE.settings);
    rig.phone.onInput(() => rig.phone.faults.raiseAlert({ ...LOW_BATTERY, keepsFocus: true, undrawn: true }));
    expect((await act(rig)).refusal).toMatchObject({ error: 'alert_present' });
    expect(rig.paths()).toEqual(['/actions']);
  });

  test('that puts the keyboard away does not ask for the focus', async () => {
    const rig = await streamedRigIn(BUNDLE.settings, ['Alex']);
    await rig.must('tap_element', byId('phone_number'));
    expect(await requestsOfTap(rig, byLabel('Done'))).not.toContain('/element/active');
    expect((await rig.call('type', { text: '5' })).refusal).toMatchObject({ error: 'element_not_found', sent: false });
  });

  test('takes an alert’s buttons from the tree, unless a system alert lies over it', async () => {
    const rig = await streamedRigIn(BUNDLE.settings);
    rig.phone.onInput(() => rig.phone.faults.raiseAlert({ text: 'Sure?\nIt is quick.', buttons: ['No', 'Go on'] }));
    expect(await requestsOfTap(rig, AIRPLANE)).not.toContain('/wda/alert/buttons');
    expect((await rig.must('elements')).text).toMatch(/^alert .*"No".*"Go on"/m);
    rig.phone.faults.raiseAlert(LOW_BATTERY);
    expect((await rig.must('elements')).text).toMatch(/^alert "Low Battery".*"Close"/m);
  });

  test('takes no more on the Home Screen, and still sees a system alert there', async () => {
    const rig = await rigIn(BUNDLE.home, [], { stream: true });
    const tap = () => rig.call('tap_element', byLabel('Practice phone'));
    const paths = async () => (await requestsOf(rig, tap)).map(({ path }) => path).join(' ');
    await expect.poll(paths).toBe('/screenshot /wda/apps/list /wda/tap /screenshot /source /wda/locked');
    rig.phone.onInput(() => rig.phone.faults.raiseAlert(LOW_BATTERY));
    expect((await tap()).text).toContain('alert "Low Battery"');
  });

  test('is not sent to another app that looks the same', async () => {
    const twin = (bundleId: string) => () => ({
      bundleId,
      name: 'Twin',
      icon: { glyph: 'gear', fill: '#888888' } as const,
      root: () => [button({ x: 20, y: 200, width: 200, height: 44 }, 'Next', () => undefined)],
    });
    const rig = await rigIn(BUNDLE.shop, [], { stream: true, apps: [twin(BUNDLE.shop), twin(BUNDLE.wallet)] });
    await rig.must('elements');
    rig.phone.open(BUNDLE.wallet);
    expect((await rig.tap('Next')).refusal).toMatchObject({ error: 'app_not_allowed', sent: false });
  });
});

test('the stream runs only for a reader or the mirror, and no faster than they need', async () => {
  const rig = await rigIn(BUNDLE.settings, [], { stream: true, config: { timing: { settle_ms: 500 } } });
  const rateBecomes = (rate: number) => vi.waitFor(() => expect(rig.phone.streamRate()).toBe(rate), 20_000);
  await rig.must('status');
  expect(rig.phone.streamRate()).toBe(0);

  const mirror = new AbortController();
  rig.owner.mirror(rig.owner.phones()[0]!.name, () => undefined, mirror.signal);
  await rateBecomes(20);
  const timers = vi.spyOn(globalThis, 'setTimeout');
  await rig.must('elements');
  const [goIdle] = timers.mock.calls.findLast(([, ms]) => ms === 20_000)!;
  timers.mockRestore();
  mirror.abort();
  await rateBecomes(10);
  goIdle();
  await rateBecomes(0);
  const rates: number[] = [];
  rig.phone.onInput(() => rates.push(rig.phone.streamRate()));
  const asked = await requestsOf(rig, () => rig.must('tap_element', AIRPLANE).then(() => rateBecomes(10)));
  expect(rates).toEqual([10]);
  expect(ratesIn(asked)).toEqual([20, 10]);
});

test('a phone that cannot give the faster stream is not asked for it again', async () => {
  const rig = await rigIn(BUNDLE.settings, [], { stream: true, config: { timing: { settle_ms: 500 } } });
  rig.phone.faults.stallStream();
  const tap = () => rig.must('tap_element', AIRPLANE);
  await tap();
  await expect.poll(() => ratesIn(rig.phone.received).slice(-2), { timeout: 20_000 }).toEqual([20, 10]);
  rig.phone.faults.resumeStream();
  expect(ratesIn(await requestsOf(rig, tap))).toEqual([]);
});

test('a launch waits for no still, unless its app is in front or something has come over the screen', async () => {
  const rig = await streamedRigIn(BUNDLE.settings);
  const beforeLaunch = async (app: string) => {
    const paths = (await requestsOf(rig, () => rig.call('launch_app', { app }))).map(({ path }) => path);
    return paths.slice(0, paths.indexOf('/wda/apps/launch')).join(' ');
  };
  const fromMessages = () => beforeLaunch(BUNDLE.messages).then(() => beforeLaunch(BUNDLE.settings));
  await expect.poll(fromMessages, { timeout: 20_000 }).toBe('/wda/locked /wda/apps/list');
  expect(await beforeLaunch(BUNDLE.settings)).toContain('/screenshot');
  rig.phone.faults.raiseAlert(LOW_BATTERY);
  expect(await beforeLaunch(BUNDLE.messages)).toContain('/screenshot');
  rig.phone.faults.lock({ passcode: true });
  expect((await rig.call('launch_app', { app: BUNDLE.shop })).refusal).toMatchObject({ sent: false });
});

test('scrolling passes every row of a list that has momentum', async () => {
  const rig = await rigIn(BUNDLE.settings, ['Long List']);
  let seen = (await rig.must('elements')).text;
  for (let scrolls = 0; scrolls < 3; scrolls++) seen += (await rig.must('scroll', { direction: 'down' })).text;
  const rows = [...new Set([...seen.matchAll(/"Row (\d+)"/g)].map(([, number]) => Number(number)))].sort(
    (a, b) => a - b,
  );
  expect(rows.length).toBeGreaterThan(35);
  expect(rows).toEqual(rows.map((_, at) => at + 1));
});
