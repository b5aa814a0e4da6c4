import type { SettingEdit } from '../../preload/contract/payloads.ts';
import { THE_PERSON } from '../audit/open-entry.ts';
import { describePolicyChange } from '../audit/policy-change.ts';
import type { PolicySettings } from '../config/settings.ts';
import type { Fleet } from '../phones/fleet.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { OwnerEvents } from './events.ts';
import type { LiveSettings } from './live-settings.ts';

/** The owner's changes to the policy and the secrets, and the record of every change that the owner makes. */
export class Changes {
  constructor(
    private readonly fleet: Fleet,
    private readonly config: LiveSettings,
    private readonly secrets: SecretStore,
    private readonly events: OwnerEvents,
  ) {}

  /** Logs a change, and has the window show it. */
  record(summary: string, args: Record<string, unknown>): void {
    this.fleet.named(undefined).entries.record({ tool: 'settings', arguments: args, summary }, THE_PERSON);
    this.events.emit('change');
  }

  /** Each path starts below `policy`. */
  changePolicy(...edits: SettingEdit[]): void {
    const before = this.config.change(...edits.map((edit) => ({ ...edit, path: ['policy', ...edit.path] }))).policy;
    for (const key of new Set(edits.map(({ path }) => path[0] as keyof PolicySettings))) {
      const value = this.config.settings.policy[key];
      this.record(describePolicyChange(key, before[key], value), { key, value });
    }
  }

  async setSecret(name: string, value: string): Promise<void> {
    await this.secrets.set(name, value);
    this.record(`Stored the secret “${name}”`, { secret: name });
  }

  async deleteSecret(name: string): Promise<void> {
    if (await this.secrets.delete(name)) this.record(`Deleted the secret “${name}”`, { secret: name });
  }
}
