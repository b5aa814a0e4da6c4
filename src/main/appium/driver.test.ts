import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stringify } from 'smol-toml';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { type Appium, startAppium } from '../../../testing/appium.ts';
import { connectOverHttp, runCli, startServe } from '../../../testing/cli.ts';
import { SEND, SENT } from '../../../testing/drafted-message.ts';
import { type RigOptions, temporaryFolder } from '../../../testing/rig.ts';
import { startStandInGrid } from '../../../testing/stand-ins/grid.ts';
import { appRecordsOf, startUsbmuxd } from '../../../testing/stand-ins/usbmuxd.ts';
import { BUNDLE, byId, rigIn, rowIn } from '../../../testing/test-rig.ts';
import type { Instance } from '../config/instances.ts';
import { startPracticePhone } from '../practice/practice-phone.ts';

const AIRPLANE = byId('airplane_mode');
const KEY = 'k3y-0f-the-l4b';
const LOGIN = `tester:${KEY}`;

let appium: Appium;
beforeAll(async () => {
  appium = await startAppium();
});
afterAll(() => appium.close());

/** A rig behind a grid whose one slot is the rig's phone, or is empty until `offer` is called. */
async function inLab(
  instance: Instance = {},
  {
    isBusy = false,
    isSelenium,
    login,
    ...options
  }: RigOptions & { isBusy?: boolean; isSelenium?: boolean; login?: string } = {},
) {
  const phones: { wdaUrl: string }[] = [];
  const grid = await startStandInGrid(appium.url, { phones, login, isSelenium });
  onTestFinished(grid.close);
  const rig = await rigIn(BUNDLE.settings, [], {
    phone: { scale: 2 },
    ...options,
    lab: () => ({ appium: grid.url, ...instance }),
  });
  const offer = () => phones.push(rig.phone);
  if (!isBusy) offer();
  return { ...rig, grid, offer, condition: () => rig.owner.phones()[0]?.condition };
}

async function withDraft(instance: Instance) {
  const rig = await inLab(instance);
  await rig.open(BUNDLE.messages, 'Dana');
  const { text, snapshot } = await rig.must('type', { ...byId('composer'), text: 'Running late' });
  expect((await rig.call('tap_element', SEND)).refusal.error).toBe('action_requires_approval');
  return { ...rig, seen: { snapshot, element: rowIn(text, 'id=composer').index } };
}

function emptyHome() {
  const home = temporaryFolder();
  onTestFinished(() => rmSync(home, { recursive: true }));
  return home;
}

describe('a lab’s phone', () => {
  test('is taken by the first call that needs it, and given back when idle', async () => {
    const rig = await inLab({ idle_s: 0.5, capabilities: { 'appium:platformVersion': '18.2' } }, { stream: true });
    expect(JSON.parse((await rig.must('status')).text)).toMatchObject({ drivable: true, state: 'idle' });
    expect(rig.grid.asked).toEqual([]);
    await rig.must('tap_element', AIRPLANE);
    expect(rig.grid.asked).toEqual([
      { platformName: 'iOS', 'appium:automationName': 'XCUITest', 'appium:platformVersion': '18.2' },
    ]);
    expect(rig.phone.streamRate()).toBeGreaterThan(0);
    await expect.poll(() => [rig.grid.held(), rig.condition(), rig.phone.streamRate()]).toEqual([0, 'idle', 0]);
    expect(rig.entries().flatMap(({ tool, summary }) => (tool === 'lease' ? summary : []))).toEqual([
      expect.stringMatching(/^Took a phone from the lab: .*iOS 17\.5/),
      'Let go of the lab’s phone: it was idle',
    ]);
  });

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

  test('is kept through an approval that outlasts both idle limits', async () => {
    const rig = await withDraft({ idle_s: 1, capabilities: { 'appium:newCommandTimeout': 2 } });
    await delay(3000);
    await rig.approve();
    await rig.must('tap_element', SEND);
    expect([rig.phone.ledger, rig.grid.asked.length]).toEqual([SENT, 1]);
  });

  test.each(['is lost', 'is given back and taken again'])('voids a yes and a snapshot once it %s', async (how) => {
    const rig = await withDraft({});
    await rig.approve();
    if (how === 'is lost') {
      rig.phone.faults.evictSession();
      expect((await rig.call('tap_element', SEND)).refusal).toMatchObject({ error: 'not_drivable', sent: false });
    } else {
      await rig.owner.phoneSetup.stop('lab');
      rig.owner.phoneSetup.start('lab');
    }
    expect(rig.owner.approvals()).toEqual([]);
    expect((await rig.call('tap_element', SEND)).refusal).toMatchObject({ status: 'unanswered' });
    expect((await rig.call('tap_element', rig.seen)).refusal.error).toBe('element_stale');
    expect([rig.phone.ledger, rig.grid.asked.length]).toEqual([[], 2]);
  });

  test('leaves no card behind if it goes just before one is raised', async () => {
    const rig = await inLab({}, { config: { policy: { confirm_all: true } } });
    rig.grid.rewrite = (request, answer) => {
      if (request.includes('/screenshot')) void rig.owner.phoneSetup.stop('lab');
      return answer;
    };
    expect((await rig.call('tap_element', AIRPLANE)).refusal).toMatchObject({ error: 'not_drivable', sent: false });
    expect(rig.owner.approvals()).toEqual([]);
    rig.grid.rewrite = (_request, answer) => answer;
    expect((await rig.call('tap_element', AIRPLANE)).refusal.status).toBe('unanswered');
    expect(rig.grid.asked).toHaveLength(2);
  });

  test('is never swapped for another in the middle of a batch', async () => {
    const rig = await inLab({}, { config: { timing: { settle_ms: 3000 } } });
    const steps = [{ wait_for: { text: 'Airplane Mode', absent: true, timeout_s: 20 } }, { press: { name: 'home' } }];
    const batch = rig.call('run_steps', { steps });
    await expect.poll(rig.phone.treeReads).toBeGreaterThan(0);
    await rig.owner.phoneSetup.stop('lab');
    rig.phone.open(BUNDLE.messages);
    rig.owner.phoneSetup.start('lab');
    expect((await batch).refusal).toMatchObject({ error: 'not_drivable', sent: false });
    expect(rig.paths()).toEqual([]);
  });
});

describe('a grid’s queue', () => {
  const config = { timing: { call_limit_s: 1 }, policy: { max_consecutive_failures: 1 } };

  test('is a state of its own, keeps its place between calls, and is no failure', async () => {
    const rig = await inLab({}, { isBusy: true, config });
    for (let calls = 0; calls < 2; calls++)
      expect((await rig.call('tap_element', AIRPLANE)).refusal).toMatchObject({ state: 'queued', sent: false });
    expect(JSON.parse((await rig.must('status')).text)).toMatchObject({ drivable: false, state: 'queued', halt: null });
    rig.offer();
    await expect.poll(rig.condition).toBe('ready');
    expect([rig.grid.asked.length, rig.paths()]).toEqual([1, []]);
  });

  test.each([
    ['the owner', 'not_drivable'],
    ['a halt', 'session_halted'],
  ])('is left at once for %s, and a phone that comes later goes back', async (cause, error) => {
    const rig = await inLab({ idle_s: 0.3 }, { isBusy: true });
    // By name, so that the wait begins with the list of apps, whose failure is otherwise passed over.
    const launching = rig.call('launch_app', { app: 'Shop' });
    await expect.poll(() => rig.grid.asked).toHaveLength(1);
    if (cause === 'a halt') await rig.must('halt', { reason: 'Stop' });
    else await rig.owner.phoneSetup.stop('lab');
    expect((await launching).refusal).toMatchObject({ error, sent: false });
    await expect.poll(rig.condition).toBe('idle');
    rig.offer();
    await expect.poll(() => rig.phone.received.at(-1)?.method).toBe('DELETE');
    expect([rig.condition(), rig.paths()]).toEqual(['idle', []]);
  });

  test('of Selenium Grid loses the request itself, and can be joined again at once', async () => {
    const rig = await inLab({}, { isBusy: true, isSelenium: true });
    const { phoneSetup } = rig.owner;
    phoneSetup.start('lab');
    await expect.poll(() => rig.grid.queued).toBe(1);
    await phoneSetup.stop('lab');
    phoneSetup.start('lab');
    await expect.poll(() => [rig.grid.asked.length, rig.grid.queued, rig.condition()]).toEqual([2, 1, 'queued']);
    await phoneSetup.stop('lab');
    await expect.poll(() => [rig.grid.queued, rig.condition()]).toEqual([0, 'idle']);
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
  const cable = await startUsbmuxd(appium.usbmuxd, {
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
    const home = emptyHome();
    const grid = await startStandInGrid(appium.url, { phones: [], login: LOGIN });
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

describe('credentials', () => {
  const env = { IOS_MCP_SECRET_LAB_LOGIN: LOGIN };
  const credentials = 'lab-login';

  test('are neither typed nor listed, and a server that repeats them gets them nowhere', async () => {
    const rig = await inLab({ credentials, allow_secrets: true }, { env, login: LOGIN, window: false });
    for (const secret_ref of [credentials, 'LAB_login'])
      expect((await rig.call('type_secret', { ...byId('settings_search'), secret_ref })).refusal.error).toBe(
        'action_rejected_by_policy',
      );
    expect((await rig.call('type_secret', { secret_ref: '?' })).refusal.available).toEqual([]);
    const body = JSON.stringify({ value: { error: 'unknown error', message: `Bad ${KEY} in ${btoa(LOGIN)}` } });
    rig.grid.rewrite = () => ({ status: 500, body });
    expect((await rig.call('elements')).refusal.message).toContain('Bad [credentials] in [credentials]');
    await rig.owner.phoneSetup.stop('lab');
    expect((await rig.call('elements')).refusal.message).toContain('The lab gave no phone');
    const everything = JSON.stringify([rig.transcript, rig.entries(), rig.warnings, rig.owner.phones()]);
    expect([everything.includes(KEY), everything.includes(btoa(LOGIN)), rig.paths()]).toEqual([false, false, []]);
  });

  test('that are given among the capabilities are hidden too, when a grid quotes those', async () => {
    const rig = await inLab({ capabilities: { 'lab:options': { project: 'Checkout', accessKey: KEY } } });
    const message = `No node has {project: Checkout, accessKey: ${KEY}}`;
    rig.grid.rewrite = () => ({
      status: 500,
      body: JSON.stringify({ value: { error: 'session not created', message } }),
    });
    expect((await rig.call('elements')).refusal.message).toContain('{project: Checkout, accessKey: [credentials]}');
    expect(JSON.stringify([rig.transcript, rig.entries(), rig.warnings, rig.owner.phones()])).not.toContain(KEY);
  });

  test.each([
    [{}, 'are not stored'],
    [{ IOS_MCP_SECRET_LAB_LOGIN: KEY }, 'not written as user:key'],
    [{ IOS_MCP_SECRET_LAB_LOGIN: 'tester:wrong' }, 'refused access (HTTP 401)'],
  ])('that do not work are named: %j', async (given, cause) => {
    const rig = await inLab({ credentials }, { env: given, login: LOGIN });
    expect((await rig.call('elements')).refusal).toMatchObject({
      error: 'not_drivable',
      message: expect.stringContaining(cause),
    });
  });

  test('go over HTTPS only to a server whose certificate is trusted, and a suite is shared over the phones that come', async () => {
    const home = emptyHome();
    const [key, cert] = [join(home, 'key.pem'), join(home, 'cert.pem')];
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lab -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const phones = await Promise.all(
      [0, 1].map(() => startPracticePhone({ scale: 2, latency: { animationMs: 0, inputMs: 400 } })),
    );
    const tls = { key: readFileSync(key), cert: readFileSync(cert) };
    const grid = await startStandInGrid(appium.url, { phones, login: LOGIN, tls });
    onTestFinished(async () => void (await Promise.all([grid.close(), ...phones.map((phone) => phone.close())])));
    writeFileSync(
      join(home, 'config.toml'),
      stringify({ instances: { lab: { appium: grid.url, credentials, count: 3 } } }),
    );
    const flows = ['a', 'b', 'c', 'd'].map((name) => join(home, `${name}.yaml`));
    for (const file of flows)
      writeFileSync(
        file,
        `version: 1\nname: Open\nsteps:\n  - launch_app: { app: ${BUNDLE.settings}, fresh: true }\n  - press: { name: home }`,
      );

    const untrusted = await runCli(home, ['flow', 'run', flows[0]!, '--instance', 'lab-1'], { env });
    expect([untrusted.code, untrusted.stdout, grid.asked]).toEqual([
      2,
      expect.stringMatching(/self.signed certificate/),
      [],
    ]);

    const trusting = { ...env, NODE_EXTRA_CA_CERTS: cert };
    const doctor = await runCli(home, ['doctor', '--json'], {
      env: { ...trusting, USBMUXD_SOCKET_ADDRESS: join(home, 'none') },
    });
    expect(JSON.parse(doctor.stdout).tapwarden.at(-1)).toMatchObject({ title: 'Saved phone “lab”', result: 'passed' });
    expect(grid.asked).toEqual([]);

    const run = await runCli(home, ['flow', 'run', ...flows, '--json'], { env: trusting });
    expect(JSON.parse(run.stdout).map(({ status }: { status: string }) => status)).toEqual(Array(4).fill('passed'));
    expect(grid.asked).toHaveLength(3);
    expect(phones.map((phone) => phone.inputs().length > 0)).toEqual([true, true]);
    expect(grid.held()).toBe(0);
    const stored = readdirSync(home)
      .filter((name) => name.startsWith('audit'))
      .map((name) => readFileSync(join(home, name), 'latin1'));
    expect(JSON.stringify([untrusted, run, stored])).not.toContain(KEY);
  });
});

test('`--capabilities` that are no JSON are refused without being repeated', async () => {
  const { code, stderr } = await runCli(emptyHome(), [
    'serve',
    '--appium',
    appium.url,
    '--capabilities',
    `{accessKey: ${KEY}}`,
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('as a JSON object')]);
  expect(stderr).not.toContain(KEY);
});

test('`serve --appium` logs in, drives a phone, keeps the login from agents, and gives the phone back at exit', async () => {
  const [home, phone] = [emptyHome(), await startPracticePhone({ scale: 2 })];
  const grid = await startStandInGrid(appium.url, { phones: [phone], login: LOGIN });
  // The lab's own phone takes no secrets at all.
  const desk = await startPracticePhone({ scale: 2 });
  onTestFinished(async () => void (await Promise.all([grid.close(), phone.close(), desk.close()])));
  writeFileSync(join(home, 'config.toml'), stringify({ instances: { desk: { wda: desk.wdaUrl } } }));
  const serve = await startServe(
    home,
    ['--appium', grid.url, '--capabilities', '{"lab:team": "Checkout"}', '--credentials', 'lab-login'],
    { env: { IOS_MCP_SECRET_LAB_LOGIN: LOGIN } },
  );
  try {
    const agent = await connectOverHttp(home);
    await agent.must('launch_app', { app: BUNDLE.messages });
    const typing = await agent.call('type_secret', { secret_ref: 'lab-login', instance: 'desk' });
    expect(typing.refusal.error).toBe('action_rejected_by_policy');
    await agent.client.close();
  } finally {
    await serve.stop();
  }
  expect(grid.asked).toMatchObject([{ 'lab:team': 'Checkout' }]);
  expect([phone.frontApp(), phone.received.at(-1)?.method]).toEqual([BUNDLE.messages, 'DELETE']);
});
