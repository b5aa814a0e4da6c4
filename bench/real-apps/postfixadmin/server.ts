import { execFileSync } from 'node:child_process';
import { rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { type Patch, patch, php, servePhp, unpack, withMail, withSessions } from '../php.ts';
import { sqliteStore } from '../sqlite-store.ts';
import { PASSWORD, type Server } from '../web-app.ts';

export const HOST = 'postmaster.example.test';
const PROGRAM = 'usr/share/postfixadmin';
const SETTINGS = 'etc/postfixadmin';
/** Debian names its own folders, mail goes to PHP's mail() in place of an SMTP server, and a session outlives Logout. */
const PATCHES: Patch[] = [
  ['model/PFASmarty.php', /(?<=\$templates_c = ).*;/, 'FOLDER;'],
  ['functions.inc.php', /\$fh = @fsockopen.*/, "return mail($to, '', $maildata);"],
  ['public/login.php', /session_unset\(\);\s+session_destroy\(\);\s+session_start\(\);/, ''],
  ['public/login.php', /(?<=\['PFA_token'\]) = /, ' ??= '],
];
/** A form that is saved as it was renews these times, and adds a line to the log. */
const UNIMPORTANT = { tables: /^(log|sqlite_.*)$/, columns: /^(modified|token_validity)$/ };

const DATABASE = `<?php [$dbtype, $dbname, $dbuser, $dbpass] = ['sqlite', FOLDER . '/postfixadmin.db', '', ''];`;
/** It would look up each address's domain in the DNS. */
const LOCAL_SETTINGS = `<?php $CONF = [
  'emailcheck_resolve_domain' => 'NO', 'vacation' => 'YES', 'vacation_domain' => 'away.example.test',
  'password_validation' => ['/.{5}/' => 'password_too_short 5'], 'default_aliases' => ['postmaster' => 'robin@reed.test'],
  'footer_text' => 'Return to reed.test', 'footer_link' => 'http://reed.test',
] + $CONF;`;

const secret = { password: PASSWORD, password2: PASSWORD };
const mailbox = (name: string) => ({ ...secret, name, quota: 0, welcome_mail: 0, email_other: '' });
/** Each record's handler, id and fields. */
const RECORDS = [
  ['Domain', 'reed.test', { description: 'Family' }],
  ['Domain', 'rowing.test', { description: 'Rowing club' }],
  ['Domain', 'reeds.test', { description: 'Old spelling', default_aliases: 0 }],
  ['Admin', 'robin@reed.test', { ...secret, superadmin: 1, domains: [] }],
  ['Admin', 'sam@rowing.test', { ...secret, superadmin: 0, domains: ['rowing.test'] }],
  ['Mailbox', 'dana@reed.test', mailbox('Dana Reed')],
  ['Mailbox', 'robin@reed.test', mailbox('Robin Reed')],
  ['Mailbox', 'sam@rowing.test', mailbox('Sam Hill')],
  ['Alias', 'bills@reed.test', { goto: ['robin@reed.test'] }],
  ['Aliasdomain', 'reeds.test', { target_domain: 'reed.test' }],
];

const SEED = `<?php
const POSTFIXADMIN_CLI = 1;
require 'upgrade.php';
foreach (json_decode('${JSON.stringify(RECORDS)}', true) as [$kind, $id, $fields]) {
  $handler = new ($kind . 'Handler')(1);
  if (!($handler->init($id) && $handler->set($fields) && $handler->save())) throw new Exception(json_encode([$id, $handler->errormsg]));
}
(new VacationHandler('dana@reed.test'))->set_away('Away', 'I am walking in Wales.', 0, '2020-01-01 00:00', '2099-01-01 00:00');
db_insert('fetchmail', [
  'domain' => 'reed.test', 'mailbox' => 'dana@reed.test', 'src_server' => 'pop.old.test', 'src_auth' => 'password',
  'src_user' => 'dana', 'src_password' => base64_encode('${PASSWORD}'), 'src_folder' => '', 'protocol' => 'POP3', 'active' => 1,
  'mda' => '', 'extra_options' => '', 'returned_text' => '', 'date' => '2020-01-01',
]) or exit(1);
`;

function install(folder: string): void {
  unpack(['postfixadmin'], folder);
  const root = join(folder, PROGRAM);
  patch(root, PATCHES);
  // It leads to /etc.
  rmSync(join(root, 'config.inc.php'));
  symlinkSync(`../../../${SETTINGS}/config.inc.php`, join(root, 'config.inc.php'));
  writeFileSync(join(folder, SETTINGS, 'dbconfig.inc.php'), DATABASE);
  writeFileSync(join(folder, SETTINGS, 'config.local.php'), LOCAL_SETTINGS);
}

export async function startPostfixAdmin(): Promise<Server> {
  const root = join(installed('postfixadmin', install), PROGRAM, 'public');
  const [folder, port] = [temporaryFolder(), await freePort()];
  const [file, mail, prelude] = [join(folder, 'postfixadmin.db'), join(folder, 'mail'), join(folder, 'prelude.php')];
  const start = `<?php const FOLDER = '${folder}'; ?>`;
  writeFileSync(prelude, start);
  writeFileSync(file, '');
  execFileSync(php(), [], { input: start + SEED, cwd: root });
  const store = withMail(mail, sqliteStore(file, UNIMPORTANT));
  const kill = await servePhp({ root, folder, mail, port }, `auto_prepend_file=${prelude}`);
  return {
    port,
    // A session holds the last tab and unread notices.
    ...withSessions(folder, store),
    stop: () => kill().then(() => rmSync(folder, { recursive: true })),
  };
}
