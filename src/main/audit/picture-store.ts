import { EventEmitter } from 'node:events';
import type { StepPictures } from '../../preload/contract/audit.ts';
import type { Connection } from './schema.ts';

export interface PruningLimits {
  picture_max_age_days: number;
  picture_max_mb: number;
}

interface Picture {
  id: number;
  size: number;
}

const DAY_MS = 86_400_000;
/** Pruning scans every picture's size, so it waits until this share of the limit has been added. */
const PRUNE_AFTER_SHARE = 0.02;
/** While agents are at work, pruning pauses after so many pictures, since the same thread must answer Halt. */
const MOST_AT_ONCE = 500;
const PAUSE_MS = 100;

/** The masked pictures of the audit log: the only part of it that is ever deleted. */
export class PictureStore extends EventEmitter<{ added: [seq: number] }> {
  private addedBytes = 0;
  private prunedAt = 0;
  private readonly selectByStep: ReturnType<Connection['prepare']>;
  private hasTriedToConvert = false;

  constructor(
    private readonly db: Connection,
    public limits: PruningLimits,
  ) {
    super();
    this.selectByStep = db.prepare('SELECT moment, jpeg FROM pictures WHERE seq = ?');
  }

  add(seq: number, moment: keyof StepPictures, jpeg: Uint8Array): void {
    if (!this.db.open) return;
    try {
      this.db
        .prepare('INSERT OR REPLACE INTO pictures VALUES (?, ?, ?, ?, ?)')
        .run([seq, moment, Date.now(), jpeg.length, Buffer.from(jpeg)]);
    } catch (error) {
      // The disk may be full of pictures that are due to go.
      this.prune();
      throw error;
    }
    this.addedBytes += jpeg.length;
    if (this.addedBytes > this.mostBytes * PRUNE_AFTER_SHARE || Date.now() - this.prunedAt > DAY_MS)
      this.pruneInTurns();
    this.emit('added', seq);
  }

  get(seq: number): StepPictures {
    if (!this.db.open) throw new Error('the audit log is closed');
    const rows = this.selectByStep.all([seq]);
    return Object.fromEntries(
      (rows as { moment: string; jpeg: ArrayBuffer }[]).map(({ moment, jpeg }) => [moment, new Uint8Array(jpeg)]),
    );
  }

  /** What is pruned is overwritten, and its space goes back to the disk. */
  prune(most = Number.MAX_SAFE_INTEGER): { hasMore: boolean } {
    const due = this.db
      .prepare(
        `SELECT id, size FROM (SELECT rowid AS id, time, size, sum(size) OVER (ORDER BY seq DESC, moment) AS total FROM pictures)
         WHERE time < ? OR total > ? ORDER BY id LIMIT ?`,
      )
      .all([Date.now() - this.limits.picture_max_age_days * DAY_MS, this.mostBytes, most]) as Picture[];
    [this.addedBytes, this.prunedAt] = [0, Date.now()];
    if (due.length > 0) this.checkpoint();
    for (const ids of inGrowingBatches(due)) {
      this.db
        .prepare('DELETE FROM pictures WHERE rowid IN (SELECT value FROM json_each(?))')
        .run([JSON.stringify(ids)]);
      this.checkpoint();
    }
    if (this.convertOlderFile()) this.checkpoint();
    return { hasMore: due.length === most };
  }

  private pruneInTurns(): void {
    if (!this.prune(MOST_AT_ONCE).hasMore) return;
    setTimeout(() => {
      try {
        if (this.db.open) this.pruneInTurns();
      } catch {
        // The next picture tries again, and has a caller to tell.
        this.prunedAt = 0;
      }
    }, PAUSE_MS).unref();
  }

  /** The write-ahead log holds copies of the pages as they were, and takes up room. */
  private checkpoint(): void {
    this.db.exec('PRAGMA wal_checkpoint(TRUNCATE)');
  }

  /** A file that was made without auto-vacuum keeps its free pages, and the pictures in them, until it is rewritten once. */
  private convertOlderFile(): boolean {
    if (this.hasTriedToConvert) return false;
    this.hasTriedToConvert = true;
    const { auto_vacuum: shrinks } = this.db.prepare('PRAGMA auto_vacuum').get() as { auto_vacuum: number };
    if (shrinks) return false;
    try {
      this.db.exec('PRAGMA auto_vacuum = FULL; VACUUM');
      return true;
    } catch {
      // It needs room for a copy, and the file to itself. The log works without it, and the next start tries again.
      return false;
    }
  }

  private get mostBytes(): number {
    return this.limits.picture_max_mb * 1e6;
  }
}

/** Deleting takes a few times as much room as it frees, so each batch is a fraction of what those before it gave back. */
function* inGrowingBatches(pictures: Picture[]): Generator<number[]> {
  let [batch, bytes, freed]: [number[], number, number] = [[], 0, 0];
  for (const { id, size } of pictures) {
    if (batch.length > 0 && bytes + size > freed / 4) {
      yield batch;
      [batch, bytes, freed] = [[], 0, freed + bytes];
    }
    batch.push(id);
    bytes += size;
  }
  if (batch.length > 0) yield batch;
}
