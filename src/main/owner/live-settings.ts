import type { LoadedSettings } from '../config/load-settings.ts';
import { saveSetting } from '../config/save-settings.ts';
import type { Settings } from '../config/settings.ts';
import type { Config, Policy } from '../policy/policy.ts';
import { buildPolicy } from '../policy/policy.ts';
import { TypedSecrets } from '../policy/typed-secrets.ts';

/** The settings and the policy in force, and the owner's changes to them. Everyone else holds it as a `Config`. */
export class LiveSettings implements Config {
  policy: Policy;

  constructor(
    public loaded: LoadedSettings,
    private readonly reload: () => LoadedSettings,
  ) {
    this.policy = buildPolicy(loaded.values.policy, new TypedSecrets());
  }

  get settings(): Settings {
    return this.loaded.values;
  }

  /** Only the changed key is taken up: whatever else was edited in the file waits for a restart that the owner sees. */
  change(table: 'agent' | 'policy' | 'signing' | 'instances', key: string, value: unknown): void {
    const { loaded } = this;
    saveSetting(loaded.file, table, key, value);
    const { [key]: saved }: Record<string, unknown> = this.reload().values[table];
    const changed: Record<string, unknown> = { ...loaded.values[table], [key]: saved };
    if (saved === undefined) delete changed[key];
    this.loaded = { ...loaded, values: { ...loaded.values, [table]: changed } };
    if (table === 'policy') this.policy = buildPolicy(this.settings.policy, this.policy.redactor.secrets);
  }
}
