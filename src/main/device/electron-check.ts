import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import manifest from '../../../package.json' with { type: 'json' };
import type { Check } from '../../preload/contract/connect.ts';

const majorOf = (version: string): number => Number(/\d+/.exec(version)?.[0]);
const WANTED = majorOf(manifest.peerDependencies.electron);

/** The Electron that runs, or that the window would open in. There is none before the first window. */
export function electronVersion(): string | undefined {
  if (process.versions.electron) return process.versions.electron;
  try {
    const folder = dirname(createRequire(import.meta.url).resolve('electron/package.json'));
    return readFileSync(join(folder, 'dist', 'version'), 'utf8').trim();
  } catch {
    return undefined;
  }
}

/** Set-up takes an older Electron where it cannot download the right one, and says so only that once. */
export function checkElectron(version: string | undefined): Check[] {
  if (version === undefined || majorOf(version) >= WANTED) return [];
  const remedy =
    `Set-up fell back to Electron ${version}, which lacks the security fixes of ${WANTED}. ` +
    'When its download can be reached, or ELECTRON_MIRROR is set, delete node_modules/electron/dist and start again.';
  return [{ title: 'Older Electron', result: 'note', remedy }];
}
