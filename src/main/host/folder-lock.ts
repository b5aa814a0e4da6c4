import { join } from 'node:path';
import Database from 'libsql';

export class FolderInUse extends Error {}

/** One host per folder. The system drops this lock when its process dies, so a crash leaves nothing stale. */
export function lockFolder(home: string): () => void {
  const lock = new Database(join(home, 'host.lock'));
  try {
    lock.exec('PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code !== 'SQLITE_BUSY') throw error;
    throw new FolderInUse(
      `Tapwarden already runs for ${home}. Connect agents to it with \`tapwarden mcp\`, or quit it first.`,
    );
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}

export function isLocked(home: string): boolean {
  try {
    lockFolder(home)();
    return false;
  } catch (error) {
    return error instanceof FolderInUse;
  }
}
