import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';

export const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'tapwarden', 'real-apps');

/** A folder of the cache, filled on first use. An install that fails leaves nothing behind. */
export function installed(name: string, install: (folder: string) => void): string {
  const folder = join(CACHE, name);
  if (existsSync(folder)) return folder;
  console.log(`  Installing ${name} in ${CACHE}`);
  mkdirSync(CACHE, { recursive: true });
  const scratch = mkdtempSync(join(CACHE, 'installing-'));
  try {
    install(join(scratch, name));
    renameSync(join(scratch, name), folder);
  } finally {
    rmSync(scratch, { recursive: true });
  }
  return folder;
}
