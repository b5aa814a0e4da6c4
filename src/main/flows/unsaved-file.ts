import { existsSync, renameSync, rmSync } from 'node:fs';
import { z } from 'zod';
import { plainFailure } from '../config/plain-failure.ts';
import { readJsonFile } from '../config/read-json.ts';
import { writeAtomically } from '../config/write-atomically.ts';

/** `basis` is what the file held when the changes began. A new flow has none. `typed` is a step's YAML that is yet to be applied, by its path. */
const changeSchema = z.object({
  source: z.string(),
  basis: z.string().optional(),
  typed: z.object({ at: z.string(), text: z.string() }).optional(),
});

export type UnsavedEdit = z.output<typeof changeSchema>;

/** The unsaved changes that the last start left, by flow. A file that cannot be read is set aside, not overwritten. */
export function readUnsaved(file: string | undefined): Map<string, UnsavedEdit> {
  if (!file || !existsSync(file)) return new Map();
  const changes = readJsonFile(file, z.array(z.tuple([z.string(), changeSchema])));
  if (!changes) {
    renameSync(file, `${file}.broken`);
    console.error(`tapwarden: The unsaved flows could not be read. They are now in ${file}.broken.`);
  }
  return new Map(changes);
}

/** Answers whether it worked. A full disk must not stop the editing, which is still held in memory. */
export function writeUnsaved(file: string | undefined, changes: [string, UnsavedEdit][]): boolean {
  try {
    if (file && changes.length > 0) writeAtomically(file, JSON.stringify(changes));
    else if (file) rmSync(file, { force: true });
    return true;
  } catch (error) {
    console.error(`tapwarden: Unsaved flows will not outlast this run: ${plainFailure(error)}`);
    return false;
  }
}
