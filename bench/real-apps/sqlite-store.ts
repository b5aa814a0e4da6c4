import Database from 'libsql';
import type { Store, Unimportant } from './web-app.ts';

/** An app's own database, read and put back while the app runs. */
export function sqliteStore(file: string, unimportant: Unimportant): Store {
  const db = new Database(file);
  db.exec('PRAGMA busy_timeout = 20000');
  // A virtual table keeps its rows in ordinary ones.
  const listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND sql NOT LIKE 'CREATE VIRTUAL%'";
  const tables = (db.prepare(listing).all() as { name: string }[]).map(({ name }) => name);
  for (const table of tables) db.exec(`CREATE TEMP TABLE "first_${table}" AS SELECT * FROM "${table}"`);
  const queries = tables
    .filter((table) => !unimportant.tables.test(table))
    .map((table) => ({ table, query: db.prepare(`SELECT * FROM "${table}"`) }));
  const important = (column: string, value: unknown) => (unimportant.columns.test(column) ? undefined : value);
  const refill = (table: string) => `DELETE FROM "${table}"; INSERT INTO "${table}" SELECT * FROM "first_${table}";`;
  return {
    records: () =>
      queries.flatMap(({ table, query }) => query.all().map((row) => `${table} ${JSON.stringify(row, important)}`)),
    restore: () => void db.exec(`BEGIN IMMEDIATE; ${tables.map(refill).join('')} COMMIT`),
  };
}
