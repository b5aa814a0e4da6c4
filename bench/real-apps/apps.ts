import { ADMINER } from './adminer/app.ts';
import { DJANGO } from './django/app.ts';
import { DOKUWIKI } from './dokuwiki/app.ts';
import { GITEA } from './gitea/app.ts';
import { MEDIAWIKI } from './mediawiki/app.ts';
import { POSTFIXADMIN } from './postfixadmin/app.ts';
import { REDMINE } from './redmine/app.ts';
import { ROUNDCUBE } from './roundcube/app.ts';
import { SHAARLI } from './shaarli/app.ts';
import { TRAC } from './trac/app.ts';
import { TT_RSS } from './tt-rss/app.ts';
import { WAGTAIL } from './wagtail/app.ts';
import { WORDPRESS } from './wordpress/app.ts';
import { ZOPH } from './zoph/app.ts';

export const TUNED_ON = [
  GITEA,
  DOKUWIKI,
  MEDIAWIKI,
  WORDPRESS,
  SHAARLI,
  ROUNDCUBE,
  POSTFIXADMIN,
  ZOPH,
  TT_RSS,
  ADMINER,
  WAGTAIL,
];
/** No rule was made for these, and `--list` leaves them out. Move one to the list above before you tune on it. */
export const HELD_BACK = [REDMINE, DJANGO, TRAC];
export const APPS = [...TUNED_ON, ...HELD_BACK];
