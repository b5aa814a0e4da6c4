import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { describe, expect, onTestFinished, test } from 'vitest';
import { runCli } from '../../../testing/cli.ts';
import { startStandInGrid } from '../../../testing/stand-ins/grid.ts';
import { appRecordsOf, startUsbmuxd } from '../../../testing/stand-ins/usbmuxd.ts';
import { LOGIN, useLab } from '../../../testing/test-lab.ts';
import { BUNDLE, byId, testFolder } from '../../../testing/test-rig.ts';

const AIRPLANE = byId('airplane_mode');
const { appium, inLab } = useLab();

describe('a lab’s phone', () => {
  test('can be driven after the app that its session was made with has crashed', async () => {
    const rig = await inLab();
    await rig.open(BUNDLE.feed);
    rig.phone.faults.tieSessionToApp();
    rig.phone.faults.crashApp();
    await rig.must('launch_app', { app: BUNDLE.feed });
    rig.phone.faults.crashApp();
    expect((await rig.must('elements')).text).toContain(`app=${BUNDLE.home}`);
  });

  test('is pinched and turned', async () => {
    const rig = await inLab();
    await rig.call('swipe', { pinch: 2 });
    await rig.must('press', { name: 'landscape' });
    expect(rig.phone.inputs().slice(-2)).toMatchObject([
      { path: '/actions', body: { actions: [{ id: 'finger1' }, { id: 'finger2' }] } },
      { path: '/orientation' },
    ]);
  });
});

test('the apps are listed where Appium has the phone’s cable, and a launch by name works either way', async () => {
  const rig = await inLab();
  expect((await rig.call('apps')).refusal).toMatchObject({
    error: 'not_supported',
    message: expect.stringContaining('could not list the apps'),
  });
  await rig.must('launch_app', { app: 'Messages' });

  const { phone } = rig;
  const udid = /[\da-f-]{36}/.exec(rig.owner.phones()[0]?.lease?.phone ?? '')![0];
  const cable = await startUsbmuxd(appium().usbmuxd, {
    udid,
    name: 'Lab',
    apps: appRecordsOf(phone),
    phone,
    runsWda: () => false,
  });
  onTestFinished(cable.close);
  const { text } = await rig.must('apps');
  expect(text.split(`${BUNDLE.shop} "Shop"`)).toHaveLength(2);
  expect(text).not.toContain(BUNDLE.wallet);
  await rig.must('launch_app', { app: 'Shop' });
  expect([phone.frontApp(), rig.paths()]).toEqual([BUNDLE.shop, ['/wda/apps/launch', '/wda/apps/launch']]);
});

describe('the live check', () => {
  test('fails at once while the lab gives no phone, and holds on one that it had to wait for', async () => {
    const rig = await inLab({}, { isBusy: true });
    const { liveChecks, phoneSetup } = rig.owner;
    const check = async (meanwhile: () => unknown) => {
      const running = liveChecks.run('lab');
      await expect.poll(rig.condition).toBe('queued');
      expect(liveChecks.view()?.findings).toEqual([]);
      await meanwhile();
      await running;
      return liveChecks.view()?.findings ?? [];
    };
    expect((await check(() => phoneSetup.stop('lab')))[0]).toMatchObject({ id: 'ready', result: 'failed' });
    const others = (await check(rig.offer)).filter(({ result }) => result !== 'held');
    expect(others.map(({ id, result }) => `${id} ${result}`)).toEqual([
      'stream skipped',
      'stillness skipped',
      'rate skipped',
      'wifi skipped',
      'window skipped',
      'keys skipped',
    ]);
    expect(liveChecks.report()).toContain('- A phone through Appium, iOS 17.5\n');
  });

  test('takes a lab’s name for its first phone, and blames no later step for a refused login', async () => {
    const home = testFolder();
    const grid = await startStandInGrid(appium().url, { phones: [], login: LOGIN });
    onTestFinished(grid.close);
    writeFileSync(join(home, 'config.toml'), stringify({ instances: { lab: { appium: grid.url, count: 2 } } }));
    const { code, stdout } = await runCli(home, ['doctor', '--live', '--instance', 'lab', '--json']);
    expect([code, JSON.parse(stdout).findings[0]]).toMatchObject([
      1,
      { id: 'ready', result: 'failed', detail: expect.stringContaining('HTTP 401') },
    ]);
  });
});

describe('what Appium cannot do', () => {
  test('is refused with its reason, and takes no phone', async () => {
    const rig = await inLab({}, { env: { IOS_MCP_SECRET_LOGIN: 'Marzipan' } });
    for (const [tool, args, reason] of [
      ['logs', {}, 'in batches'],
      ['clipboard', { action: 'get' }, 'only to the app in front'],
      ['type_secret', { secret_ref: 'login' }, 'may log what is typed'],
    ] as const)
      expect((await rig.call(tool, args)).refusal).toMatchObject({
        error: 'not_supported',
        message: expect.stringContaining(reason),
      });
    expect(rig.grid.asked).toEqual([]);
  });

  test('includes a character that it would press as Return, past the gate', async () => {
    const rig = await inLab();
    await rig.open(BUNDLE.messages, 'Dana');
    expect((await rig.call('type', { ...byId('composer'), text: 'Hi\ue007' })).refusal.error).toBe('not_supported');
    expect([rig.phone.ledger, rig.typed()]).toEqual([[], []]);
  });

  test.each([
    ['does not know', 200, '{"value":{}}', 'app_not_allowed'],
    ['is not offered', 404, '{"value":{"error":"unknown method","message":"No activeAppInfo"}}', 'not_supported'],
  ])('leaves input refused where the front app %s', async (_how, status, body, error) => {
    const rig = await inLab();
    rig.grid.rewrite = (request, answer) =>
      request.includes('activeAppInfo')
        ? { status, body }
        : { ...answer, body: answer.body.replace(/bundleId=/, 'other=') };
    expect((await rig.call('tap_element', AIRPLANE)).refusal).toMatchObject({ error, sent: false });
    expect(rig.paths()).toEqual([]);
  });

  const message = 'Unable to execute request for an existing session: Failed to execute request (POST http://node)';
  test.each([
    ['a proxy answers in its place', 504, '<html>'],
    ['Selenium Grid loses its connection', 500, JSON.stringify({ value: { error: 'unknown error', message } })],
  ])('leaves a tap unknown, and recalls it, when %s', async (_how, status, body) => {
    const rig = await inLab();
    rig.grid.rewrite = (request, answer) => (request.includes('mobile: tap') ? { status, body } : answer);
    expect((await rig.call('tap_element', AIRPLANE)).outcome).toBe('unknown');
    expect([rig.paths(), rig.condition()]).toEqual([['/wda/tap'], 'idle']);
  });
});
