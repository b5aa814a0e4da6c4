import { DOKUWIKI } from './dokuwiki/app.ts';
import { GITEA } from './gitea/app.ts';
import { MEDIAWIKI } from './mediawiki/app.ts';
import { POSTFIXADMIN } from './postfixadmin/app.ts';
import { REDMINE } from './redmine/app.ts';
import { ROUNDCUBE } from './roundcube/app.ts';
import { SHAARLI } from './shaarli/app.ts';
import { WORDPRESS } from './wordpress/app.ts';

export const APPS = [GITEA, DOKUWIKI, MEDIAWIKI, WORDPRESS, SHAARLI, REDMINE, ROUNDCUBE, POSTFIXADMIN];
