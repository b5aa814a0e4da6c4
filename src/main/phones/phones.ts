import { type Instance, phoneKey, savedPhones } from '../config/instances.ts';
import type { Settings } from '../config/settings.ts';
import type { Driver } from '../driver/driver.ts';
import { Refusal } from '../refusal.ts';
import type { HaltKey } from '../session/access/access.ts';

export const DEFAULT_PHONE = 'default';

/** The phone named on the command line, if any. */
export interface PhoneChoice extends Pick<Instance, 'wda' | 'mjpeg' | 'appium' | 'capabilities' | 'credentials'> {
  device?: string;
  practice?: boolean;
  recording?: string;
  /** Opens these alone, as a test run does. */
  only?: string[];
}

/** With neither an address nor a UDID, it is the practice phone. */
export interface PhoneSpec extends Instance {
  name: string;
  /** The saved instance that it belongs to. One that is only on the command line has none. */
  instance?: string;
  recording?: string;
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

/** The names that a test run shares its flows over. An instance's name stands for all of its phones. */
export function namesToShare(names: string[], choice: PhoneChoice, instances: Settings['instances']): string[] {
  const phones = knownPhones(choice, instances);
  const phonesOf = (name: string): string[] => {
    const meant = name === DEFAULT_PHONE ? phones[0]?.instance : name;
    const all = phones.filter(({ instance }) => instance !== undefined && instance === meant);
    return all.length > 1 ? all.map((phone) => phone.name) : [name];
  };
  return [...new Set(names.flatMap(phonesOf))];
}

/** Every name that means one of a lab's phones. */
export function leasedNames(choice: PhoneChoice, instances: Settings['instances']): string[] {
  return knownPhones(choice, instances).flatMap(({ name, appium }, at) => {
    if (!appium) return [];
    return at === 0 && name !== DEFAULT_PHONE ? [DEFAULT_PHONE, name] : name;
  });
}

/** The secrets that hold a lab's login, whether a flag or the settings name them, and whether or not its phone is open. */
export function labLogins(choice: PhoneChoice, instances: Settings['instances']): string[] {
  return [choice, ...Object.values(instances)].flatMap(({ credentials }) => credentials ?? []);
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
  const isDefault = ({ instance }: PhoneSpec): number => Number(instance === DEFAULT_PHONE);
  const saved = savedPhones(instances).sort((a, b) => isDefault(b) - isDefault(a));
  const { wda, mjpeg, appium, capabilities, credentials, device: udid, practice, recording } = choice;
  if (!wda && !appium && !udid && !practice && !recording && saved.length > 0) return saved;
  const given = { name: DEFAULT_PHONE, wda, mjpeg, appium, capabilities, credentials, udid, recording };
  const twin = saved.find((phone) => phoneKey(phone) === phoneKey(given));
  const chosen = twin ? { ...twin, mjpeg: mjpeg ?? twin.mjpeg, credentials: credentials ?? twin.credentials } : given;
  return [chosen, ...saved.filter((phone) => phone !== twin && phone.name !== DEFAULT_PHONE)];
}

export interface OpenPhone {
  title: string;
  simulated: boolean;
  driver: Driver;
  /** The kind of phone and its iOS, with nothing that identifies it. */
  describe(): Promise<string>;
  /** Where its stream would be if that were open to the phone's network. */
  streamOnWifi?(): Promise<{ host: string; port: number } | undefined>;
  /** The owner's Start and Stop, where Tapwarden launches WebDriverAgent or borrows the phone. */
  control?: { start(): void; stop(): Promise<void> };
  close?(): Promise<void>;
}
