import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import type { AuditEntry, AuditFilter } from '../../preload/contract/audit.ts';
import { PictureStore, type PruningLimits } from './picture-store.ts';
import { type Connection, openDatabase } from './schema.ts';

export type EntryDraft = Omit<AuditEntry, 'seq' | 'run'>;

export interface EntryRange {
  run?: string;
  fromSeq?: number;
  toSeq?: number;
  limit?: number;
  withoutPersonInput?: boolean;
}

/** One ordered, append-only log. An entry may move on while its action runs; once sealed it never changes. */
export class AuditLog extends EventEmitter<{ entry: [AuditEntry] }> {
  /** One id for each start of the host. Entries store it as `run`. */
  readonly startId = randomUUID();
  readonly pictures: PictureStore;
  private readonly db: Connection;
  private readonly statements = new Map<string, ReturnType<Connection['prepare']>>();

  constructor(file: string, limits: PruningLimits) {
    super();
    this.db = openDatabase(file);
    this.pictures = new PictureStore(this.db, limits);
  }

  /** Only the host that owns the folder may call this: to anyone else, an open entry may still be running. */
  sealLeftovers(): void {
    for (const entry of this.select('sealed = 0', [])) {
      const message = 'Tapwarden stopped before this finished.';
      this.amend(
        { ...entry, outcome: entry.inputs > 0 ? 'unknown' : 'refused', error: { code: 'interrupted', message } },
        true,
      );
    }
  }

  append(draft: EntryDraft, sealed: boolean): AuditEntry {
    const entry = { ...draft, run: this.startId };
    const { lastInsertRowid } = this.prepared(
      'INSERT INTO entries (run, phone, actor_kind, outcome, sealed, search, entry) VALUES (?, ?, ?, ?, ?, ?, ?)',
    ).run([
      this.startId,
      entry.phone,
      entry.actorKind,
      entry.outcome,
      Number(sealed),
      searchText(entry),
      JSON.stringify(entry),
    ]);
    const stored = { ...entry, seq: Number(lastInsertRowid) };
    this.emit('entry', stored);
    return stored;
  }

  amend(entry: AuditEntry, sealed: boolean): void {
    const { seq, ...body } = entry;
    const { changes } = this.prepared(
      'UPDATE entries SET outcome = ?, sealed = ?, search = ?, entry = ? WHERE seq = ?',
    ).run([entry.outcome, Number(sealed), searchText(entry), JSON.stringify(body), seq]);
    if (changes !== 1) throw new Error(`entry ${seq} is missing from the log`);
    this.emit('entry', entry);
  }

  /** Waits for the disk, so that what is written outlives a power cut as well as a crash. */
  durably<T>(write: () => T): T {
    this.db.exec('PRAGMA synchronous = FULL');
    try {
      return write();
    } finally {
      this.db.exec('PRAGMA synchronous = NORMAL');
    }
  }

  find({ text, actorKind, outcome, phone }: AuditFilter): number[] {
    const { seqs } = this.prepared(
      `SELECT json_group_array(seq) AS seqs FROM (SELECT seq FROM entries
         WHERE (?1 = '' OR instr(search, ?1)) AND ?2 IN ('', actor_kind) AND ?3 IN ('', outcome) AND ?4 IN ('', phone) ORDER BY seq)`,
    ).get([text?.toLowerCase() ?? '', actorKind ?? '', outcome ?? '', phone ?? '']) as { seqs: string };
    return JSON.parse(seqs);
  }

  get(seqs: number[]): AuditEntry[] {
    return this.select('seq IN (SELECT value FROM json_each(?))', [JSON.stringify(seqs)]);
  }

  range({
    run = '',
    fromSeq = 0,
    toSeq = Number.MAX_SAFE_INTEGER,
    limit = -1,
    withoutPersonInput,
  }: EntryRange): AuditEntry[] {
    const whose = withoutPersonInput ? "AND NOT (actor_kind = 'person' AND entry ->> 'kind' = 'input')" : '';
    return this.select(`? IN ('', run) AND seq BETWEEN ? AND ? ${whose}`, [run, fromSeq, toSeq], limit);
  }

  /** Stores the policy now in force and returns the one before, so that an edit made outside the window is seen too. */
  swapPolicy(settings: object): Record<string, unknown> | undefined {
    const before = this.prepared('SELECT settings FROM last_policy').get([]) as { settings: string } | undefined;
    this.prepared('INSERT OR REPLACE INTO last_policy VALUES (1, ?)').run([JSON.stringify(settings)]);
    return before && JSON.parse(before.settings);
  }

  lastStartId(): string | undefined {
    return this.select('seq = (SELECT max(seq) FROM entries)', [])[0]?.run;
  }

  close(): void {
    this.db.close();
  }

  private select(where: string, values: (string | number)[], limit = -1): AuditEntry[] {
    const rows = this.prepared(`SELECT seq, entry FROM entries WHERE ${where} ORDER BY seq LIMIT ?`).all([
      ...values,
      limit,
    ]);
    return (rows as { seq: number; entry: string }[]).map(({ seq, entry }) => ({ seq, ...JSON.parse(entry) }));
  }

  private prepared(sql: string): ReturnType<Connection['prepare']> {
    if (!this.db.open) throw new Error('the audit log is closed');
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

function searchText({ summary, tool, actor, app, error }: EntryDraft): string {
  return [summary, tool, actor, app, error?.code].join(' ').toLowerCase();
}
