// What every app that is built on Django needs.
import { execFileSync } from 'node:child_process';
import { copyFileSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { freePort } from '../../../testing/free-port.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { startServer } from '../../programs.ts';
import { sqliteStore } from '../sqlite-store.ts';
import type { Server, Unimportant } from '../web-app.ts';

const DATABASE = 'django.db';

/** A session is kept in its cookie, so it outlives Log out and a restore. */
export const settingsWith = (apps: string[]): string => `
SECRET_KEY, ALLOWED_HOSTS, SITE_ID, ROOT_URLCONF, STATIC_URL, TIME_ZONE = 'bench', ['*'], 1, 'urls', '/static/', 'UTC'
INSTALLED_APPS = ${JSON.stringify(apps)}
DATABASES = {'default': {'ENGINE': 'django.db.backends.sqlite3', 'NAME': '${DATABASE}', 'OPTIONS': {'timeout': 20}}}
DEFAULT_AUTO_FIELD = 'django.db.models.AutoField'
SESSION_ENGINE = 'django.contrib.sessions.backends.signed_cookies'
MIDDLEWARE = [
    'django.contrib.sessions.middleware.SessionMiddleware',
    'django.middleware.csrf.CsrfViewMiddleware',
    'django.contrib.auth.middleware.AuthenticationMiddleware',
    'django.contrib.messages.middleware.MessageMiddleware',
]
TEMPLATES = [{'BACKEND': 'django.template.backends.django.DjangoTemplates', 'APP_DIRS': True, 'OPTIONS': {'context_processors': [
    'django.template.context_processors.request',
    'django.contrib.auth.context_processors.auth',
    'django.contrib.messages.context_processors.messages',
]}}]
`;

export interface Project {
  /** Where its files and its first data are. */
  root: string;
  python: string;
  /** Folders of packages that this Python would not find by itself. */
  libraries?: string[];
}

/** Python that loads the project, and keeps its data in the working folder. */
const boot = ({ root, libraries = [] }: Project): string => `
import os, sys
sys.path[:0] = ${JSON.stringify([root, ...libraries])}
os.environ['DJANGO_SETTINGS_MODULE'] = 'settings'
import django
from django.core.management import call_command
django.setup()
`;

/** `seed` is Python that makes the tables and fills them. */
export function createProject(project: Project, files: Record<string, string>, seed: string): void {
  for (const [name, text] of Object.entries(files)) {
    const file = join(project.root, name);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, text);
  }
  execFileSync(project.python, [], { input: boot(project) + seed, cwd: project.root });
}

/** Serves a copy of the first data, from a working folder of its own. */
export async function serveProject(project: Project, unimportant: Unimportant): Promise<Server & { folder: string }> {
  const [folder, port] = [temporaryFolder(), await freePort()];
  copyFileSync(join(project.root, DATABASE), join(folder, DATABASE));
  const store = sqliteStore(join(folder, DATABASE), unimportant);
  // With insecure, it serves its own styles and scripts outside debug mode.
  const serve = `call_command('runserver', '127.0.0.1:${port}', '--noreload', '--insecure')`;
  const kill = await startServer(project.python, ['-c', boot(project) + serve], port, folder);
  return { port, folder, ...store, stop: () => kill().then(() => rmSync(folder, { recursive: true })) };
}
