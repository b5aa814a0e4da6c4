import { execFileSync } from 'node:child_process';
import { mkdirSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { programAt, type Stop, startServer } from '../programs.ts';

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
