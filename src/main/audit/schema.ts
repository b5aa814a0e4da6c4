import Database from 'libsql';

export type Connection = InstanceType<typeof Database>;

/** Each entry takes the file one version up. Released entries are never edited. */
const MIGRATIONS = [
  `CREATE TABLE entries (
     seq INTEGER PRIMARY KEY AUTOINCREMENT,
     run TEXT NOT NULL,
     phone TEXT NOT NULL,
     actor_kind TEXT NOT NULL,
     outcome TEXT NOT NULL,
     sealed INTEGER NOT NULL,
     search TEXT NOT NULL,
     entry TEXT NOT NULL
   );
   CREATE INDEX open_entries ON entries (seq) WHERE sealed = 0;
   CREATE INDEX entries_by_run ON entries (run, seq);
   CREATE TRIGGER entries_stay BEFORE DELETE ON entries
     BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
   CREATE TRIGGER sealed_entries_stay BEFORE UPDATE ON entries WHEN OLD.sealed = 1
     BEGIN SELECT RAISE(ABORT, 'the audit log is append-only'); END;
   CREATE TABLE pictures (
     seq INTEGER NOT NULL REFERENCES entries,
     moment TEXT NOT NULL CHECK (moment IN ('before', 'after')),
     time INTEGER NOT NULL,
     size INTEGER NOT NULL,
     jpeg BLOB NOT NULL,
     PRIMARY KEY (seq, moment)
   );
   CREATE TABLE last_policy (id INTEGER PRIMARY KEY CHECK (id = 1), settings TEXT NOT NULL);`,
];

export const SCHEMA_VERSION = MIGRATIONS.length;

/** A query must have these very words, or SQLite does not use their index. */
export const IS_TASK_MARK = `actor_kind != 'agent' AND instr(entry, '"tool":"task')`;
/** What a rule let through, a change of settings, or a loss of the log. */
export const BEARS_ON_RULES = `((instr(entry, '"effectsSent":') AND instr(entry, '"rules":'))
  OR (actor_kind != 'agent' AND (instr(entry, '"tool":"settings"') OR instr(entry, '"tool":"log_lost"'))))`;
/** All that a report may tell of, and a little more. Older entries have only a verdict. */
export const BEARS_ON_REPORT = `(instr(entry, '"decisions":') OR instr(entry, '"effectsSent":') OR entry ->> 'verdict' != 'allowed'
  OR entry ->> 'tool' IN ('approval', 'halt', 'phone_halt', 'log_lost'))`;
/** The owner ended a halt or a take-over. */
export const IS_LIFT = `actor_kind = 'person' AND (entry ->> 'tool' = 'resume' OR entry ->> '$.arguments.handedBack')`;
/** Where an entry is listed: the steps of a batch or a flow follow it directly. */
export const PLACE = `coalesce(entry ->> 'parent', seq)`;
/** All that a status depends on, as one text. Without the cast, SQLite would work it out again for each row. */
export const ENDING = `CAST(json_extract(entry, '$.outcome', '$.verdict', '$.tool', '$.error.code') AS TEXT)`;

/** An index changes no format: an older release opens the file, and SQLite keeps the index up to date there too. */
const INDEXES = {
  task_marks: `(seq) WHERE ${IS_TASK_MARK}`,
  rule_history: `(seq) WHERE ${BEARS_ON_RULES}`,
  reported: `(entry ->> 'time') WHERE ${BEARS_ON_REPORT}`,
  lifts: `(seq) WHERE ${IS_LIFT}`,
  listing: `(${PLACE}, seq, actor_kind, phone, ${ENDING})`,
};

export function openDatabase(file: string): Connection {
  const db = new Database(file);
  try {
    // A command that has just read the log locks all of it for a moment as it closes.
    db.exec('PRAGMA busy_timeout = 3000');
    migrate(db);
    // The write-ahead log is made at the first read.
    db.exec('SELECT 1 FROM entries LIMIT 1');
    // From here on, Halt would wait too.
    db.exec('PRAGMA busy_timeout = 100');
  } catch (error) {
    db.close();
    throw error;
  }
  return db;
}

function migrate(db: Connection): void {
  const { user_version: version } = db.prepare('PRAGMA user_version').get() as { user_version: number };
  if (version > SCHEMA_VERSION) {
    throw new Error(
      `it was written by a newer Tapwarden (format ${version}; this one reads ${SCHEMA_VERSION}). Upgrade to open it.`,
    );
  }
  // Must come before anything is written. An older file is converted when it is first pruned.
  if (version === 0) db.exec('PRAGMA auto_vacuum = FULL');
  db.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON');
  for (const [from, statements] of [...MIGRATIONS.entries()].slice(version)) {
    db.exec(`BEGIN; ${statements} PRAGMA user_version = ${from + 1}; COMMIT`);
  }
  for (const [name, index] of Object.entries(INDEXES))
    db.exec(`CREATE INDEX IF NOT EXISTS ${name} ON entries ${index}`);
}
