import Database from 'libsql';

/**
 * Takes a lock between processes, and answers with its release, or with nothing if it stays taken for `waitMs`.
 * The system drops SQLite's lock when its process dies, so a crash leaves nothing stale.
 */
export function tryLock(file: string, waitMs: number): (() => void) | undefined {
  const lock = new Database(file);
  try {
    lock.exec(`PRAGMA busy_timeout = ${waitMs}; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE`);
  } catch (error) {
    lock.close();
    if ((error as { code?: string }).code === 'SQLITE_BUSY') return undefined;
    throw error;
  }
  return () => {
    lock.exec('ROLLBACK');
    lock.close();
  };
}
