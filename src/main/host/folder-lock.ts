import { join } from 'node:path';
import { tryLock } from '../config/file-lock.ts';

class FolderInUse extends Error {}

/** One host per folder. `ifRunning` is the refusal. */
export function lockFolder(
  home: string,
  ifRunning = `Tapwarden already runs for ${home}. Connect agents to it with \`tapwarden mcp\`, or quit it first.`,
): () => void {
  const unlock = tryLock(join(home, 'host.lock'), 0);
  if (unlock) return unlock;
  throw new FolderInUse(ifRunning);
}

export function isLocked(home: string): boolean {
  try {
    lockFolder(home)();
    return false;
  } catch (error) {
    return error instanceof FolderInUse;
  }
}
