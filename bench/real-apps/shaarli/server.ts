import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { inflateRawSync } from 'node:zlib';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { type Patch, patch, php, servePhp, unpack } from '../php.ts';
import { PASSWORD, type Server } from '../web-app.ts';

export const HOST = 'links.example.test';
const LIBRARIES = `arthurhoaro-web-thumbnailer gettext-languages klogger malkusch-lock netscape-bookmark-parser
  nikic-fast-route oscarotero-gettext parsedown parsedown-extra pimple psr-container psr-http-message psr-log
  pubsubhubbub-publisher slim text-template`.split(/\s+/);
const PROGRAM = 'usr/share/shaarli';
/** It would fetch titles, thumbnails and news of releases from other machines. */
const OFFLINE = ['allow_url_fopen=0', 'disable_functions=curl_init'];
/** Debian names its own folders, and the crawl presses a page's buttons more than once. */
const PATCHES: Patch[] = [
  ['index.php', /'\/usr\/share\/shaarli/g, "__DIR__ . '"],
  ['init.php', /'\/usr\/share\/shaarli/g, "__DIR__ . '"],
  ['application/config/ConfigManager.php', /'\/var\/(lib|cache)\/shaarli/g, "FOLDER . '"],
  ['application/security/SessionManager.php', /unset\(\$this->session\['tokens'\]\[\$token\]\);/, ''],
];

/** Title, address, tags and whether it is private. */
const BOOKMARKS = [
  ['Sourdough starter', 'https://bread.example.test/starter', 'baking', false],
  ['Night trains to Vienna', 'https://rail.example.test/vienna', 'travel trains', false],
  ['Gift ideas', 'https://shop.example.test/gifts', 'family', true],
  ['Plum jam', 'https://jam.example.test/plum', 'baking fruit', false],
];

const seed = (root: string): string => `<?php
chdir('${root}');
const SHAARLI_MUTEX_FILE = __FILE__;
foreach (['autoload', 'application/Utils', 'application/bookmark/LinkUtils', 'application/http/UrlUtils'] as $file) require_once "$file.php";
$conf = new Shaarli\\Config\\ConfigManager();
foreach ([
  'credentials.login' => 'robin', 'credentials.salt' => 'salt', 'credentials.hash' => sha1('${PASSWORD}robinsalt'),
  'general.title' => 'Family links', 'general.timezone' => 'Europe/London', 'general.retrieve_description' => false,
  'updates.check_updates' => false, 'thumbnails.mode' => 'none', 'api.enabled' => false, 'api.secret' => 'unused',
] as $name => $value) $conf->set($name, $value);
$conf->write(true);
$updates = preg_grep('/^updateMethod/', array_column((new ReflectionClass(Shaarli\\Updater\\Updater::class))->getMethods(), 'name'));
file_put_contents($conf->get('resource.updates'), implode(';', $updates));
$all = new Shaarli\\Bookmark\\BookmarkArray();
foreach (json_decode('${JSON.stringify(BOOKMARKS)}') as $id => [$title, $url, $tags, $isPrivate]) {
  $all[$id] = (new Shaarli\\Bookmark\\Bookmark())->setId($id)->setTitle($title)->setUrl($url)->setTagsString($tags)->setPrivate($isPrivate);
}
(new Shaarli\\Bookmark\\BookmarkIO($conf))->write($all);
`;

function install(folder: string): void {
  unpack(['shaarli', 'fonts-fork-awesome', ...LIBRARIES.map((name) => `php-${name}`)], folder);
  patch(join(folder, PROGRAM), PATCHES);
}

/** Each store is a PHP comment. The bookmarks are serialized, deflated and in base64, and the settings are JSON. */
function recordsIn(data: string): string[] {
  const read = (file: string) => readFileSync(join(data, file), 'utf8').replace(/^<\?php \/\*|\*\/ \?>\s*$/g, '');
  const serialized = inflateRawSync(Buffer.from(read('datastore.php'), 'base64')).toString();
  const bookmarks = serialized.match(/\0id";.*?\0additionalContent";.*?\}/gs) ?? [];
  return [
    ...bookmarks.map((bookmark) => `bookmark ${bookmark.replace(/[\0\n]/g, ' ')}`),
    ...read('config.json.php')
      .split('\n')
      .map((line) => `setting ${line.trim().replace(/,$/, '')}`),
  ];
}

export async function startShaarli(): Promise<Server> {
  const packages = installed('shaarli', install);
  const [root, folder, port] = [join(packages, PROGRAM), temporaryFolder(), await freePort()];
  const [data, first, prelude] = [join(folder, 'data'), join(folder, 'first'), join(folder, 'prelude.php')];
  for (const name of ['data', 'tmp', 'cache', 'pagecache']) mkdirSync(join(folder, name));
  const start = `<?php const FOLDER = '${folder}'; set_include_path('.:${packages}/usr/share/php');
    [$_SERVER['SERVER_NAME'], $_SERVER['SERVER_PORT']] = ['${HOST}', '80']; ?>`;
  writeFileSync(prelude, start);
  execFileSync(php(), [], { input: start + seed(root) });
  cpSync(data, first, { recursive: true });
  const place = { root, folder, mail: join(folder, 'mail'), port };
  const kill = await servePhp(place, `auto_prepend_file=${prelude}`, ...OFFLINE);
  return {
    port,
    records: () => recordsIn(data),
    restore() {
      cpSync(first, data, { recursive: true });
      // A session holds the list's filters. A cookie signs in again.
      for (const name of readdirSync(folder)) if (name.startsWith('sess_')) rmSync(join(folder, name));
    },
    stop: () => kill().then(() => rmSync(folder, { recursive: true })),
  };
}
