import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** A crash leaves the old file or the new one, never half of either. */
export function writeAtomically(file: string, text: string): void {
  const exists = existsSync(file);
  // Renaming over a link would cut it from the file that it points to.
  const target = exists ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
  try {
    writeFileSync(draft, text, { mode: exists ? statSync(target).mode : 0o600, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
