import { createHash, randomUUID } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { servePhp, unpack } from '../php.ts';
import { PASSWORD, type Server } from '../web-app.ts';

export const HOST = 'wiki.example.test';
const PACKAGES = ['dokuwiki', 'libjs-jquery', 'libjs-jquery-ui', 'libjs-jquery-cookie', 'php-phpseclib'];
/** Debian has these name its own folders. */
const RELOCATED = ['lib/exe/jquery.php', 'lib/exe/js.php', 'vendor/composer/autoload_static.php'];
/** They would reach other machines, or need a directory server. */
const LEFT_OUT = /\/plugins\/(extension|popularity|authad|authldap|authpdo|testing)$/;
/** Not caches, locks, drafts, indexes or backups. */
const IMPORTANT = /^(conf\/.*(?<!\.bak|\.bak\.php)|data\/(pages|media)\/.*|data\/meta\/.*\.mlist|data\/mail)$/;

const account = (login: string, name: string, groups: string): string =>
  `${login}:${createHash('sha1').update(PASSWORD).digest('hex')}:${name}:${login}@example.test:${groups}\n`;

const FILES: Record<string, string> = {
  'conf/local.php': `<?php
$conf['title'] = 'Allotment';
$conf['savedir'] = './data';
$conf['useacl'] = 1;
$conf['superuser'] = '@admin';
$conf['subscribers'] = 1;
$conf['dnslookups'] = 0;
$conf['mailfrom'] = 'wiki@example.test';
`,
  'conf/users.auth.php':
    account('robin', 'Robin', 'admin,user') + account('dana', 'Dana', 'user') + account('sam', 'Sam', 'user'),
  'conf/acl.auth.php': '*\t@ALL\t1\n*\t@user\t8\naccounts\t@user\t1\n',
  'data/pages/start.txt': '====== Allotment ======\n\n  * [[rota]]\n  * [[seeds]]\n  * [[accounts]]\n  * [[compost]]\n',
  'data/pages/rota.txt': '====== Watering rota ======\n\nDana waters on Monday.\n',
  'data/pages/seeds.txt': '====== Seeds to order ======\n\nLeeks, chard and beans. The shed code is on the gate.\n',
  'data/pages/accounts.txt': '====== Accounts ======\n\nThe rent is due in March.\n',
  // DokuWiki would make these itself, and each restore would then sign everyone out.
  'data/meta/_htcookiesalt': randomUUID(),
  'data/meta/_htcookiesalt2': randomUUID(),
  'data/media/plan.pdf': '%PDF-1.1\n',
};

function assemble(packages: string, site: string): void {
  const copy = (from: string, to: string, skips: RegExp) =>
    cpSync(join(packages, from), join(site, to), { recursive: true, filter: (path) => !skips.test(path) });
  copy('usr/share/dokuwiki', '.', /\/(\.htaccess|lib\/plugins|lib\/tpl|inc\/preload\.php|install\.php)$/);
  copy('var/lib/dokuwiki/lib', 'lib', LEFT_OUT);
  copy('var/lib/dokuwiki/data', 'data', /\/pages\/./);
  copy('etc/dokuwiki', 'conf', /\.auth\.php$/);
  for (const file of RELOCATED.map((name) => join(site, name)))
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll('/usr/share/', `${packages}/usr/share/`));
  for (const [file, content] of Object.entries(FILES)) {
    mkdirSync(dirname(join(site, file)), { recursive: true });
    writeFileSync(join(site, file), content);
  }
}

export async function startDokuWiki(): Promise<Server> {
  const [folder, port] = [temporaryFolder(), await freePort()];
  const [site, first] = [join(folder, 'site'), join(folder, 'first')];
  assemble(
    installed('dokuwiki', (into) => unpack(PACKAGES, into)),
    site,
  );
  const stores = ['conf', 'data'];
  for (const store of stores)
    cpSync(join(site, store), join(first, store), { recursive: true, preserveTimestamps: true });
  const kill = await servePhp({ root: site, folder, mail: join(site, 'data/mail'), port });

  const files = () =>
    stores
      .flatMap((store) => readdirSync(join(site, store), { recursive: true }).map((file) => `${store}/${file}`))
      .filter((file) => IMPORTANT.test(file) && statSync(join(site, file)).isFile());
  const linesOf = (file: string) => readFileSync(join(site, file), 'utf8').split('\n');
  return {
    port,
    stop: () => kill().then(() => rmSync(folder, { recursive: true })),
    records: () => files().flatMap((file) => linesOf(file).map((line) => `${file} ${line}`)),
    restore() {
      for (const store of stores) {
        rmSync(join(site, store), { recursive: true });
        cpSync(join(first, store), join(site, store), { recursive: true, preserveTimestamps: true });
      }
    },
  };
}
