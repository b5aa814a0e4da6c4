import { join } from 'node:path';
import { tryLock } from '../config/file-lock.ts';

export class FolderInUse extends Error {}

/** One host per folder. */
export function lockFolder(home: string): () => void {
  const unlock = tryLock(join(home, 'host.lock'), 0);
  if (unlock) return unlock;
  throw new FolderInUse(
    `Tapwarden already runs for ${home}. Connect agents to it with \`tapwarden mcp\`, or quit it first.`,
  );
}

export function isLocked(home: string): boolean {
  try {
    lockFolder(home)();
    return false;
  } catch (error) {
    return error instanceof FolderInUse;
  }
}
