import { z } from 'zod';
import { readSettingsText } from './settings-files.ts';
import { writeAtomically } from './write-atomically.ts';

const versioned = z.looseObject({ version: z.literal(1) });

/** A JSON file that holds one list, such as `{ "version": 1, "keys": [] }`. It is read at each use. */
export class ListFile<Item> {
  constructor(
    private readonly file: string,
    private readonly field: string,
    private readonly item: z.ZodType<Item>,
    /** Ends the sentence that says that the file is damaged. */
    private readonly ifDamaged: string,
  ) {}

  read(): Item[] {
    const text = readSettingsText(this.file);
    try {
      return text === undefined ? [] : z.array(this.item).parse(versioned.parse(JSON.parse(text))[this.field]);
    } catch {
      throw new Error(`${this.file} is damaged, or from a newer Tapwarden, ${this.ifDamaged}`);
    }
  }

  /** For checking a credential: a damaged file lets nobody in, and only the owner is told why, by `read`. */
  readOrEmpty(): Item[] {
    try {
      return this.read();
    } catch {
      return [];
    }
  }

  write(items: Item[]): void {
    writeAtomically(this.file, `${JSON.stringify({ version: 1, [this.field]: items }, null, 2)}\n`);
  }
}
