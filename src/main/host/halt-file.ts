import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Halt } from '../../preload/contract/phone.ts';
import { TAPWARDEN } from '../session/person.ts';
import type { HaltStore } from '../session/services.ts';

const stored = z.object({
  version: z.literal(1),
  halts: z.array(
    z.object({ phone: z.string(), reason: z.string(), by: z.string(), at: z.number(), inputInFlight: z.boolean() }),
  ),
});

/** Keeps halts across restarts. A file that cannot be read counts as a halt of every phone. */
export class HaltFile implements HaltStore {
  private readonly file: string;
  private readonly halts = new Map<string, Halt>();
  private readonly unreadable: Halt | undefined;

  constructor(
    home: string,
    private readonly storesAutomaticHalts = true,
  ) {
    this.file = join(home, 'halts.json');
    if (!existsSync(this.file)) return;
    try {
      for (const { phone, ...halt } of stored.parse(JSON.parse(readFileSync(this.file, 'utf8'))).halts)
        this.halts.set(phone, halt);
    } catch {
      this.unreadable = {
        reason: 'halts.json could not be read.',
        by: 'tapwarden',
        at: Date.now(),
        inputInFlight: false,
      };
    }
  }

  all(): [phone: string, halt: Halt][] {
    return this.unreadable ? [['default', this.unreadable]] : [...this.halts];
  }

  load(phone: string): Halt | undefined {
    return this.unreadable ?? this.halts.get(phone);
  }

  save(phone: string, halt: Halt | undefined): void {
    if (halt?.by === TAPWARDEN.actor && !this.storesAutomaticHalts) return;
    if (halt) this.halts.set(phone, halt);
    else this.halts.delete(phone);
    const halts = [...this.halts].map(([name, each]) => ({ phone: name, ...each }));
    writeFileSync(`${this.file}.new`, JSON.stringify({ version: 1, halts }), { mode: 0o600 });
    renameSync(`${this.file}.new`, this.file);
  }
}
