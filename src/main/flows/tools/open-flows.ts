import { dirname, join, resolve } from 'node:path';
import type { LoadedSettings } from '../../config/load-settings.ts';
import { PACKAGE_ROOT } from '../../config/package-root.ts';
import { FlowStore } from '../store.ts';
import { flowChecker } from './checker.ts';

/** The samples drive the practice phone's apps, so they are not offered without it. */
export function openFlows(settings: { loaded: LoadedSettings }, home: string, withSamples: () => boolean): FlowStore {
  const samples = (): string | undefined => (withSamples() ? join(PACKAGE_ROOT, 'resources', 'flows') : undefined);
  return new FlowStore(
    {
      own: join(home, 'flows'),
      get others() {
        const { values, file } = settings.loaded;
        return values.flows.folders.map((folder) => resolve(dirname(file), folder));
      },
      samples,
      unsaved: join(home, 'unsaved-flows.json'),
    },
    flowChecker,
  );
}
