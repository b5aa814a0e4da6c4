import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { programAt, type Stop, startServer } from '../programs.ts';
import type { Store } from './web-app.ts';

export const php = (): string =>
  programAt('php', 'Debian’s php-cli, php-xml, php-mbstring, php-intl, php-sqlite3 and php-mysql');

const aptGet = (args: string[], cwd: string): string =>
  execFileSync(programAt('apt-get', 'Debian'), args, { cwd, stdio: 'pipe' }).toString();

/** The packages are only unpacked: to install them would take root, and start a web server. */
export function unpack(packages: string[], folder: string, aptOptions: string[] = []): void {
  mkdirSync(folder, { recursive: true });
  aptGet([...aptOptions, 'download', ...packages], folder);
  for (const file of readdirSync(folder).filter((name) => name.endsWith('.deb')))
    execFileSync('dpkg-deb', ['-x', file, '.'], { cwd: folder });
}

/** For what the machine's release of Debian lacks. It asks the machine's own mirror, and leaves the machine's lists alone. */
export function unpackFrom(release: string, packages: string[], folder: string): void {
  const state = join(folder, 'apt');
  mkdirSync(join(state, 'partial'), { recursive: true });
  const [mirror] = aptGet(['indextargets', '--format', '$(REPO_URI)', 'Label: Debian'], folder).split('\n');
  const sources = join(folder, 'sources.list');
  writeFileSync(sources, `deb [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] ${mirror} ${release} main\n`);
  const places = { 'Etc::SourceList': sources, 'Etc::SourceParts': '-', 'State::Lists': state, Cache: state };
  const options = Object.entries(places).flatMap(([name, place]) => ['-o', `Dir::${name}=${place}`]);
  aptGet([...options, 'update'], folder);
  unpack(packages, folder, options);
  rmSync(state, { recursive: true });
}

/** A file, what to replace in it, and with what. */
export type Patch = [string, RegExp, string];

export function patch(root: string, patches: Patch[]): void {
  for (const [name, old, replacement] of patches) {
    const file = join(root, name);
    writeFileSync(file, readFileSync(file, 'utf8').replace(old, replacement));
  }
}

/** A store with the lines of its outgoing mail. */
export function withMail(file: string, store: Store): Store {
  writeFileSync(file, '');
  const lines = () => readFileSync(file, 'utf8').match(/.+/g) ?? [];
  return {
    records: () => [...store.records(), ...lines().map((line) => `mail ${line}`)],
    restore() {
      store.restore();
      writeFileSync(file, '');
    },
  };
}

/** A store that also puts PHP's sessions back as they were at its first restore, just after signing in. */
export function withSessions(folder: string, store: Store): Store {
  let sessions: (readonly [string, Buffer])[] | undefined;
  return {
    records: store.records,
    restore() {
      store.restore();
      sessions ??= readdirSync(folder)
        .filter((name) => name.startsWith('sess_'))
        .map((name) => [join(folder, name), readFileSync(join(folder, name))]);
      for (const [path, content] of sessions) writeFileSync(path, content);
    },
  };
}

/** Serves `root` with PHP's own server. Sessions are kept in `folder`, and mail is added to the file `mail`. */
export function servePhp(
  { root, folder, mail, port }: { root: string; folder: string; mail: string; port: number },
  ...more: string[]
): Promise<Stop> {
  const options = [
    // The # drops the options that are meant for sendmail.
    `sendmail_path="cat >> ${mail} #"`,
    `session.save_path=${folder}`,
    'opcache.enable_cli=1',
    'opcache.revalidate_freq=0',
    ...more,
  ];
  const args = [...options.flatMap((option) => ['-d', option]), '-S', `127.0.0.1:${port}`, '-t', root];
  return startServer(php(), args, port, folder);
}
