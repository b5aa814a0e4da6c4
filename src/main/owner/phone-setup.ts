import type { Survey } from '../../preload/contract/connect.ts';
import type { PhoneAddress } from '../../preload/contract/payloads.ts';
import { type Instance, instancesSchema, phoneKey } from '../config/instances.ts';
import { firstFree, slug } from '../config/names.ts';
import { survey } from '../device/checklist.ts';
import type { Fleet } from '../phones/fleet.ts';
import { DEFAULT_PHONE } from '../phones/phones.ts';
import type { Changes } from './changes.ts';
import type { LiveSettings } from './live-settings.ts';

const LONGEST_NAME = 40;

/** What the owner does to the list of phones. No agent can choose, start or forget one. */
export class PhoneSetup {
  constructor(
    private readonly fleet: Fleet,
    private readonly settings: LiveSettings,
    private readonly changes: Changes,
  ) {}

  survey(): Promise<Survey> {
    return survey(this.settings.loaded.values.signing);
  }

  /** Saves the phone under a name made from its title, and returns the name of its first phone. */
  async add(title: string, address: PhoneAddress): Promise<string> {
    this.settings.reread();
    const { instances, policy } = this.settings.loaded.values;
    const problem = instancesSchema.safeParse({ phone: address }).error?.issues[0];
    if (problem) throw new Error(problem.path.length > 1 ? `${problem.message}.` : `That phone ${problem.message}`);
    const twin = [...Object.entries(instances).map(([name, each]) => ({ name, ...each })), ...this.fleet.specs()].find(
      (each) => phoneKey(each) === phoneKey(address),
    );
    if (twin) throw new Error(`That phone is there already, as “${this.titleOf(twin.name)}”.`);
    // A new phone must not inherit an allow that names a forgotten one.
    const allowed = policy.rules.flatMap(({ then, phone }) => (then === 'allow' && phone ? phone.toLowerCase() : []));
    const name = freeName(title, [DEFAULT_PHONE, ...Object.keys(instances), ...allowed]);
    const typed = title.trim();
    await this.save(
      name,
      typed && typed !== name ? { title: typed, ...address } : address,
      `Added the phone “${typed || name}”`,
    );
    return this.fleet.specs().find(({ instance }) => instance === name)?.name ?? name;
  }

  /** Forgets the instance that the phone belongs to. */
  async forget(phone: string): Promise<void> {
    const name = this.fleet.specs().find((spec) => spec.name === phone)?.instance ?? phone;
    const origin = this.settings.loaded.overridden.instances;
    if (origin) throw new Error(`The phones are set by ${origin}. Change them there.`);
    await this.save(name, undefined, `Forgot the phone “${this.titleOf(name)}”`);
  }

  start(name: string): void {
    this.fleet.controlOf(name).start();
  }

  stop(name: string): Promise<void> {
    return this.fleet.controlOf(name).stop();
  }

  /** It holds from the next launch. */
  changeSigning(key: 'team' | 'bundle_id', value: string | undefined): void {
    this.settings.change({ path: ['signing', key], value });
    this.changes.record(`Changed signing.${key}`, { key, value });
  }

  /** As the window shows it. An instance of several phones has no view of its own. */
  private titleOf(name: string): string {
    const shown = this.fleet.views().find((phone) => phone.name === name);
    return shown?.title ?? this.settings.loaded.values.instances[name]?.title ?? name;
  }

  private async save(name: string, address: Instance | undefined, summary: string): Promise<void> {
    this.settings.change({ path: ['instances', name], value: address });
    await this.fleet.update();
    // Some labs take a key among the capabilities.
    this.changes.record(summary, { name, ...address, capabilities: undefined });
  }
}

function freeName(title: string, taken: string[]): string {
  // A name of digits alone would be sorted first, and so become the default phone.
  return firstFree(slug(/\p{L}/u.test(slug(title, LONGEST_NAME)) ? title : `phone ${title}`, LONGEST_NAME), '-', taken);
}
