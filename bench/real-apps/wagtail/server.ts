import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from '../cache.ts';
import { condaInstall } from '../conda.ts';
import { createProject, type Project, serveProject } from '../django/framework.ts';
import type { Server } from '../web-app.ts';
import { files, MEDIA, seed } from './project.ts';

export const HOST = 'garden.example.test';
/** Python does not find its own time zones once its folder has moved. */
const PACKAGES = ['wagtail=7.3.1', 'django=5.2', 'python=3.12', 'python-tzdata'];
/** A form that is saved as it was adds a line to a log. A profile and a subscription are private preferences. */
const UNIMPORTANT = {
  tables:
    /^(sqlite|wagtailsearch)_|_(.*logentry|editingsession|userprofile|pagesubscription|rendition|referenceindex)$/,
  columns: /^last_login$/,
};

const projectIn = (root: string): Project => ({ root, python: join(root, 'bin/python') });

function install(folder: string): void {
  condaInstall(PACKAGES, folder);
  createProject(projectIn(folder), files(HOST), seed(HOST));
}

export async function startWagtail(): Promise<Server> {
  const root = installed('wagtail', install);
  const server = await serveProject(projectIn(root), UNIMPORTANT);
  // Deleting a picture or a document deletes its file too.
  const restoreFiles = () => cpSync(join(root, MEDIA), join(server.folder, MEDIA), { recursive: true });
  restoreFiles();
  return {
    ...server,
    restore() {
      server.restore();
      restoreFiles();
    },
  };
}
