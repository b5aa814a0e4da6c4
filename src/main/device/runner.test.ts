import { execFile } from 'node:child_process';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { describe, expect, onTestFinished, test } from 'vitest';
import { CLI, connectOverHttp, runCli, startCli, startServe } from '../../../testing/cli.ts';
import { BUNDLE, temporaryFolder } from '../../../testing/rig.ts';
import { IPHONE, type Launch, SIMULATOR, startStandInMac } from '../../../testing/stand-ins/mac.ts';
import { knownFaultIn } from './launch-faults.ts';

const PATIENTLY = { timeout: 40_000, interval: 200 };
/** Each test starts several processes, and the first does so from a cold disk, beside Appium. */
const SLOW = { timeout: 150_000 };
const NO_TEAM = 'error: Signing for "WebDriverAgentRunner" requires a development team. Ask owner@example.com.';

async function mac(launch?: Launch) {
  const standIn = await startStandInMac(launch);
  const home = temporaryFolder();
  const stops: (() => unknown)[] = [];
  onTestFinished(async () => {
    for (const stop of stops) await stop();
    await standIn.close();
    rmSync(home, { recursive: true, force: true });
  });
  async function serve(args: string[], env: object = {}) {
    const host = await startServe(home, args, { env: { ...standIn.env, ...env } });
    stops.push(host.stop);
    const agent = await connectOverHttp(home);
    const status = async (instance?: string) => JSON.parse((await agent.call('status', { instance })).text);
    const reaches = (expected: object, instance?: string) =>
      expect.poll(() => status(instance), PATIENTLY).toMatchObject(expected);
    return { ...host, ...agent, status, reaches };
  }
  const run = (args: string[], env: object = {}) => runCli(home, args, { env: { ...standIn.env, ...env } });
  const isLeftClean = () => expect.poll(standIn.running, PATIENTLY).toEqual([]);
  return { ...standIn, home, serve, run, isLeftClean };
}

describe('a simulator', SLOW, () => {
  test('is booted, launched, driven and shut down again, and Xcode’s test logs do not stay', async () => {
    const { serve, home, phone, calls, launches, isLeftClean } = await mac();
    const build = join(home, 'builds', SIMULATOR.udid);
    const testLogs = join(build, 'Logs', 'Test');
    for (const left of [join(testLogs, 'Crashed.xcresult'), join(build, 'Build')]) mkdirSync(left, { recursive: true });
    const host = await serve(['--device', SIMULATOR.udid.toLowerCase()], { IOS_MCP_SECRET_PIN: 'hunter2-hunter2' });
    await host.reaches({ drivable: true, device: { title: 'iPhone 16', simulated: false } });
    await host.must('launch_app', { app: 'shop' });
    expect(phone.frontApp()).toBe(BUNDLE.shop);
    expect((await host.call('apps', { query: 'sho' })).text).toContain('com.example.shop "Shop"');
    await expect
      .poll(async () => (await host.call('logs', { limit: 1 })).text, PATIENTLY)
      .toMatch(/\n-[\d.]+s com\.example\.shop error "\[com\.example\.shop:net\] timed out"$/);

    expect(launches()).toMatchObject([
      { args: expect.arrayContaining([`id=${SIMULATOR.udid}`]), env: { USE_IP: '127.0.0.1' } },
    ]);
    const args = launches()[0]?.args ?? [];
    const project = join(args[args.indexOf('-project') + 1] ?? '', '..');
    const source = (file: string) => readFileSync(join(project, file), 'utf8');
    expect(project).toBe(join(home, 'builds', 'wda-17.3.2'));
    expect(source('WebDriverAgentLib/Routing/FBWebServer.m')).toMatch(/Broadcaster\.interface = .*bindingIPAddress/);
    expect(source('LICENSE')).toMatch(/BSD|Apache/);
    expect(JSON.stringify(calls())).not.toContain('hunter2');
    expect(readdirSync(testLogs)).toEqual([`Test-${launches()[0]?.pid}.xcresult`]);
    const { code, stderr } = await host.stop();
    expect([existsSync(testLogs), existsSync(join(build, 'Build'))]).toEqual([false, true]);
    expect(code).toBe(0);
    expect(stderr).toMatch(/Booting the simulator.+Building WebDriverAgent.+Installing.+WebDriverAgent is running/s);
    expect(stderr).not.toMatch(/dbug|info /);
    const simctl = calls().flatMap(({ args }) => (args?.[0] === 'simctl' ? args[1] : []));
    expect(simctl).toEqual(expect.arrayContaining(['boot', 'bootstatus', 'shutdown']));
    await isLeftClean();
  });

  test('is waited for by `flow run`, which installs the build under test for the owner alone', async () => {
    const { run, home, phone, calls, isLeftClean } = await mac();
    const file = join(home, 'open.yaml');
    writeFileSync(file, 'version: 1\nname: Open\nsteps:\n  - launch_app: { app: Settings }\n');
    const build = join(home, 'My Shop.app');
    const install = (...flags: string[]) => run(['flow', 'run', file, '--install', build, ...flags]);
    const failure = (words: string) => ({ code: 2, stdout: expect.stringContaining(words) });
    expect(await install('--device', SIMULATOR.udid)).toMatchObject(failure('does not exist'));
    mkdirSync(build);
    const token = (await run(['key', 'add', 'bot'])).stdout.trim();
    expect(await install('--device', SIMULATOR.udid, '--key', token)).toMatchObject(failure('for the owner'));
    expect(await install('--practice')).toMatchObject(failure('UDID'));
    expect(calls()).toEqual([]);
    expect(await install('--device', SIMULATOR.udid)).toMatchObject({ code: 0 });
    const simctl = calls().filter(({ args }) => ['bootstatus', 'install'].includes(args?.[1] ?? ''));
    expect(simctl.map(({ args }) => args.slice(1))).toEqual([
      ['bootstatus', SIMULATOR.udid],
      ['install', SIMULATOR.udid, build],
    ]);
    expect(phone.frontApp()).toBe(BUNDLE.settings);
    await isLeftClean();
  });

  test('is shut down when `flow run` is interrupted, and left alone when the run is for another phone', async () => {
    const { run, env, home, calls, running, isLeftClean } = await mac('endless');
    const file = join(home, 'open.yaml');
    writeFileSync(file, 'version: 1\nname: Open\nsteps:\n  - launch_app: { app: Settings }\n');
    writeFileSync(join(home, 'config.toml'), `[instances.sim]\nudid = "${SIMULATOR.udid}"`);
    expect([(await run(['flow', 'run', file, '--practice'])).code, calls()]).toEqual([0, []]);

    const flow = startCli(home, ['flow', 'run', file], { env });
    await expect.poll(() => running().map(({ tool }) => tool), PATIENTLY).toContain('xcodebuild');
    expect((await flow.stop('SIGINT')).code).toBe(130);
    expect(calls().map(({ args }) => args?.[1])).toContain('shutdown');
    await isLeftClean();
  });
});

describe('an iPhone', SLOW, () => {
  test('is signed for, reached by cable though it syncs over Wi-Fi and with no host port, and followed through an unplug and a replug', async () => {
    const { serve, phone, usbmuxd, launches, running, isLeftClean } = await mac();
    usbmuxd.state.syncsOverWifi = true;
    const host = await serve(['--device', IPHONE.udid], { IOS_MCP_SIGNING__TEAM: 'abcde12345' });
    await host.reaches({ drivable: true, device: { title: IPHONE.name } });
    expect(launches()[0]?.args).toEqual(
      expect.arrayContaining(['DEVELOPMENT_TEAM=ABCDE12345', 'PRODUCT_BUNDLE_IDENTIFIER=dev.tapwarden.wda.abcde12345']),
    );
    await host.must('launch_app', { app: 'Feed' });
    if (process.platform === 'linux') expect(listeningSockets(host.child.pid!)).toBe(1);
    await expect
      .poll(async () => {
        phone.log('over the cable');
        return (await host.call('logs')).text;
      }, PATIENTLY)
      .toContain('com.example.feed notice "over the cable"');

    usbmuxd.unplug();
    await host.reaches({ drivable: false, state: 'unplugged', next_step: expect.stringContaining('Plug it in') });
    expect((await host.call('press', { name: 'home' })).refusal).toMatchObject({
      error: 'not_drivable',
      state: 'unplugged',
      sent: false,
    });
    expect(phone.frontApp()).toBe(BUNDLE.feed);
    await expect.poll(running, PATIENTLY).toEqual([]);

    usbmuxd.state.plugged = true;
    await host.says('The cable is back. Tapwarden launches in 2 s.');
    await host.reaches({ drivable: true });
    await host.must('press', { name: 'home' });
    expect(launches()).toHaveLength(2);
    await host.stop();
    await isLeftClean();
  });

  test('that cannot be signed for gets the remedy, and no second try', async () => {
    const { serve, launches } = await mac({ fails: NO_TEAM });
    const host = await serve(['--device', IPHONE.udid]);
    await host.reaches({
      state: 'stopped',
      next_step: expect.stringMatching(/^Signing failed.*signing\.team.*press Start/),
    });
    await host.says('requires a development team');
    expect((await host.call('elements')).refusal).toMatchObject({ error: 'not_drivable', state: 'stopped' });
    expect(host.transcript.join() + host.output.stderr).not.toContain('owner@example.com');
    expect(launches()).toHaveLength(1);
  });

  test('whose launch resolves empty is not called ready, and is tried again less and less often', async () => {
    const { serve, launches } = await mac('empty');
    const host = await serve(['--device', IPHONE.udid]);
    await host.says('Xcode finished without starting WebDriverAgent. Tapwarden tries again in 2 s.');
    await host.says('Tapwarden tries again in 15 s.');
    expect(await host.status()).toMatchObject({ drivable: false, state: 'stopped' });
    expect(launches()).toHaveLength(2);
  });

  test('whose runner dies gets a new one, and one that only hangs does not', async () => {
    const { serve, launches, phone } = await mac();
    const host = await serve(['--device', IPHONE.udid], { IOS_MCP_TIMING__COMMAND_TIMEOUT_S: '1' });
    await host.reaches({ drivable: true });
    phone.faults.hang();
    expect((await host.call('elements')).refusal).toMatchObject({ error: 'timeout', state: 'slow' });
    expect(launches()).toHaveLength(1);
    phone.faults.release();
    process.kill(launches()[0]!.pid);
    await host.says('WebDriverAgent has stopped');
    await host.reaches({ drivable: true });
    expect(launches()).toHaveLength(2);
  });

  test.each(['SIGTERM', 'SIGKILL'] as const)('says that it is building, and %s leaves no process', async (signal) => {
    const { serve, running, isLeftClean } = await mac('endless');
    const host = await serve(['--device', IPHONE.udid]);
    await expect.poll(() => running().map(({ tool }) => tool), PATIENTLY).toEqual(['xcodebuild', 'helper']);
    expect((await host.call('tap', { x: 9, y: 9 })).refusal).toMatchObject({
      error: 'not_drivable',
      state: 'building',
      sent: false,
    });
    await host.stop(signal);
    await isLeftClean();
  });

  test('that already runs WebDriverAgent is attached to, and a saved simulator that is gone is not called unplugged', async () => {
    const { serve, home, startWdaByHand, launches } = await mac();
    writeFileSync(join(home, 'config.toml'), `[instances.sim]\nudid = "${SIMULATOR.udid.replace('5', '6')}"`);
    startWdaByHand();
    const host = await serve(['--device', IPHONE.udid]);
    await host.reaches({ drivable: true });
    await host.reaches({ state: 'stopped', next_step: expect.stringContaining('does not list') }, 'sim');
    expect(launches()).toEqual([]);
  });

  test('is never chosen for being plugged in, nor in place of a mistyped one', async () => {
    const { serve, run, calls, phone, launches } = await mac();
    const mistyped = await run(['serve', '--port', '0', '--device', '00008130-FFFF']);
    expect(mistyped).toMatchObject({ code: 1, stderr: expect.stringContaining('`tapwarden devices` lists them') });
    const before = calls().length;
    await (await serve([])).reaches({ drivable: true, device: { simulated: true } });
    expect([calls().length, launches(), phone.received]).toEqual([before, [], []]);
  });
});

describe('the command line', () => {
  test('`devices` lists the iPhone once, then the simulator', async () => {
    const { stdout } = await (await mac()).run(['devices']);
    expect(
      stdout
        .trim()
        .split('\n')
        .map((line) => line.replace(/ +/g, ' ')),
    ).toEqual([
      `${IPHONE.udid} "Test iPhone" (iOS 17.5 iPhone, plugged in)`,
      `${SIMULATOR.udid} "iPhone 16" (iOS 17.5 simulator)`,
    ]);
  });

  test('`devices` finds the iPhone when Tapwarden lies under a package.json that has no name', async () => {
    const { env, home } = await mac();
    const [project, copy] = [join(CLI[0]!, '..', '..'), join(home, 'tapwarden')];
    writeFileSync(join(home, 'package.json'), '{}');
    for (const part of ['bin', 'out/main', 'package.json'])
      cpSync(join(project, part), join(copy, part), { recursive: true });
    symlinkSync(join(project, 'node_modules'), join(copy, 'node_modules'));
    const { stdout } = await promisify(execFile)(process.execPath, [join(copy, 'bin/tapwarden.js'), 'devices'], {
      env: { ...process.env, ...env, IOS_MCP_HOME: home },
    });
    expect(stdout).toContain('iPhone, plugged in');
  });

  test('`doctor` gives a remedy for each failed check, and passes once they are mended', async () => {
    const { run, home, pretend, usbmuxd, phone, launches } = await mac();
    const config = (text: string) => writeFileSync(join(home, 'config.toml'), `[mcp]\nport = 0\n${text}`);
    pretend('good', 'disabled');
    usbmuxd.state.trusted = false;
    config('[signing]\nbundle_id = "com.facebook.wda"\n[instances.lost]\nudid = "00008130-FFFF"');
    const sick = await run(['doctor']);
    expect(sick.code).toBe(1);
    expect([...sick.stdout.matchAll(/FAILED +([^:\n]+).*\n {11}\S/g)].map(([, title]) => title)).toEqual([
      'Saved phone “lost”',
      'Trusts this computer',
      'Developer Mode',
      'Signing team',
      'Bundle id of your own',
    ]);
    pretend('good');
    usbmuxd.state.trusted = true;
    config(`[signing]\nteam = "ABCDE12345"\n[instances.near]\nwda = "${phone.wdaUrl}"`);
    expect(await run(['doctor'])).toMatchObject({ code: 0, stdout: expect.stringContaining('by hand  UI Automation') });
    expect(launches()).toEqual([]);
  });
});

test.each([
  ['error: Failed to register bundle identifier: it is not available.\nerror: No profiles for it', 'signing.bundle_id'],
  ['This provisioning profile has expired.', '7 days'],
  ['its profile has not been explicitly trusted by the user', 'VPN & Device Management'],
  ['The maximum number of apps for free development profiles has been reached.', '3 apps'],
  ['error: iOS 18.2 is not installed.', 'Components'],
  ['error: Developer Mode disabled', 'Developer Mode'],
  ['Timed out while enabling automation mode.', 'Enable UI Automation'],
  ['Unlock Test iPhone to Continue', 'Unlock'],
  ['The developer disk image could not be mounted on this device.\nkAMDMobileImageMounterDeviceLocked', 'Unlock'],
  ['Unable to mount developer disk image: Development cannot be enabled while your device is locked.', 'Unlock'],
  ['Unable to launch it because the device was not, or could not be, unlocked', 'Unlock'],
  ['Test iPhone may need to be unlocked to recover from previously reported preparation errors', 'Unlock'],
  ['The developer disk image could not be mounted on this device.', 'Components'],
  ['The tunnel connection failed while the system tried to connect', 'VPN'],
])('Xcode’s “%s” gets its own remedy', (output, remedy) => {
  expect(knownFaultIn(output.split('\n'))?.remedy).toContain(remedy);
});

function listeningSockets(pid: number) {
  const listening = ['tcp', 'tcp6']
    .flatMap((table) => readFileSync(`/proc/${pid}/net/${table}`, 'utf8').split('\n'))
    .map((line) => line.trim().split(/\s+/))
    .flatMap((columns) => (columns[3] === '0A' ? `socket:[${columns[9]}]` : []));
  const target = (fd: string) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return 'closed since';
    }
  };
  return readdirSync(`/proc/${pid}/fd`).filter((fd) => listening.includes(target(fd))).length;
}
