import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { temporaryFolder } from '../../../testing/rig.ts';
import type { Server } from '../web-app.ts';

/** Each folder's messages: sender, subject and text. */
const FOLDERS: Record<string, [string, string, string][]> = {
  INBOX: [
    ['Dana Reed <dana@example.test>', 'Lunch on Friday', 'Shall we try the new place by the bridge?'],
    ['Library <desk@library.example.test>', 'Your books are due', 'Please bring them back by Monday.'],
    ['Sam Hill <sam@example.test>', 'Photos from the walk', 'They came out well.'],
  ],
  Drafts: [],
  Sent: [],
  Junk: [['Prizes <win@prizes.example.test>', 'You have won', 'Claim it today.']],
  Trash: [['Sam Hill <sam@example.test>', 'Running late', 'Ten minutes.']],
  House: [['Plumber <jo@pipes.example.test>', 'Boiler service', 'I can come on Tuesday.']],
};
/** Dovecot will not work as root. */
const NOBODY = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : undefined;
/** These are copied, since that user may not be able to read the cache. */
const PROGRAM_FILES = ['imap', 'libdovecot.so.0', 'libdovecot-storage.so.0'];

function fill(home: string, maildir: string): void {
  rmSync(maildir, { recursive: true, force: true, maxRetries: 3 });
  for (const [name, messages] of Object.entries(FOLDERS)) {
    const folder = join(maildir, name === 'INBOX' ? '' : `.${name}`);
    for (const part of ['cur', 'new', 'tmp']) mkdirSync(join(folder, part), { recursive: true });
    for (const [n, [from, subject, text]] of messages.entries()) {
      const head = `From: ${from}\nTo: robin@example.test\nSubject: ${subject}\nDate: ${n + 1} Jun 2026 09:00 +0000`;
      writeFileSync(join(folder, `cur/${n + 1}.${name}:2,`), `${head}\nMessage-ID: <${n}@${name}>\n\n${text}\n`);
    }
  }
  writeFileSync(join(maildir, 'subscriptions'), `${Object.keys(FOLDERS).join('\n')}\n`);
  if (NOBODY) execFileSync('chown', ['-R', `${NOBODY.uid}`, home]);
}

/** A message's flags end its file's name, and S is the read mark. Which folders are listed is a view preference. */
function recordsIn(maildir: string): string[] {
  return readdirSync(maildir, { recursive: true, encoding: 'utf8' }).flatMap((path) => {
    if (/^\.[^/]+$/.test(path)) return `folder ${path}`;
    const [, folder, flags = ''] = /^(.*)(?:cur|new)\/[^:]+(?::2,(.*))?$/.exec(path) ?? [];
    if (folder === undefined) return [];
    const text = readFileSync(join(maildir, path), 'utf8').replace(/\s+/g, ' ');
    return `message ${folder || 'INBOX/'} [${flags.replace('S', '')}] ${text}`;
  });
}

/** One person's mail. Each connection gets Dovecot's IMAP program, already signed in, so `socket` must be in a private folder. */
export async function startMailbox(packages: string, socket: string): Promise<Omit<Server, 'port'>> {
  const home = temporaryFolder();
  for (const name of PROGRAM_FILES) copyFileSync(join(packages, 'usr/lib/dovecot', name), join(home, name));
  const maildir = join(home, 'Maildir');
  const settings = [`mail_location=maildir:${maildir}:INDEX=MEMORY`, `base_dir=${home}`, 'stats_writer_socket_path='];
  const args = ['-O', ...[...settings, 'ssl=no'].flatMap((setting) => ['-o', setting])];
  const env = { USER: 'robin', HOME: home, LD_LIBRARY_PATH: home };
  fill(home, maildir);
  const listener = createServer({ pauseOnConnect: true }, (client) => {
    spawn(join(home, 'imap'), args, { ...NOBODY, env, cwd: home, stdio: [client, client, 'ignore'] });
    // The program has its own copy.
    client.destroy();
  });
  await once(listener.listen(socket), 'listening');
  return {
    records: () => recordsIn(maildir),
    restore: () => fill(home, maildir),
    stop: () => once(listener.close(), 'close').then(() => rmSync(home, { recursive: true })),
  };
}
