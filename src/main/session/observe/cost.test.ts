import { describe, expect, test, vi } from 'vitest';
import { PHONE_MODELS } from '../../../../testing/phone-models.ts';
import { BUNDLE, byId, byLabel, rigIn } from '../../../../testing/test-rig.ts';
import { textButton as button } from '../../practice/ui/elements.ts';

type Rig = Awaited<ReturnType<typeof rigIn>>;
const AIRPLANE = byId('airplane_mode');

async function requestsOf(rig: Rig, work: () => Promise<unknown>) {
  const before = rig.phone.received.length;
  await work();
  // The window's own check of the phone's health is no part of an action.
  return rig.phone.received.slice(before).filter(({ path }) => path !== '/status');
}

describe('a verified tap', () => {
  // Each width and both scales. The benchmark has them all.
  test.each(PHONE_MODELS.filter((_, at) => [0, 3, 5, 6].includes(at)))(
    'takes six requests, three of them snapshots, on $name',
    async ({ size, scale }) => {
      const rig = await rigIn(BUNDLE.settings, [], { stream: true, phone: { size, scale } });
      expect((await rig.must('elements')).text).toContain(`size=${size.width}x${size.height}`);
      const tap = async () => {
        const requests = await requestsOf(rig, () => rig.must('tap_element', AIRPLANE));
        return requests.map(({ path, snapshots }) => (snapshots ? `${path}*` : path)).join(' ');
      };
      // On a loaded machine the stream may stall, and reads then take its place.
      await expect.poll(tap).toBe('/screenshot /wda/apps/list /wda/tap* /screenshot /source* /alert/text*');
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
    rig.phone.onInput(() => rig.phone.faults.raiseAlert({ text: 'Low Battery', buttons: ['Close'], system: true }));
    expect((await rig.call('tap_element', AIRPLANE)).text).toContain('alert "Low Battery"');
  });

  test('takes no more on the Home Screen, and still sees a system alert there', async () => {
    const rig = await rigIn(BUNDLE.home, [], { stream: true });
    const tap = () => rig.call('tap_element', byLabel('Practice phone'));
    const paths = async () => (await requestsOf(rig, tap)).map(({ path }) => path).join(' ');
    await expect.poll(paths).toBe('/screenshot /wda/apps/list /wda/tap /screenshot /source /wda/locked');
    rig.phone.onInput(() => rig.phone.faults.raiseAlert({ text: 'Low Battery', buttons: ['Close'], system: true }));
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
  await rig.must('tap_element', AIRPLANE);
  await rateBecomes(10);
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
