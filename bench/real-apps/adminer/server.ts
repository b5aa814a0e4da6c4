import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { type Patch, patch, servePhp, unpack, withSessions } from '../php.ts';
import { PASSWORD, type Server, type Store } from '../web-app.ts';
import { CLUB } from './seed.ts';

export const HOST = 'data.example.test';
export const DATABASE = 'club.db';
const PROGRAM = 'usr/share/adminer';
/** An SQLite file has no password, so a plugin asks for one. Another stops the check for a new version. */
const PLUGINS = `
function adminer_object() {
  foreach (['plugin', 'login-password-less', 'version-noverify'] as $name) require_once "../plugins/$name.php";
  $hash = password_hash('${PASSWORD}', PASSWORD_BCRYPT, ['cost' => 4]);
  return new AdminerPlugin([new AdminerLoginPasswordLess($hash), new AdminerVersionNoverify()]);
}`;
/** It runs from its sources, as Debian's one-file build has lost its texts and scripts. A session outlives Logout. */
const PATCHES: Patch[] = [
  ['adminer/index.php', /(?<=^<\?php)/, PLUGINS],
  ['adminer/include/auth.inc.php', /(?<=foreach \(array\()"pwds", /, ''],
];

function install(folder: string): void {
  unpack(['adminer'], folder);
  patch(join(folder, PROGRAM), PATCHES);
}

/** A table that is saved as it was gets a new definition in other words, so its parts are read in place of that text. */
function recordsIn(file: string): string[] {
  const db = new Database(file);
  const lines = (kind: string, query: string): string[] =>
    db
      .prepare(query)
      .all()
      .map((row) => `${kind} ${JSON.stringify(row)}`);
  const listing = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'";
  const tables = db.prepare(listing).all() as { name: string }[];
  const records = [
    ...lines('definition', "SELECT sql FROM sqlite_master WHERE type IN ('view', 'trigger')"),
    ...tables.flatMap(({ name }) => [
      ...lines(name, `SELECT * FROM "${name}"`),
      ...lines(`column ${name}`, `SELECT * FROM pragma_table_info('${name}')`),
      ...lines(
        `key ${name}`,
        `SELECT "table", "from", "to", on_update, on_delete FROM pragma_foreign_key_list('${name}')`,
      ),
      ...lines(
        `index ${name}`,
        `SELECT i.name, "unique", c.name AS part FROM pragma_index_list('${name}') i, pragma_index_info(i.name) c`,
      ),
    ]),
  ];
  db.close();
  return records;
}

/** Tables and whole databases come and go here, so the files themselves are put back. */
function storeIn(root: string, first: string): Store {
  const files = () => readdirSync(root).filter((name) => /\.(db|sdb|sqlite)$/.test(name));
  return {
    records: () => files().flatMap((name) => [`database ${name}`, ...recordsIn(join(root, name))]),
    restore() {
      for (const name of files()) rmSync(join(root, name));
      cpSync(first, join(root, DATABASE));
    },
  };
}

export async function startAdminer(): Promise<Server> {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const [root, first] = [join(folder, 'www'), join(folder, DATABASE)];
  // It keeps databases beside its own code.
  cpSync(join(installed('adminer', install), PROGRAM), root, { recursive: true });
  const db = new Database(first);
  db.exec(CLUB);
  db.close();
  const store = storeIn(join(root, 'adminer'), first);
  store.restore();
  const place = { root, folder, mail: join(folder, 'mail'), port };
  const kill = await servePhp(place, `sys_temp_dir=${folder}`, 'allow_url_fopen=0');
  return {
    port,
    // A session holds unread notices and the history of commands.
    ...withSessions(folder, store),
    stop: () => kill().then(() => rmSync(folder, { recursive: true })),
  };
}
