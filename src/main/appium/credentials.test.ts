import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectOverHttp, runCli, startServe } from '../../../testing/cli.ts';
import { startStandInGrid } from '../../../testing/stand-ins/grid.ts';
import { KEY, LOGIN, useLab } from '../../../testing/test-lab.ts';
import { BUNDLE, byId, testFolder } from '../../../testing/test-rig.ts';
import { startPracticePhone } from '../practice/practice-phone.ts';

const { appium, inLab } = useLab();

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
    const home = testFolder();
    const [key, cert] = [join(home, 'key.pem'), join(home, 'cert.pem')];
    const request =
      'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=lab -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...request.split(' '), '-keyout', key, '-out', cert], { stdio: 'ignore' });
    const phones = await Promise.all(
      [0, 1].map(() => startPracticePhone({ scale: 2, latency: { animationMs: 0, inputMs: 400 } })),
    );
    const tls = { key: readFileSync(key), cert: readFileSync(cert) };
    const grid = await startStandInGrid(appium().url, { phones, login: LOGIN, tls });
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
  const { code, stderr } = await runCli(testFolder(), [
    'serve',
    '--appium',
    appium().url,
    '--capabilities',
    `{accessKey: ${KEY}}`,
  ]);
  expect([code, stderr]).toEqual([1, expect.stringContaining('as a JSON object')]);
  expect(stderr).not.toContain(KEY);
});

test('`serve --appium` logs in, drives a phone, keeps the login from agents, and gives the phone back at exit', async () => {
  const [home, phone] = [testFolder(), await startPracticePhone({ scale: 2 })];
  const grid = await startStandInGrid(appium().url, { phones: [phone], login: LOGIN });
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
