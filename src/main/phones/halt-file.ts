import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Halt } from '../../preload/contract/phone.ts';
import { TAPWARDEN } from '../audit/open-entry.ts';
import { writeAtomically } from '../config/write-atomically.ts';
import type { HaltKey, HaltStore } from '../session/access/access.ts';

const stored = z.object({
  version: z.literal(1),
  halts: z.array(
    z.object({
      phone: z.string(),
      address: z.string().optional(),
      reason: z.string(),
      by: z.string(),
      at: z.number(),
      inputInFlight: z.boolean(),
    }),
  ),
});

/** Keeps halts across restarts. A file that cannot be read counts as a halt of every phone. */
export class HaltFile implements HaltStore {
  private readonly file: string;
  private halts: [HaltKey, Halt][] = [];
  private readonly unreadable: Halt | undefined;

  constructor(
    home: string,
    private readonly storesAutomaticHalts = true,
  ) {
    this.file = join(home, 'halts.json');
    if (!existsSync(this.file)) return;
    try {
      const { halts } = stored.parse(JSON.parse(readFileSync(this.file, 'utf8')));
      this.halts = halts.map(({ phone, address, ...halt }) => [{ phone, address }, halt]);
    } catch {
      this.unreadable = {
        reason: 'halts.json could not be read.',
        by: 'tapwarden',
        at: Date.now(),
        inputInFlight: false,
      };
    }
  }

  all(): [HaltKey, Halt][] {
    return this.unreadable ? [[{ phone: 'default' }, this.unreadable]] : this.halts;
  }

  load(key: HaltKey): Halt | undefined {
    return this.unreadable ?? this.halts.find(([each]) => isSamePhone(each, key))?.[1];
  }

  save(key: HaltKey, halt: Halt | undefined): void {
    if (halt?.by === TAPWARDEN.actor && !this.storesAutomaticHalts) return;
    this.halts = this.halts.filter(([each]) => !isSamePhone(each, key));
    if (halt) this.halts.push([key, halt]);
    writeAtomically(
      this.file,
      JSON.stringify({ version: 1, halts: this.halts.map(([whose, each]) => ({ ...whose, ...each })) }),
    );
  }
}

/** A halt outlasts a change of name or of address. */
function isSamePhone(a: HaltKey, b: HaltKey): boolean {
  return a.phone === b.phone || (Boolean(a.address) && a.address === b.address);
}
