import { EventEmitter } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { tryLock } from './file-lock.ts';
import { readSettingsText } from './settings-files.ts';
import { watchFiles } from './watch-files.ts';
import { writeAtomically } from './write-atomically.ts';

const LOCK_WAIT_MS = 10_000;
const versioned = z.looseObject({ version: z.literal(1) });

/**
 * The keys or the paired devices, as `{ "version": 1, "keys": [] }`. Other processes change the file too, so it is read
 * at each use and changed under a lock. `revoked` tells of each credential that was valid here and no longer is.
 */
export class CredentialFile<Item extends { name: string }> extends EventEmitter<{ revoked: [Item] }> {
  private readonly file: string;
  private lastValid: Item[] = [];
  private readonly revokedHere = new Map<string, Item>();

  constructor(
    private readonly home: string,
    private readonly kind: 'key' | 'device',
    private readonly item: z.ZodType<Item>,
    private readonly idOf: (item: Item) => string,
  ) {
    super();
    this.file = join(home, `${kind}s.json`);
  }

  /** A damaged file lets nobody in, and only the owner is told why, by `read`. */
  valid(): Item[] {
    const before = this.lastValid;
    try {
      this.lastValid = this.read();
    } catch {
      this.lastValid = [];
    }
    const ids = this.lastValid.map(this.idOf);
    for (const item of before) if (!ids.includes(this.idOf(item))) this.emit('revoked', item);
    return this.lastValid;
  }

  /** Notices what other processes do, even while nobody presents a credential. Returns what stops it. */
  watch(onChange = (): unknown => this.valid()): () => void {
    return watchFiles([this.file], onChange);
  }

  /** Answers with the name as it was stored. */
  revoke(name: string): string {
    const item = this.change((items) => {
      const at = items.findIndex((item) => item.name.toLowerCase() === name.toLowerCase());
      const [revoked] = at < 0 ? [] : items.splice(at, 1);
      if (revoked) return revoked;
      const names = items.map((item) => item.name).join(', ') || 'none';
      throw new Error(`No ${this.kind} is named “${name}”. The ${this.kind}s are: ${names}.`);
    });
    this.revokedHere.set(item.name, item);
    return item.name;
  }

  /** Undoes a `revoke` of this process. */
  restore(name: string): void {
    const item = this.revokedHere.get(name);
    if (!item) throw new Error(`The ${this.kind} “${name}” cannot be brought back.`);
    this.change((items) => {
      if (items.some((each) => each.name.toLowerCase() === name.toLowerCase()))
        throw new Error(`Another ${this.kind} is named “${name}” now.`);
      items.push(item);
    });
    this.revokedHere.delete(name);
  }

  protected read(): Item[] {
    const text = readSettingsText(this.file);
    try {
      return text === undefined ? [] : z.array(this.item).parse(versioned.parse(JSON.parse(text))[`${this.kind}s`]);
    } catch {
      throw new Error(
        `${this.file} is damaged, or from a newer Tapwarden, so no ${this.kind} works. Delete it and add them again.`,
      );
    }
  }

  /** `edit` changes the list in place. */
  protected change<Result>(edit: (items: Item[]) => Result): Result {
    mkdirSync(this.home, { recursive: true, mode: 0o700 });
    const unlock = tryLock(join(this.home, `${this.kind}s.lock`), LOCK_WAIT_MS);
    if (!unlock) throw new Error(`Another command is changing ${this.file}, so nothing was changed. Try again.`);
    try {
      const items = this.read();
      const result = edit(items);
      writeAtomically(this.file, `${JSON.stringify({ version: 1, [`${this.kind}s`]: items }, null, 2)}\n`);
      return result;
    } finally {
      unlock();
      this.valid();
    }
  }
}
