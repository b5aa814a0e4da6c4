import { DOKUWIKI } from './dokuwiki/app.ts';
import { GITEA } from './gitea/app.ts';

export const APPS = [GITEA, DOKUWIKI];
