import { appiumDriver } from '../appium/driver.ts';
import { findCabled, findSimulator } from '../device/discovery.ts';
import type { LaunchOptions } from '../device/launcher.ts';
import { Runner } from '../device/runner.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import { atAddress, type WdaPhone, wdaDriver } from '../wda/driver.ts';
import { statusAt } from '../wda/status.ts';
import { DEFAULT_PHONE, type OpenPhone, type PhoneSpec } from './phones.ts';
import { openPracticePhone } from './practice.ts';

/** WDA's default. An address that the owner gave may be a forwarded one. */
const STREAM_PORT = 9100;

export interface OpeningOptions {
  commandTimeoutMs: () => number;
  secrets: Pick<SecretStore, 'get'>;
  launch(): LaunchOptions;
}

/** Chooses the phone's driver. */
export async function openPhone(spec: PhoneSpec, options: OpeningOptions): Promise<OpenPhone> {
  const { wda, mjpeg, appium, udid, recording } = spec;
  const overWda = (
    phone: WdaPhone,
    kind: () => string,
    streamPort: () => number | undefined,
  ): Omit<OpenPhone, 'title'> => ({
    simulated: false,
    driver: wdaDriver(phone, options.commandTimeoutMs),
    describe: async () => withIos(kind(), (await statusAt(phone.wda))?.os?.version),
    streamOnWifi: async () => {
      const host = (await statusAt(phone.wda))?.ios?.ip;
      return host === undefined ? undefined : { host, port: streamPort() || STREAM_PORT };
    },
  });
  if (appium) return openLabPhone({ ...spec, appium }, options);
  if (wda)
    return {
      title: titleOf(spec, wda),
      ...overWda(
        atAddress({ wda, mjpeg }),
        () => 'WebDriverAgent at an address',
        () => undefined,
      ),
    };
  if (!udid) return openPracticePhone(recording, options.commandTimeoutMs);
  // A saved phone may be plugged in later. A UDID that was just typed is more likely mistyped.
  const title = spec.instance ? (spec.title ?? spec.name) : await nameOfDevice(udid);
  const runner = new Runner(udid, options.launch);
  const reached = {
    wda: runner.wire('wda'),
    mjpeg: runner.wire('mjpeg'),
    inventory: runner.inventory,
    supervisor: runner,
  };
  const kind = (): string => (runner.isSimulator ? 'A simulator' : 'An iPhone, by cable');
  return { title, ...overWda(reached, kind, () => runner.streamPort), control: runner, close: () => runner.stop() };
}

function openLabPhone(spec: PhoneSpec & { appium: string }, { secrets, commandTimeoutMs }: OpeningOptions): OpenPhone {
  const driver = appiumDriver(spec, secrets, commandTimeoutMs);
  return {
    title: titleOf(spec, spec.appium),
    simulated: false,
    driver,
    describe: async () => withIos('A phone through Appium', driver.lease.session?.iosVersion),
    control: {
      // A failure shows as the phone's condition.
      start: () => void driver.lease.take().catch(() => undefined),
      stop: () => driver.lease.giveBack('the owner said so'),
    },
  };
}

/** Only the digits, since the version is the server's text. */
function withIos(kind: string, version = ''): string {
  return `${kind}, iOS ${/^[\d.]+/.exec(version)?.[0] ?? 'unknown'}`;
}

function titleOf({ title, name }: PhoneSpec, address: string): string {
  return title ?? (name === DEFAULT_PHONE ? `Phone at ${new URL(address).host}` : name);
}

async function nameOfDevice(udid: string): Promise<string> {
  const handset = (await findCabled(udid)) ?? (await findSimulator(udid));
  if (handset) return handset.found.name;
  throw new Error(`No simulator or plugged-in iPhone has the UDID ${udid}. \`tapwarden devices\` lists them.`);
}
