import { join } from 'node:path';
import { installed } from '../cache.ts';
import { unpack } from '../php.ts';
import { python } from '../python.ts';
import type { Server } from '../web-app.ts';
import { createProject, type Project, serveProject } from './framework.ts';
import { FILES, seed } from './project.ts';

export const HOST = 'club.example.test';
const PACKAGES = ['python3-django', 'python3-asgiref', 'python3-sqlparse', 'python3-tz', 'libjs-jquery'];
/** A form that is saved as it was adds a line to the log. */
const UNIMPORTANT = { tables: /^(django_admin_log|sqlite_.*)$/, columns: /^last_login$/ };

const projectIn = (root: string): Project => ({
  root,
  python: python(),
  libraries: [join(root, 'usr/lib/python3/dist-packages')],
});

function install(folder: string): void {
  unpack(PACKAGES, folder);
  createProject(projectIn(folder), FILES, seed(HOST));
}

export const startDjango = (): Promise<Server> => serveProject(projectIn(installed('django', install)), UNIMPORTANT);
