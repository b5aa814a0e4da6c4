import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

export const shellQuoted = (word: string): string => `'${word.replaceAll("'", `'\\''`)}'`;

/** Makes `name` a command that runs these words, for a shell that has `folder` on its PATH. */
export function addCommand(folder: string, name: string, words: string[]): void {
  writeFileSync(join(folder, name), `#!/bin/sh\nexec ${words.map(shellQuoted).join(' ')} "$@"\n`, { mode: 0o755 });
}
