import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { userInfo } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { mariaDbStore, startMariaDb } from '../mariadb.ts';
import { type Patch, patch, servePhp, unpack, withMail, withSessions } from '../php.ts';
import type { Server } from '../web-app.ts';
import { FETCHED, ROWS } from './seed.ts';

export const HOST = 'reader.example.test';
const LIBRARIES = `libjs-dojo-core libjs-dojo-dijit libjs-prototype libjs-scriptaculous php-php-gettext php-psr-log
  phpqrcode fonts-material-design-icons-iconfont`.split(/\s+/);
const PROGRAM = 'usr/share/tt-rss/www';
const SETTINGS = 'etc/tt-rss/config.php';
const NOBODY = 65534;
const DATABASE = `[$dbtype, $dbserver, $dbport, $dbuser, $dbname, $dbpass] = ['mysql', 'localhost', '', 'reader', 'reader', ''];`;
/** Debian names its own folders, nothing is fetched, and a session is a file that outlives Logout. */
const PATCHES: Patch[] = [
  [SETTINGS, /include_once.*/, DATABASE],
  [SETTINGS, /%SELF_URL_PATH/, `http://${HOST}/`],
  [SETTINGS, /'\/var\/(lib|cache)\/tt-rss'/g, 'FOLDER'],
  [SETTINGS, /(?<='CHECK_FOR_UPDATES', )true/, 'false'],
  [SETTINGS, /'syslog'/, "''"],
  [`${PROGRAM}/classes/urlhelper.php`, /(?<=function fetch\([^{]*\{)/, `return '${FETCHED}';`],
  [`${PROGRAM}/include/sessions.php`, /session_set_save_handler\([^;]*;/, ''],
  [`${PROGRAM}/classes/pref/users.php`, /@session_destroy\(\);/, ''],
  ...['index', 'prefs'].map((page): Patch => [`${PROGRAM}/${page}.php`, /(?<="lib\/dojo\/dojo.js",)/, '"layer.js",']),
];
const LAYERED = /^(dojo|dijit)\/((_base|data|dnd|form|layout|store|tree)\/)?(templates\/)?[\w-]+\.(js|html)$/;
const OFFLINE = 'disable_functions=gethostbyname,get_headers,curl_init';
const UNIMPORTANT = {
  tables: /_(cache|error_log|sessions)$/,
  columns: /^(unread|last_(read|viewed|login|marked|published)|\w+_cache|collapsed|view_settings)$/,
};
/** How a user likes the lists laid out. */
const VIEW_PREFERENCE =
  /^ttrss_user_prefs\t\d+\t(_DEFAULT_|_COLLAPSED_|_PREFS_|HIDE_READ_|CDM_EXPANDED|COMBINED_DISPLAY)/;

/** It does not run as root, so there it goes on as nobody. */
const prelude = (folder: string): string => `<?php const FOLDER = '${folder}';
if (posix_getuid() === 0) posix_setuid(${NOBODY});
foreach (['http', 'https'] as $scheme) stream_wrapper_unregister($scheme);`;

/** Dojo's modules in one file, which saves over 100 requests for each page. */
function layerOf(folder: string): string {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((file) => LAYERED.test(file));
  const entries = files.map((file) => {
    const text = readFileSync(join(folder, file), 'utf8');
    return file.endsWith('.js')
      ? `'${file.slice(0, -3)}': function () {${text}\n}`
      : `'url:${file}': ${JSON.stringify(text)}`;
  });
  // The loader takes in a cache only when it is given the next one.
  return `require({ cache: {${entries.join()}} }); require({ cache: {} });`;
}

function install(folder: string): void {
  unpack(['tt-rss', ...LIBRARIES], folder);
  patch(folder, PATCHES);
  const root = join(folder, PROGRAM);
  // They lead to /etc and /var.
  for (const name of ['config.php', 'feed-icons']) rmSync(join(root, name));
  cpSync(join(folder, SETTINGS), join(root, 'config.php'));
  mkdirSync(join(root, 'feed-icons'));
  writeFileSync(join(root, 'layer.js'), layerOf(join(folder, 'usr/share/javascript')));
}

export async function startTtRss(): Promise<Server> {
  const [folder, port] = [temporaryFolder(), await freePort()];
  // The cache may be closed to the user that it runs as.
  cpSync(join(installed('tt-rss', install), 'usr'), join(folder, 'usr'), { recursive: true, verbatimSymlinks: true });
  const [root, mail, start] = [join(folder, PROGRAM), join(folder, 'mail'), join(folder, 'prelude.php')];
  for (const name of ['images', 'upload', 'export', 'feeds']) mkdirSync(join(folder, name));
  writeFileSync(start, prelude(folder));
  writeFileSync(mail, '');
  if (userInfo().uid === 0) execFileSync('chown', ['-R', String(NOBODY), folder]);
  const database = await startMariaDb(folder);
  const tables = readFileSync(join(root, '../schema/ttrss_schema_mysql.sql'), 'utf8');
  database.sql(`CREATE DATABASE reader; USE reader; ${tables} ${ROWS}`);
  const store = withSessions(folder, withMail(mail, mariaDbStore(database, 'reader', UNIMPORTANT)));
  const socket = `pdo_mysql.default_socket=${database.socket}`;
  const kill = await servePhp({ root, folder, mail, port }, `auto_prepend_file=${start}`, socket, OFFLINE);
  return {
    port,
    records: () => store.records().filter((line) => !VIEW_PREFERENCE.test(line)),
    restore: store.restore,
    stop: () => Promise.all([kill(), database.stop()]).then(() => rmSync(folder, { recursive: true })),
  };
}
