import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { startServer } from '../../programs.ts';
import { installed } from '../cache.ts';
import { unpack } from '../php.ts';
import { python } from '../python.ts';
import { sqliteStore } from '../sqlite-store.ts';
import type { Server } from '../web-app.ts';
import { FILES, seed } from './project.ts';

export const HOST = 'club.example.test';
const PACKAGES = ['python3-django', 'python3-asgiref', 'python3-sqlparse', 'python3-tz', 'libjs-jquery'];
const DATABASE = 'django.db';
/** A form that is saved as it was adds a line to the log. */
const UNIMPORTANT = { tables: /^(django_admin_log|sqlite_.*)$/, columns: /^last_login$/ };

/** Python that loads the project with the unpacked packages, and keeps its data in the working folder. */
const boot = (packages: string): string => `
import os, sys
sys.path[:0] = ['${packages}', '${packages}/usr/lib/python3/dist-packages']
os.environ['DJANGO_SETTINGS_MODULE'] = 'settings'
import django
from django.core.management import call_command
django.setup()
`;

function install(folder: string): void {
  unpack(PACKAGES, folder);
  mkdirSync(join(folder, 'club'));
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  execFileSync(python(), [], { input: boot(folder) + seed(HOST), cwd: folder });
}

export async function startDjango(): Promise<Server> {
  const packages = installed('django', install);
  const [folder, port] = [temporaryFolder(), await freePort()];
  copyFileSync(join(packages, DATABASE), join(folder, DATABASE));
  const store = sqliteStore(join(folder, DATABASE), UNIMPORTANT);
  // With insecure, it serves its own styles and scripts outside debug mode.
  const serve = `call_command('runserver', '127.0.0.1:${port}', '--noreload', '--insecure')`;
  const kill = await startServer(python(), ['-c', boot(packages) + serve], port, folder);
  return { port, ...store, stop: () => kill().then(() => rmSync(folder, { recursive: true })) };
}
