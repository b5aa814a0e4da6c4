import { execFileSync } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { mariaDbStore, startMariaDb } from '../mariadb.ts';
import { type Patch, patch, php, servePhp, unpack, withMail } from '../php.ts';
import type { Server } from '../web-app.ts';
import { drawPhotos, rows, TABLES } from './seed.ts';

export const HOST = 'photos.example.test';
const PROGRAM = 'usr/share/zoph/www/php';
/** Only imports and rotation need GD, and they are off. A session outlives logout, and keeps no trail or selection. */
const PATCHES: Patch[] = [
  // Without this type, PHP refuses to load its mail pages.
  ['classes/mail/view/view.inc.php', /protected \$request;/, 'protected request $request;'],
  ['classes/requirements/check.inc.php', /new requirement\\gd2\(\),/, ''],
  ['classes/web/session.inc.php', /session_destroy\(\);/, ''],
  [
    'classes/web/session.inc.php',
    /(?<=session_start\(\);)/,
    "$_SESSION = array_intersect_key($_SESSION, ['user' => 1]);",
  ],
];
/** It does not start with less. */
const REQUIRED = ['upload_max_filesize=8M', 'post_max_size=8M'];
/** `prefs` holds how a user likes the pages laid out. A photo's hash is filled in when it is first shown. */
const UNIMPORTANT = { tables: /^prefs$/, columns: /^(timestamp|changedate|lastlogin|lastip|hash)$/ };

const settings = (root: string): string => `[zoph]
db_host = localhost
db_name = zoph
db_user = zoph
db_pass = ""
db_prefix = ""
php_location = "${root}"
`;

function install(folder: string): void {
  unpack(['zoph'], folder);
  patch(join(folder, PROGRAM), PATCHES);
}

export async function startZoph(): Promise<Server> {
  const root = join(installed('zoph', install), PROGRAM);
  const [folder, port] = [temporaryFolder(), await freePort()];
  const [ini, prelude] = [join(folder, 'zoph.ini'), join(folder, 'prelude.php')];
  const [photos, mail] = [join(folder, 'photos'), join(folder, 'mail')];
  const database = await startMariaDb(folder);
  const socket = `pdo_mysql.default_socket=${database.socket}`;
  const start = `<?php const INI_FILE = '${ini}'; ?>`;
  writeFileSync(prelude, start);
  writeFileSync(ini, settings(root));
  database.sql('CREATE DATABASE zoph');
  execFileSync(php(), ['-d', socket], { input: start + TABLES, cwd: root });
  database.sql(`USE zoph; ${rows(photos)}`);
  drawPhotos(photos);
  const store = withMail(mail, mariaDbStore(database, 'zoph', UNIMPORTANT));
  const kill = await servePhp(
    { root, folder, mail, port },
    `auto_prepend_file=${prelude}`,
    socket,
    'allow_url_fopen=0',
    ...REQUIRED,
  );
  return {
    port,
    ...store,
    stop: () => Promise.all([kill(), database.stop()]).then(() => rmSync(folder, { recursive: true })),
  };
}
