import { mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';

/** For a file that is passed on, its mode is left to the umask: a CI system often collects it as another user. */
export const SHAREABLE = 0o666;

interface Options {
  /** For a file that is not there yet. */
  mode?: number;
  mustBeNew?: boolean;
}

/** A crash or a full disk leaves the old file or the new one, never half of either. */
export function writeAtomically(
  file: string,
  content: string | Uint8Array,
  { mode = 0o600, mustBeNew }: Options = {},
): void {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old && mustBeNew) throw new Error(`${file} exists already.`);
  // A pipe or a device, such as /dev/stdout, must not be replaced.
  if (old && !old.isFile()) {
    writeFileSync(file, content);
    return;
  }
  // Renaming over a link would cut it from the file that it points to.
  const target = old ? realpathSync(file) : file;
  const draft = `${target}.${process.pid}.tmp`;
  mkdirSync(dirname(target), { recursive: true, mode: mode === SHAREABLE ? undefined : 0o700 });
  try {
    writeFileSync(draft, content, { mode: old?.mode ?? mode, flush: true });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}
