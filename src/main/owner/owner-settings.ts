import type { LoadedSettings } from '../config/load-settings.ts';
import { saveSetting } from '../config/save-settings.ts';
import type { Services } from '../session/services.ts';

/** The settings as the owner changes them in the window. */
export class OwnerSettings {
  constructor(
    public loaded: LoadedSettings,
    private readonly reload: () => LoadedSettings,
    private readonly services: Services,
  ) {}

  /** Only the changed key is taken up: whatever else was edited in the file waits for a restart that the owner sees. */
  change(table: 'policy' | 'signing' | 'instances', key: string, value: unknown): void {
    const { loaded } = this;
    saveSetting(loaded.file, table, key, value);
    const { [key]: saved }: Record<string, unknown> = this.reload().values[table];
    const changed: Record<string, unknown> = { ...loaded.values[table], [key]: saved };
    if (saved === undefined) delete changed[key];
    this.loaded = { ...loaded, values: { ...loaded.values, [table]: changed } };
    this.services.settings = this.loaded.values;
  }
}
