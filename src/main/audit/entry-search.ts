import { setImmediate } from 'node:timers/promises';
import type { AuditFilter } from '../../preload/contract/audit.ts';
import type { AuditLog } from './audit-log.ts';

const SLICE = 2000;

/**
 * Searches the log a slice at a time, since the same thread must answer Halt. The window repeats its search at each new
 * entry, so the slices that have not changed are kept.
 */
export class EntrySearch {
  private latest = { filter: '', slices: new Map<number, number[]>() };

  constructor(private readonly log: AuditLog) {
    log.on('entry', ({ seq, parent = seq }) => this.latest.slices.delete(Math.floor(parent / SLICE)));
  }

  /** The entries' numbers, in the order of `AuditLog.find`. Nothing if a search for something else began meanwhile. */
  async find(filter: AuditFilter): Promise<Uint32Array | undefined> {
    if (JSON.stringify(filter) !== this.latest.filter)
      this.latest = { filter: JSON.stringify(filter), slices: new Map() };
    const search = this.latest;
    const { slices } = search;
    for (let at = 0, last = this.lastSlice; at < last; at++) {
      if (slices.has(at)) continue;
      slices.set(at, this.slice(filter, at));
      await setImmediate();
      if (search !== this.latest) return undefined;
    }
    // Any slice that changed meanwhile is searched again here.
    return joined(Array.from({ length: this.lastSlice + 1 }, (_, at) => slices.get(at) ?? this.slice(filter, at)));
  }

  /** It is never kept, since a command may add to it from another process. */
  private get lastSlice(): number {
    return Math.floor((this.log.newest()?.seq ?? 0) / SLICE);
  }

  private slice(filter: AuditFilter, at: number): number[] {
    return this.log.find(filter, [at * SLICE, (at + 1) * SLICE - 1]);
  }
}

/** A typed array crosses to the window as one block. */
function joined(slices: number[][]): Uint32Array {
  const all = new Uint32Array(slices.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const slice of slices) {
    all.set(slice, at);
    at += slice.length;
  }
  return all;
}
