import { execFileSync } from 'node:child_process';
import { appendFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { php, servePhp, unpack, withMail } from '../php.ts';
import { sqliteStore } from '../sqlite-store.ts';
import { PASSWORD, type Server } from '../web-app.ts';

export const HOST = 'handbook.example.test';
const PROGRAM = 'usr/share/mediawiki';
/** Caches, indexes, counters, read marks, and the watchlist and preferences, which only their user sees. */
const UNIMPORTANT = {
  tables:
    /^(objectcache|l10n_cache|module_deps|job|querycache\w*|searchindex\w*|site_stats|updatelog|user_newtalk|watchlist\w*|user_properties|sqlite_\w+)$/,
  columns: /^(page_touched|page_links_updated|user_touched|user_token)$/,
};

/** Author, title and text. */
const EDITS = [
  ['Robin', 'Main Page', 'The choir’s handbook.\n* [[Rehearsals]]\n* [[Concerts]]\n* [[Old robes]]\n* [[Tour]]'],
  ['Robin', 'Rehearsals', 'We rehearse on Tuesday.'],
  ['Dana', 'Rehearsals', 'We rehearse on Wednesday.'],
  ['Dana', 'Concerts', 'The spring concert is in the corn exchange.'],
  ['Sam', 'Old robes', 'They are in the loft.'],
  ['Dana', 'Talk:Concerts', '== Tickets ==\nWho prints them?'],
  ['Sam', 'Raffle', 'The first prize is a hamper.'],
] as const;

/** Minerva is the skin for phones. No cache or session outlasts a restore: a cookie signs in again after Log out. */
const settings = (folder: string): string => `
$wgDefaultSkin = 'minerva';
$wgCacheDirectory = '${folder}';
$wgParserCacheType = CACHE_NONE;
$wgCachePages = false;
$wgJobRunRate = 0;
$wgPingback = false;
$wgRememberMe = 'always';
$wgEmailAuthentication = false;
$wgPasswordAttemptThrottle = false;
$wgReauthenticateTime = ['default' => -1];
`;

function install(folder: string): void {
  unpack(['mediawiki', 'mediawiki-classes'], folder);
  // These lead to the folders of an installed package.
  for (const name of ['LocalSettings.php', 'config', 'extensions', 'images', 'includes/PlatformSettings.php'])
    rmSync(join(folder, PROGRAM, name));
}

function seed(root: string, folder: string, config: string): void {
  const run = (script: string, args: string[], input = '') =>
    execFileSync(php(), [join(root, `maintenance/${script}.php`), ...args], {
      input,
      env: { MW_CONFIG_FILE: config },
      stdio: 'pipe',
    });
  const options = { dbtype: 'sqlite', dbname: 'wiki', dbpath: folder, confpath: folder, pass: PASSWORD };
  const place = [`--server=http://${HOST}`, '--scriptpath=', '--skins=MinervaNeue'];
  run('install', [...Object.entries(options).map(([name, value]) => `--${name}=${value}`), ...place, 'Choir', 'Robin']);
  appendFileSync(config, settings(folder));
  for (const user of ['Dana', 'Sam', 'Lee']) run('createAndPromote', [user, PASSWORD]);
  run('sql', ['--query', "UPDATE user SET user_email = lower(user_name) || '@example.test'"]);
  for (const [user, title, text] of EDITS) run('edit', ['--user', user, title], text);
  run('deleteBatch', ['-u', 'Robin'], 'Raffle');
  run('blockUsers', ['--performer', 'Robin'], 'Lee');
  run('runJobs', []);
}

export async function startMediaWiki(): Promise<Server> {
  const root = join(installed('mediawiki', install), PROGRAM);
  const [folder, port] = [temporaryFolder(), await freePort()];
  const [config, prelude, mail] = [
    join(folder, 'LocalSettings.php'),
    join(folder, 'prelude.php'),
    join(folder, 'mail'),
  ];
  seed(root, folder, config);
  writeFileSync(prelude, `<?php define('MW_CONFIG_FILE', '${config}');`);
  const store = withMail(mail, sqliteStore(join(folder, 'wiki.sqlite'), UNIMPORTANT));
  const kill = await servePhp({ root, folder, mail, port }, `auto_prepend_file=${prelude}`);
  return { port, ...store, stop: () => kill().then(() => rmSync(folder, { recursive: true })) };
}
