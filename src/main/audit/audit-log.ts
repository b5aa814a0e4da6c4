import { randomUUID } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { statSync } from 'node:fs';
import type { AuditEntry, AuditFilter } from '../../preload/contract/audit.ts';
import { type EntryRange, filterCondition, rangeCondition } from './conditions.ts';
import { PictureStore, type PruningLimits } from './picture-store.ts';
import { BEARS_ON_RULES, type Connection, ENDING, IS_LIFT, IS_TASK_MARK, openDatabase, PLACE } from './schema.ts';
import { withDecisions } from './stored-entry.ts';

export type EntryDraft = Omit<AuditEntry, 'seq' | 'run'>;

/** The first and the last. An entry's place is its number, or that of its batch or flow. */
type Places = [number, number];

const RECENT_ENTRIES = 5000;

/** One ordered, append-only log. An entry may move on while its action runs; once sealed it never changes. */
export class AuditLog extends EventEmitter<{ entry: [AuditEntry] }> {
  /** One id for each start of the host. Entries store it as `run`. */
  readonly startId = randomUUID();
  readonly pictures: PictureStore;
  /**
   * By `seq`, the entries of this start that agents must be given in place of the stored ones, because a secret or a code
   * was hidden in an agent's own words. They never reach the disk.
   */
  readonly forAgents = new Map<number, EntryDraft>();
  private readonly db: Connection;
  private readonly statements = new Map<string, ReturnType<Connection['prepare']>>();

  private readonly openedFiles: string;

  constructor(
    private readonly file: string,
    limits: PruningLimits,
  ) {
    super();
    this.db = openDatabase(file);
    this.openedFiles = filesAt(file);
    this.pictures = new PictureStore(this.db, limits);
  }

  /** Only the host that owns the folder may call this: to anyone else, an open entry may still be running. */
  sealLeftovers(): void {
    for (const entry of this.unsealed()) {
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
    this.emit('entry', withDecisions(stored));
    return stored;
  }

  amend(entry: AuditEntry, sealed: boolean): void {
    const { seq, ...body } = entry;
    const { changes } = this.prepared(
      'UPDATE entries SET outcome = ?, sealed = ?, search = ?, entry = ? WHERE seq = ?',
    ).run([entry.outcome, Number(sealed), searchText(entry), JSON.stringify(body), seq]);
    if (changes !== 1) throw new Error(`entry ${seq} is missing from the log`);
    this.emit('entry', withDecisions(entry));
  }

  /** Waits for the disk, so that what is written outlives a power cut as well as a crash. */
  durably<T>(write: () => T): T {
    // SQLite goes on writing to a file that is gone.
    if (filesAt(this.file) !== this.openedFiles)
      throw new Error('audit.db was deleted or replaced. Start Tapwarden again.');
    this.db.exec('PRAGMA synchronous = FULL');
    try {
      return write();
    } finally {
      this.db.exec('PRAGMA synchronous = NORMAL');
    }
  }

  /** Oldest first, except that the steps of a batch or a flow follow it directly. The host asks `EntrySearch` instead. */
  find(filter: AuditFilter, places: Places = [0, Number.MAX_SAFE_INTEGER]): number[] {
    const listed = `FROM entries INDEXED BY listing WHERE ${PLACE} BETWEEN ? AND ?`;
    const endings = (): string[] =>
      this.prepared(`SELECT DISTINCT ${ENDING} ${listed}`).pluck().all(places) as string[];
    const [where, values] = filterCondition(filter, endings);
    return this.seqsOf(`SELECT seq ${listed} AND ${where} ORDER BY ${PLACE}, seq`, [...places, ...values]);
  }

  get(seqs: number[]): AuditEntry[] {
    return this.select('seq IN (SELECT value FROM json_each(?))', [JSON.stringify(seqs)]);
  }

  range(range: EntryRange): AuditEntry[] {
    return this.select(...rangeCondition(range), range.limit);
  }

  /** The numbers alone, for a range that is too long to hold whole. */
  seqsIn(range: EntryRange): number[] {
    const { fromSeq = 1, toSeq = Number.POSITIVE_INFINITY, ...more } = range;
    if (Object.values(more).every((part) => part === undefined)) {
      // No entry is ever deleted, so there is no need to read through them.
      const [first, last] = [Math.max(1, fromSeq), Math.min(toSeq, this.newest()?.seq ?? 0)];
      return Array.from({ length: last - first + 1 }, (_, at) => first + at);
    }
    const [where, values] = rangeCondition(range);
    return this.seqsOf(`SELECT seq FROM entries WHERE ${where} ORDER BY seq`, values);
  }

  /** The latest entries that begin, end or release a task. An index holds their numbers. */
  taskMarks(most: number): AuditEntry[] {
    return this.select(`seq IN (SELECT seq FROM entries WHERE ${IS_TASK_MARK} ORDER BY seq DESC LIMIT ?)`, [most]);
  }

  /** The entries by which rules' uses are counted. Naming the index makes it an error, not a stall, if it cannot be used. */
  ruleHistory(): AuditEntry[] {
    return this.select(`seq IN (SELECT seq FROM entries INDEXED BY rule_history WHERE ${BEARS_ON_RULES})`, []);
  }

  /** The resumes, and the take-overs that ended with a handing back. */
  lifts(): AuditEntry[] {
    return this.select(`seq IN (SELECT seq FROM entries INDEXED BY lifts WHERE ${IS_LIFT})`, []);
  }

  /** Those that may still change. */
  unsealed(): AuditEntry[] {
    return this.select('sealed = 0', []);
  }

  /** The bundle ids in the newest entries. */
  recentApps(): string[] {
    const rows = this.prepared(
      "SELECT DISTINCT entry ->> 'app' AS app FROM (SELECT entry FROM entries ORDER BY seq DESC LIMIT ?)",
    ).all([RECENT_ENTRIES]);
    return (rows as { app: string | null }[]).flatMap(({ app }) => app ?? []);
  }

  /** Stores the policy now in force and returns the one before, so that an edit made outside the window is seen too. */
  swapPolicy(settings: object): Record<string, unknown> | undefined {
    const before = this.prepared('SELECT settings FROM last_policy').get([]) as { settings: string } | undefined;
    this.prepared('INSERT OR REPLACE INTO last_policy VALUES (1, ?)').run([JSON.stringify(settings)]);
    return before && JSON.parse(before.settings);
  }

  newest(): AuditEntry | undefined {
    return this.select('seq = (SELECT max(seq) FROM entries)', [])[0];
  }

  /** What the owner did with a command, such as `key revoke`, has a `run` of its own but is no run. */
  latestRun(): string | undefined {
    const isCommand = "actor_kind = 'person' AND entry ->> 'approver' IS 'terminal'";
    const [entry] = this.select(
      `seq = (SELECT seq FROM entries WHERE NOT (${isCommand} OR ${IS_TASK_MARK}) ORDER BY seq DESC LIMIT 1)`,
      [],
    );
    return (entry ?? this.newest())?.run;
  }

  assertUndamaged(): void {
    const { quick_check: fault } = this.prepared('PRAGMA quick_check(1)').get([]) as { quick_check: string };
    if (fault !== 'ok') throw new Error(`it is damaged (${fault})`);
  }

  close(): void {
    this.db.close();
  }

  /** One JSON array crosses from SQLite far quicker than a row for each number. */
  private seqsOf(query: string, values: (string | number)[]): number[] {
    const { seqs } = this.prepared(`SELECT json_group_array(seq) AS seqs FROM (${query})`).get(values) as {
      seqs: string;
    };
    return JSON.parse(seqs);
  }

  private select(where: string, values: (string | number)[], limit = -1): AuditEntry[] {
    const rows = this.prepared(`SELECT seq, entry FROM entries WHERE ${where} ORDER BY seq LIMIT ?`).all([
      ...values,
      limit,
    ]);
    return (rows as { seq: number; entry: string }[]).map(({ seq, entry }) =>
      withDecisions({ seq, ...JSON.parse(entry) }),
    );
  }

  private prepared(sql: string): ReturnType<Connection['prepare']> {
    if (!this.db.open) throw new Error('the audit log is closed');
    const statement = this.statements.get(sql) ?? this.db.prepare(sql);
    this.statements.set(sql, statement);
    return statement;
  }
}

/** Which files now have the names of the database and of its write-ahead log. */
function filesAt(file: string): string {
  return [file, `${file}-wal`].map((name) => statSync(name, { bigint: true, throwIfNoEntry: false })?.ino).join();
}

function searchText(entry: EntryDraft): string {
  const { summary, tool, actor, app, error, note, rule, decisions = [entry], arguments: given } = entry;
  const atStake = decisions.flatMap(({ stakes }) => Object.values(stakes ?? {}));
  const setting =
    tool === 'settings'
      ? Object.entries(given)
          .flat()
          .filter((part) => typeof part === 'string')
      : [];
  return [summary, tool, actor, app, error?.code, note, rule, ...atStake, ...setting].join(' ').toLowerCase();
}
