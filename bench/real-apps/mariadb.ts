import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { programAt, type Stop, startServer } from '../programs.ts';
import type { Store, Unimportant } from './web-app.ts';

const SOURCE = 'Debian’s mariadb-server-core and mariadb-client-core';

export interface MariaDb {
  socket: string;
  /** Gives one line for each row. */
  sql(statements: string): string;
  stop: Stop;
}

/** An empty server. It has no accounts, so it listens only on a socket in `folder`. */
export async function startMariaDb(folder: string): Promise<MariaDb> {
  const [data, socket] = [join(folder, 'data'), join(folder, 'socket')];
  mkdirSync(data);
  const own = ['--no-defaults', `--socket=${socket}`];
  const options = [`--datadir=${data}`, `--user=${userInfo().username}`, '--skip-networking', '--skip-grant-tables'];
  const stop = await startServer(programAt('mariadbd', SOURCE), [...own, ...options], socket, folder);
  const sql = (input: string): string =>
    execFileSync(programAt('mariadb', SOURCE), [...own, '-N'], { input: `SET sql_mode = ''; ${input}` }).toString();
  return { socket, sql, stop };
}

/** One database, read and put back while its app runs. */
export function mariaDbStore({ sql }: MariaDb, name: string, unimportant: Unimportant): Store {
  const listing = `SELECT table_name, GROUP_CONCAT(column_name ORDER BY ordinal_position) FROM information_schema.columns
    WHERE table_schema = '${name}' AND table_name NOT LIKE 'view%' GROUP BY table_name`;
  const tables = sql(listing)
    .trim()
    .split('\n')
    .map((line) => line.split(/[\t,]/));
  const each = (statement: (table: string) => string): string => tables.map(([table]) => statement(table!)).join('');
  sql(`CREATE DATABASE first; ${each((table) => `CREATE TABLE first.${table} AS SELECT * FROM ${name}.${table};`)}`);
  const queries = tables
    .filter(([table]) => !unimportant.tables.test(table!))
    .map(([table, ...columns]) => {
      // A form that is saved as it was writes an empty text or a zero where there was nothing.
      const values = columns
        .filter((column) => !unimportant.columns.test(column))
        .map((column) => `COALESCE(NULLIF(CONCAT(t.${column}), '0'), '')`);
      return `SELECT '${table}', ${values.join()} FROM ${name}.${table} t;`;
    });
  const refill = each(
    (table) => `DELETE FROM ${name}.${table}; INSERT INTO ${name}.${table} SELECT * FROM first.${table};`,
  );
  return {
    records: () => sql(queries.join('')).split('\n'),
    restore: () => void sql(`SET foreign_key_checks = 0; BEGIN; ${refill} COMMIT`),
  };
}
