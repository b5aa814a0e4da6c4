import type { AuditEntry, StepPictures } from '../../preload/contract/audit.ts';
import type { Redactor } from '../policy/redactor.ts';
import type { AuditLog } from './audit-log.ts';
import type { EntryRange } from './conditions.ts';

const PAGE = 200;

/** A range of the log, read a page at a time. It is the same on every pass, even while agents go on working. */
export class TraceSource {
  readonly seqs: number[];
  /** How many steps `steps()` has handed out. */
  stepsDone = 0;
  private readonly unsealed: Map<number, AuditEntry>;

  constructor(
    private readonly log: AuditLog,
    range: EntryRange,
    readonly redactor: Redactor,
    private readonly withPictures: boolean,
  ) {
    this.seqs = log.seqsIn(range);
    this.unsealed = new Map(log.unsealed().map((entry) => [entry.seq, entry]));
  }

  /** As stored, so fit for counting but not for writing out. */
  *pages(seqs = this.seqs): Generator<AuditEntry[]> {
    for (let at = 0; at < seqs.length; at += PAGE)
      yield this.log.get(seqs.slice(at, at + PAGE)).map((entry) => this.unsealed.get(entry.seq) ?? entry);
  }

  /** Redacted again, since a secret may have been typed or a pattern added after an entry was written. */
  *entries(seqs: number[]): Generator<AuditEntry> {
    for (const page of this.pages(seqs)) for (const entry of page) yield this.redactor.entry(entry);
  }

  /** The pass that writes every step. */
  *steps(): Generator<AuditEntry> {
    for (const entry of this.entries(this.seqs)) {
      yield entry;
      this.stepsDone += 1;
    }
  }

  picturesOf({ seq }: AuditEntry): StepPictures {
    return this.withPictures ? this.log.pictures.get(seq) : {};
  }
}

export function base64(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength).toString('base64');
}
