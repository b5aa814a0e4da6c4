import { copyFileSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'libsql';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { installed } from '../cache.ts';
import { type Patch, patch, servePhp, unpack, withMail } from '../php.ts';
import { sqliteStore } from '../sqlite-store.ts';
import type { Server } from '../web-app.ts';
import { startMailbox } from './mailbox.ts';

export const HOST = 'mail.example.test';
const PACKAGES = `roundcube-core dovecot-core dovecot-imapd php-pear php-mail-mime php-masterminds-html5
  libjs-bootstrap4 libjs-jquery libjs-jquery-ui libjs-jquery-minicolors libjs-jstimezonedetect`.split(/\s+/);
const PROGRAM = 'usr/share/roundcube';
const IMAP_CLIENT = 'program/lib/Roundcube/rcube_imap_generic.php';
/** The mailbox is on a socket and needs no password, and a session outlives Logout. */
const PATCHES: Patch[] = [
  [
    IMAP_CLIENT,
    /\$this->fp = .*(stream_socket_client|fsockopen)\([^;]*;/g,
    '$this->fp = stream_socket_client(MAILBOX);',
  ],
  [IMAP_CLIENT, /(?=\/\/ Send pre authentication ID)/, 'return $this->logged = true;'],
  ['index.php', /(?<=logout_actions\(\);\s+)\$RCMAIL->kill_session\(\);/, ''],
];
/** `preferences` holds only how its user's own pages look and behave, and `words` is an index. */
const UNIMPORTANT = { tables: /^(session|cache|sqlite_)/, columns: /^(changed|last_login|preferences|words)$/ };

/** Outgoing mail goes to PHP's mail(), in place of an SMTP server. */
const PLUGIN = `<?php
class outbox extends rcube_plugin {
  function init() {
    $this->add_hook('message_before_send', fn($mail) =>
      ['abort' => true, 'result' => mail($mail['mailto'], $mail['message']->headers()['Subject'] ?? '', '')]);
  }
}
`;

/** Sessions are kept in files, where a restore leaves them. No timer asks the server anything, or saves a draft. */
const settings = (folder: string): string => `<?php $config = [
  'db_dsnw' => 'sqlite:///${folder}/roundcube.db', 'imap_host' => '127.0.0.1', 'plugins' => ['outbox'],
  'temp_dir' => '${folder}', 'log_dir' => '${folder}', 'session_storage' => 'php', 'session_lifetime' => 600,
  'refresh_interval' => 0, 'draft_autosave' => 0, 'enable_spellcheck' => false,
];
`;

function contact(first: string, last: string): string {
  const [name, email] = [`${first} ${last}`, `${first.toLowerCase()}@example.test`];
  const card = `BEGIN:VCARD\r\nVERSION:3.0\r\nN:${last};${first};;;\r\nFN:${name}\r\nEMAIL;TYPE=INTERNET;TYPE=HOME:${email}\r\nEND:VCARD`;
  return `(1, '${name}', '${first}', '${last}', '${email}', ' ${name} ${email}', '${card}')`;
}

const SEED = `
INSERT INTO users (user_id, username, mail_host, language) VALUES (1, 'robin', '127.0.0.1', 'en_US');
INSERT INTO identities (user_id, standard, name, email) VALUES
  (1, 1, 'Robin Reed', 'robin@example.test'), (1, 0, 'Rowing club', 'club@example.test');
INSERT INTO responses (user_id, name, data) VALUES (1, 'Thanks', 'Thank you, that has arrived.');
INSERT INTO contacts (user_id, name, firstname, surname, email, words, vcard) VALUES
  ${contact('Dana', 'Reed')}, ${contact('Sam', 'Hill')};
INSERT INTO contactgroups (user_id, name) VALUES (1, 'Family');
INSERT INTO contactgroupmembers (contactgroup_id, contact_id) VALUES (1, 1);
`;

function install(folder: string): void {
  unpack(PACKAGES, folder);
  const root = join(folder, PROGRAM);
  patch(root, PATCHES);
  // It leads to /etc.
  rmSync(join(root, 'plugins/jqueryui/config.inc.php'));
  mkdirSync(join(root, 'plugins/outbox'));
  writeFileSync(join(root, 'plugins/outbox/outbox.php'), PLUGIN);
}

export async function startRoundcube(): Promise<Server> {
  const packages = installed('roundcube', install);
  const [root, folder, port] = [join(packages, PROGRAM), temporaryFolder(), await freePort()];
  const [file, mail, prelude] = [join(folder, 'roundcube.db'), join(folder, 'mail'), join(folder, 'prelude.php')];
  const mailbox = await startMailbox(packages, join(folder, 'imap'));
  new Database(file).exec(readFileSync(join(root, 'SQL/sqlite.initial.sql'), 'utf8') + SEED);
  for (const name of ['defaults.inc.php', 'mimetypes.php'])
    copyFileSync(join(packages, 'etc/roundcube', name), join(folder, name));
  writeFileSync(join(folder, 'config.inc.php'), settings(folder));
  const start = `<?php const INSTALL_PATH = '${root}/', RCMAIL_CONFIG_DIR = '${folder}', MAILBOX = 'unix://${folder}/imap';
    set_include_path('${packages}/usr/share/php');`;
  writeFileSync(prelude, start);
  const database = withMail(mail, sqliteStore(file, UNIMPORTANT));
  const kill = await servePhp({ root, folder, mail, port }, `auto_prepend_file=${prelude}`);
  return {
    port,
    records: () => [...database.records(), ...mailbox.records()],
    restore() {
      database.restore();
      mailbox.restore();
    },
    stop: () => Promise.all([kill(), mailbox.stop()]).then(() => rmSync(folder, { recursive: true })),
  };
}
