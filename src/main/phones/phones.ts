import { phoneKey, type Settings } from '../config/settings.ts';
import { findCabled, findSimulator } from '../device/discovery.ts';
import type { LaunchOptions } from '../device/launcher.ts';
import { Runner } from '../device/runner.ts';
import { Refusal } from '../refusal.ts';
import type { HaltKey } from '../session/access/access.ts';
import type { WdaPhone } from '../wda/driver.ts';
import { atAddress } from '../wda/driver.ts';
import { openPracticePhone } from './practice.ts';

export const DEFAULT_PHONE = 'default';

/** The phone named on the command line, if any. */
export interface PhoneChoice {
  wda?: string;
  mjpeg?: string;
  device?: string;
  practice?: boolean;
  recording?: string;
  /** Opens these alone, as a test run does. */
  only?: string[];
}

/** With neither an address nor a UDID, it is the practice phone. */
export interface PhoneSpec {
  name: string;
  /** The name as the owner typed it. */
  title?: string;
  saved: boolean;
  wda?: string;
  mjpeg?: string;
  udid?: string;
  recording?: string;
}

export interface OpenPhone {
  title: string;
  simulated: boolean;
  wda: WdaPhone;
  /** Present when Tapwarden launches WebDriverAgent itself. */
  runner?: Runner;
  close?(): Promise<void>;
}

export function wantedPhones(choice: PhoneChoice, instances: Settings['instances']): PhoneSpec[] {
  const phones = knownPhones(choice, instances);
  return [...new Set(choice.only?.map((wanted) => phoneNamed(phones, wanted, ({ name }) => name)) ?? phones)];
}

/** Every phone that may have been halted: the chosen one, the saved ones, and any that a flag made the default. */
export function haltKeys(choice: PhoneChoice, instances: Settings['instances']): HaltKey[] {
  const keys = knownPhones(choice, instances).map((spec) => ({ phone: spec.name, address: phoneKey(spec) }));
  return keys.some(({ phone }) => phone === DEFAULT_PHONE) ? keys : [...keys, { phone: DEFAULT_PHONE }];
}

export function phoneNamed<T>(phones: T[], name: string, nameOf: (phone: T) => string): T {
  const phone = name === DEFAULT_PHONE ? phones[0] : phones.find((each) => nameOf(each) === name);
  if (phone) return phone;
  throw new Refusal('unknown_instance', 'No phone has that name.', `The phones are: ${phones.map(nameOf).join(', ')}.`);
}

/**
 * The default phone comes first: the chosen one, else the saved `default`, the first saved one, or the practice phone.
 * A device that is merely plugged in is never among them.
 */
function knownPhones(choice: PhoneChoice, instances: Settings['instances']): PhoneSpec[] {
  const saved = Object.entries(instances)
    .map(([name, address]) => ({ name, saved: true, ...address }))
    .sort((a, b) => Number(b.name === DEFAULT_PHONE) - Number(a.name === DEFAULT_PHONE));
  const { wda, mjpeg, device: udid, practice, recording } = choice;
  if (!wda && !udid && !practice && !recording && saved.length > 0) return saved;
  const given = { name: DEFAULT_PHONE, saved: false, wda, mjpeg, udid, recording };
  const twin = saved.find((phone) => phoneKey(phone) === phoneKey(given));
  const chosen = twin ? { ...twin, mjpeg: mjpeg ?? twin.mjpeg } : given;
  return [chosen, ...saved.filter((phone) => phone !== twin && phone.name !== DEFAULT_PHONE)];
}

export async function openPhone(spec: PhoneSpec, launch: () => LaunchOptions): Promise<OpenPhone> {
  const { name, saved, wda, mjpeg, udid, recording } = spec;
  if (wda) {
    const title = spec.title ?? (name === DEFAULT_PHONE ? `Phone at ${new URL(wda).host}` : name);
    return { title, simulated: false, wda: atAddress({ wda, mjpeg }) };
  }
  if (!udid) return openPracticePhone(recording);
  // A saved phone may be plugged in later. A UDID that was just typed is more likely mistyped.
  const title = saved ? (spec.title ?? name) : await nameOfDevice(udid);
  const runner = new Runner(udid, launch);
  const wires = { wda: runner.wire('wda'), mjpeg: runner.wire('mjpeg') };
  const reached = { ...wires, inventory: runner.inventory, supervisor: runner };
  return { title, simulated: false, wda: reached, runner, close: () => runner.stop() };
}

async function nameOfDevice(udid: string): Promise<string> {
  const handset = (await findCabled(udid)) ?? (await findSimulator(udid));
  if (handset) return handset.found.name;
  throw new Error(`No simulator or plugged-in iPhone has the UDID ${udid}. \`tapwarden devices\` lists them.`);
}
