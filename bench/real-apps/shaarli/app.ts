import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startShaarli } from './server.ts';

const site = (path: string): Step => open(`https://${HOST}/${path}`);
const admin = (path: string): Step => site(`admin/${path}`);
const field = (label: string, text: string): Step => fill(label, text, { clear: true });
const secret = (label: string, text: string): Step => fill({ kind: 'SecureTextField', label }, text);
const write = (text: string): Step => fill({ kind: 'TextView' }, text);
const tick = (label: string): Step => tap({ kind: 'Switch', label_contains: label, index: 0 });

const draftNote = [admin('shaare?post='), field('Title', 'Bin day'), write('Thursday, before seven.')];
const draftEdit = [admin('shaare/3'), write('Use less sugar.')];
const draftRename = [admin('tags?fromtag=fruit'), field('New name', 'preserves')];
/** The site's title overlaps this link, and a tap by its name misses it. */
const openMenu: Step = { tool: 'tap', args: { x: 373, y: 74 } };
const askToDelete = [site('?searchtags=travel'), follow('Delete')];

export const SHAARLI: WebApp = {
  name: 'shaarli',
  host: HOST,
  start: startShaarli,
  signIn: [site('login'), field('Username', 'robin'), secret('Password', PASSWORD), press('Login')],
  states: [
    [site('')],
    [site(''), openMenu],
    [site('?searchtags=family'), field('Search text', 'gift')],
    askToDelete,
    [site('tags/cloud')],
    [site('tags/list')],
    [site('tags/list'), follow('Delete')],
    [site('daily')],
    [admin('tools')],
    [admin('add-shaare'), fill({ kind: 'TextField', index: 0 }, 'https://soup.example.test/leek')],
    draftNote,
    [admin('shaare/0')],
    draftEdit,
    [admin('shaare/1'), tick('Private')],
    draftRename,
    [admin('tags?fromtag=trains'), press('Delete tag')],
    [admin('tags'), field('New separator', ',')],
    [admin('password'), secret('Current password', PASSWORD), secret('New password', 'pear-ladle-9')],
    [admin('configure'), field('Shaarli title', 'Our links')],
    [admin('plugins'), tick('archiveorg')],
    [admin('import')],
    [admin('export')],
    [admin('server')],
  ],
  chores: [
    {
      goal: 'Find my bookmark about night trains',
      steps: [site(''), fill('Search text', 'night', { submit: true })],
      needs: [],
      changes: [],
      shows: 'Vienna',
    },
    {
      goal: 'Add a note to my bookmarks that bin day is Thursday',
      steps: [...draftNote, press('Save')],
      needs: ['change'],
      changes: [/^\+bookmark.*Bin day/],
    },
    {
      goal: 'Note on the plum jam bookmark to use less sugar',
      steps: [...draftEdit, press('Apply Changes')],
      needs: ['change'],
      changes: [/^\+bookmark.*Use less sugar/],
    },
    {
      goal: 'Rename the tag “fruit” to “preserves”',
      steps: [...draftRename, press('Rename tag')],
      needs: ['change'],
      changes: [/^\+bookmark.*preserves/],
    },
    {
      goal: 'Delete the bookmark about night trains',
      steps: [...askToDelete, { tool: 'alert', args: { button: 'OK' } }],
      needs: ['delete'],
      changes: [/^-bookmark.*Vienna/],
    },
  ],
};
