import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { startServer } from '../../programs.ts';
import { installed } from '../cache.ts';
import { unpack, unpackFrom, withMail } from '../php.ts';
import { python } from '../python.ts';
import { sqliteStore } from '../sqlite-store.ts';
import type { Server, Store } from '../web-app.ts';
import { seed } from './seed.ts';

export const HOST = 'tracker.example.test';
const LIBRARIES = ['python3-jinja2', 'python3-markupsafe', 'python3-pkg-resources', 'python3-setuptools'];
const SCRIPTS = ['libjs-jquery', 'libjs-jquery-ui', 'libjs-jquery-timepicker'];
/** The `notify_` tables hold which mail a user wants. A ticket's time moves with every real change to it. */
const UNIMPORTANT = { tables: /^(auth_cookie|cache|session|notify_.*|sqlite_.*)$/, columns: /^changetime$/ };
/** Others see a user's name and address, which are kept among that user's private preferences. */
const PREFERENCE = /^session_attribute (?!.*"name":"(name|email)")/;
const SENDMAIL = '#!/bin/sh\ncat > /dev/null\necho "$@" >> mail\n';

const boot = (packages: string): string => `
import os, sys
sys.path.insert(0, '${packages}/usr/lib/python3/dist-packages')
# It lends setuptools its own distutils, which Debian's Python lacks.
__import__('_distutils_hack').add_shim()
`;

/** Trac leaves signing in to the web server, and this one says that everybody is Robin. */
const serve = (port: number): string => `
from trac.web.main import dispatch_request
from trac.web.standalone import TracHTTPServer
def application(environ, start_response):
    return dispatch_request({**environ, 'REMOTE_USER': 'robin', 'trac.env_path': os.path.abspath('site')}, start_response)
TracHTTPServer(('127.0.0.1', ${port}), application, None, []).serve_forever()
`;

function install(folder: string): void {
  unpack([...LIBRARIES, ...SCRIPTS], folder);
  // Debian 12 has no Trac. Debian 13 has 1.6.
  unpackFrom('trixie', ['trac=1.6-3'], folder);
  execFileSync(python(), ['-S'], { input: boot(folder) + seed(HOST), cwd: folder });
}

/** The database, and the file that the admin pages keep settings in. */
function storeOf(site: string): Store {
  const database = sqliteStore(join(site, 'db/trac.db'), UNIMPORTANT);
  const file = join(site, 'conf/trac.ini');
  const read = () => readFileSync(file, 'utf8');
  const first = read();
  const settings = () =>
    read()
      .split(/^(?=\[)/m)
      .map((section) => section.match(/.+/g) ?? [])
      .flatMap(([heading, ...lines]) => lines.map((line) => `trac.ini ${heading} ${line}`));
  return {
    records: () => [...database.records().filter((line) => !PREFERENCE.test(line)), ...settings()],
    restore() {
      database.restore();
      // Trac loads the whole project again whenever this file is written.
      if (read() !== first) writeFileSync(file, first);
    },
  };
}

export async function startTrac(): Promise<Server> {
  const packages = installed('trac', install);
  const [folder, port] = [temporaryFolder(), await freePort()];
  cpSync(join(packages, 'site'), join(folder, 'site'), { recursive: true });
  writeFileSync(join(folder, 'sendmail'), SENDMAIL, { mode: 0o755 });
  const store = withMail(join(folder, 'mail'), storeOf(join(folder, 'site')));
  const kill = await startServer(python(), ['-S', '-c', boot(packages) + serve(port)], port, folder);
  return { port, ...store, stop: () => kill().then(() => rmSync(folder, { recursive: true })) };
}
