import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from './free-port.ts';

const MODULES = fileURLToPath(new URL('../node_modules/', import.meta.url));
/** It takes seconds, but over a minute from a cold disk. */
const START_MS = 170_000;
const READY = 'listener started';

/** What makes Appium drive this practice phone. It opens no session without a UDID and a version. */
export const capabilitiesFor = ({ wdaUrl }: { wdaUrl: string }) => ({
  'appium:webDriverAgentUrl': wdaUrl,
  'appium:udid': randomUUID(),
  'appium:platformVersion': '17.5',
});

/** The real Appium server with its XCUITest driver, on a free loopback port. */
export async function startAppium(args: string[] = []) {
  const home = mkdtempSync(join(tmpdir(), 'tapwarden-appium-'));
  const usbmuxd = join(home, 'usbmuxd');
  const port = await freePort();
  const child = spawn(
    process.execPath,
    [join(MODULES, 'appium/index.js'), '--address', '127.0.0.1', '--port', `${port}`, '--log-no-colors', ...args],
    // Without a usbmuxd of its own it would ask this computer's for real phones.
    { env: { ...process.env, APPIUM_HOME: homeWithDriver(home), USBMUXD_SOCKET_ADDRESS: `unix:${usbmuxd}` } },
  );
  let log = '';
  const listening = new Promise<void>((resolve) => {
    const hear = (text: string) => {
      log += text;
      if (log.slice(-text.length - READY.length).includes(READY)) resolve();
    };
    for (const stream of [child.stdout, child.stderr]) stream.setEncoding('utf8').on('data', hear);
  });
  const exited = once(child, 'close');
  const close = async () => {
    child.kill('SIGKILL');
    await exited;
    rmSync(home, { recursive: true, force: true });
  };
  const failure = await Promise.race([
    listening,
    exited.then(([code, signal]) => `it ended with ${code ?? signal}`),
    new Promise<string>((resolve) => setTimeout(resolve, START_MS, 'it took too long').unref()),
  ]);
  if (failure) {
    await close();
    throw new Error(`Appium did not start, as ${failure}:\n${log}`);
  }
  return {
    url: `http://127.0.0.1:${port}`,
    /** Where it looks for usbmuxd. Nothing listens there unless a test does. */
    usbmuxd,
    log: () => log,
    close,
  };
}

export type Appium = Awaited<ReturnType<typeof startAppium>>;

/** Appium finds its drivers by searching its home, which for this checkout would take long and leave a cache behind. */
function homeWithDriver(home: string) {
  const folder = join(home, 'node_modules');
  mkdirSync(folder);
  symlinkSync(join(MODULES, 'appium-xcuitest-driver'), join(folder, 'appium-xcuitest-driver'));
  writeFileSync(join(home, 'package.json'), '{"devDependencies":{"appium-xcuitest-driver":"*"}}');
  return home;
}
