import { once } from 'node:events';
import { statSync } from 'node:fs';
import { createServer } from 'node:net';
import type { Check, Survey } from '../../preload/contract/connect.ts';
import { checkServer } from '../appium/driver.ts';
import { homeFolder } from '../config/home.ts';
import { type Instance, phoneKey } from '../config/instances.ts';
import { type Settings, settingsSchema } from '../config/settings.ts';
import { check, survey } from '../device/checklist.ts';
import { messageOf } from '../refusal.ts';
import { Keychain } from '../secrets/keychain.ts';
import { SERVICE, SecretStore } from '../secrets/secret-store.ts';
import { statusAt } from '../wda/status.ts';
import { overTcp } from '../webdriver/wire.ts';
import { type HostOptions, settingsFor } from './host.ts';
import { checkStored } from './stored-checks.ts';

export interface Diagnosis extends Survey {
  tapwarden: Check[];
}

type Sources = Pick<HostOptions, 'config' | 'env'>;

/** A host that runs, and why it cannot be reached, if it cannot. */
type RunningHost = { fault?: string } | undefined;

/** Checks Tapwarden's own set-up and every saved phone, beside the survey of this computer. It launches nothing. */
export async function diagnose(sources: Sources, running: RunningHost): Promise<Diagnosis> {
  const { settings, secrets, settingsCheck } = checkSettings(sources);
  const home = homeFolder(sources.env);
  const found = await survey(settings.signing);
  const isPrivate = process.platform === 'win32' || (statSync(home).mode & 0o077) === 0;
  const own = await Promise.all([
    settingsCheck,
    check('Private state folder', isPrivate, 'Run `chmod 700` on it.', home),
    ...checkStored(home, settings),
    checkPort(settings.mcp.port, running),
    checkKeychain(),
    ...Object.entries(settings.instances).map(([name, address]) => checkSaved(name, address, found, secrets)),
  ]);
  return { tapwarden: own, ...found };
}

function checkSettings(sources: Sources): { settings: Settings; secrets: SecretStore; settingsCheck: Check } {
  try {
    const { values, environment, warnings, file } = settingsFor(sources);
    return {
      settings: values,
      secrets: new SecretStore(environment),
      settingsCheck: check('Settings', warnings.length === 0, warnings.join('\n'), file),
    };
  } catch (error) {
    return {
      settings: settingsSchema.parse({}),
      secrets: new SecretStore({}),
      settingsCheck: check('Settings', false, messageOf(error)),
    };
  }
}

async function checkPort(port: number, running: RunningHost): Promise<Check> {
  const remedy = 'Another program uses it. Set mcp.port, or start with --port.';
  if (running) return check('Endpoint', !running.fault, running.fault ?? remedy, 'Tapwarden is running');
  const server = createServer().listen(port, '127.0.0.1');
  const isFree = await once(server, 'listening').then(
    () => Boolean(server.close()),
    () => false,
  );
  return check('Endpoint', isFree, remedy, `port ${port}`);
}

async function checkKeychain(): Promise<Check> {
  try {
    await new Keychain().use((keytar) => keytar.getPassword(SERVICE, 'doctor'));
    return { title: 'Keychain', result: 'passed' };
  } catch {
    const remedy = 'Unlock or install the system keychain, or give secrets as IOS_MCP_SECRET_ variables.';
    return { title: 'Keychain', result: 'note', remedy };
  }
}

async function checkSaved(name: string, address: Instance, { devices }: Survey, secrets: SecretStore): Promise<Check> {
  const title = `Saved phone “${name}”`;
  const { appium } = address;
  if (appium) {
    const fault = await checkServer({ ...address, appium }, secrets);
    return check(title, !fault, fault ?? '', appium);
  }
  if (!address.wda) {
    const device = devices.find((each) => phoneKey(each) === phoneKey(address));
    const isThere = device !== undefined && (device.present || device.kind === 'simulator');
    return check(title, isThere, 'Plug it in, or correct its udid; `tapwarden devices` lists them.', address.udid);
  }
  const answers = (await statusAt(overTcp(address.wda))) !== undefined;
  return check(title, answers, 'Start WebDriverAgent there, and check the address and any forwarding.', address.wda);
}
