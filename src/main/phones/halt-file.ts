import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import type { Halt, Takeover } from '../../preload/contract/phone.ts';
import { TAPWARDEN } from '../audit/open-entry.ts';
import { writeAtomically } from '../config/write-atomically.ts';
import type { HaltKey, HaltStore } from '../session/access/access.ts';

const onePhone = z.object({ phone: z.string(), address: z.string().optional() });
const stored = z.object({
  version: z.literal(1),
  halts: z.array(onePhone.extend({ reason: z.string(), by: z.string(), at: z.number(), inputInFlight: z.boolean() })),
  takeovers: z
    .array(
      onePhone.extend({ since: z.number(), request: z.object({ agent: z.string(), reason: z.string() }).optional() }),
    )
    .default([]),
});

type ByPhone<T> = [HaltKey, T][];

/** Keeps halts and take-overs across restarts. A file that cannot be read counts as a halt of every phone. */
export class HaltFile implements HaltStore {
  private readonly file: string;
  halts: ByPhone<Halt> = [];
  takeovers: ByPhone<Takeover> = [];
  private unreadable: Halt | undefined;

  constructor(
    home: string,
    private readonly storesAutomaticHalts = true,
  ) {
    this.file = join(home, 'halts.json');
    try {
      const { halts, takeovers } = stored.parse(JSON.parse(readFileSync(this.file, 'utf8')));
      this.halts = halts.map(({ phone, address, ...halt }) => [{ phone, address }, halt]);
      this.takeovers = takeovers.map(({ phone, address, ...takeover }) => [{ phone, address }, takeover]);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ENOENT') return;
      const reason = 'halts.json could not be read.';
      this.unreadable = { reason, by: TAPWARDEN.actor, at: Date.now(), inputInFlight: false };
    }
  }

  /** The next save replaces a damaged file, so each phone first gets a halt of its own to be resumed from. */
  setKnownPhones(keys: HaltKey[]): void {
    const { unreadable } = this;
    if (unreadable) this.halts = keys.map((key) => [key, unreadable]);
    this.unreadable = undefined;
  }

  load(key: HaltKey): { halt?: Halt; takeover?: Takeover } {
    return { halt: this.unreadable ?? valueFor(key, this.halts), takeover: valueFor(key, this.takeovers) };
  }

  saveHalt(key: HaltKey, halt: Halt | undefined): void {
    if (halt?.by === TAPWARDEN.actor && !this.storesAutomaticHalts) return;
    this.halts = withValue(key, halt, this.halts);
    this.write();
  }

  saveTakeover(key: HaltKey, takeover: Takeover | undefined): void {
    this.takeovers = withValue(key, takeover, this.takeovers);
    this.write();
  }

  private write(): void {
    const flat = (list: ByPhone<object>): object[] => list.map(([key, value]) => ({ ...key, ...value }));
    const takeovers = this.takeovers.length > 0 ? flat(this.takeovers) : undefined;
    writeAtomically(this.file, JSON.stringify({ version: 1, halts: flat(this.halts), takeovers }));
  }
}

function valueFor<T>(key: HaltKey, list: ByPhone<T>): T | undefined {
  return list.find(([each]) => isSamePhone(each, key))?.[1];
}

function withValue<T>(key: HaltKey, value: T | undefined, list: ByPhone<T>): ByPhone<T> {
  const others = list.filter(([each]) => !isSamePhone(each, key));
  return value ? [...others, [key, value]] : others;
}

/** A halt outlasts a change of name or of address. */
function isSamePhone(a: HaltKey, b: HaltKey): boolean {
  return a.phone === b.phone || (Boolean(a.address) && a.address === b.address);
}
