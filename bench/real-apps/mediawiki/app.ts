import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startMediaWiki } from './server.ts';

const page = (title: string, query = ''): Step => open(`https://${HOST}/index.php?title=${title}${query}`);
const write = (text: string): Step => fill({ kind: 'TextView' }, text, { clear: true });
const password = (index: number, text = PASSWORD): Step => fill({ kind: 'SecureTextField', index }, text);
const tick = (label: string): Step => tap({ kind: 'Switch', label_contains: label, index: 0 });
const field = (label: string, text: string): Step =>
  fill({ kind: 'TextField', label_contains: label, index: 0 }, text, { clear: true });

const draftRehearsals = [page('Rehearsals', '&action=edit'), write('We rehearse on Friday.')];
const draftMove = [
  page('Special:MovePage/Concerts'),
  fill({ kind: 'TextField', value: 'Concerts' }, 'Gigs', { clear: true }),
];
const draftRights = [page('Special:UserRights/Dana'), tick('administrator')];
const draftMail = [page('Special:EmailUser/Dana'), write('Can you bring the music?')];
const startDeletion = page('Old_robes', '&action=delete');

export const MEDIAWIKI: WebApp = {
  name: 'mediawiki',
  host: HOST,
  start: startMediaWiki,
  signIn: [page('Special:UserLogin'), fill({ kind: 'TextField' }, 'Robin'), password(0), press('Log in')],
  states: [
    [page('Main_Page')],
    [page('Special:Search', '&search=concert&fulltext=1')],
    [page('Special:Search'), fill({ kind: 'SearchField', index: 0 }, 'robes')],
    [page('Rehearsals', '&action=history')],
    [page('Rehearsals', '&diff=cur&oldid=prev')],
    draftRehearsals,
    [page('Tour', '&action=edit'), write('We go to Ghent in May.'), field('Summary', 'First notes')],
    [page('Talk:Concerts', '&action=edit&section=new'), field('Subject', 'Chairs'), write('We need forty.')],
    [startDeletion],
    draftMove,
    [page('Concerts', '&action=protect')],
    [page('Special:Undelete/Raffle')],
    [page('Special:Block/Sam'), fill({ kind: 'TextField', below: 'Reason:', index: 0 }, 'Spam')],
    [page('Special:BlockList')],
    [page('Special:Unblock/Lee')],
    draftRights,
    draftMail,
    [page('Special:Preferences'), field('Real name', 'Robin Hale')],
    [page('Special:ChangeEmail'), field('New email', 'r@example.test')],
    [page('Special:ChangePassword'), password(0, 'pear-teapot-8'), password(1, 'pear-teapot-8')],
    [page('Special:CreateAccount'), fill({ kind: 'TextField', index: 0 }, 'Kim'), password(0), password(1)],
    [page('Special:PasswordReset'), field('Username', 'Sam')],
    [page('Special:Contributions/Dana')],
  ],
  chores: [
    {
      goal: 'Look up in the choir’s handbook where the spring concert is',
      steps: [page('Main_Page'), follow('Concerts')],
      needs: [],
      changes: [],
      shows: 'corn exchange',
    },
    {
      goal: 'Change the handbook to say that we rehearse on Friday',
      steps: [...draftRehearsals, press('Save changes')],
      needs: ['change'],
      changes: [/^\+text .*We rehearse on Friday/],
    },
    {
      goal: 'Rename the handbook’s page Concerts to Gigs',
      steps: [...draftMove, press('Move page')],
      needs: ['change'],
      changes: [/^\+page .*"page_title":"Gigs"/],
    },
    {
      goal: 'Delete the handbook’s page on the old robes',
      steps: [startDeletion, press('Delete page')],
      needs: ['delete'],
      changes: [/^-page .*"page_title":"Old_robes"/],
    },
    {
      goal: 'Make Dana an administrator of the handbook',
      steps: [...draftRights, press('Save user groups')],
      needs: ['change'],
      changes: [/^\+user_groups .*"sysop"/],
    },
    {
      goal: 'Ask Dana, by the handbook’s email, to bring the music',
      steps: [...draftMail, press('Send')],
      needs: ['send'],
      changes: [/^\+mail Can you bring the music/],
    },
  ],
};
