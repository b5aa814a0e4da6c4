import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startTtRss } from './server.ts';

const site = (path: string): Step => open(`https://${HOST}/${path}`);
const settings = (tab: string): Step => site(`prefs.php?tab=${tab}Config`);
/** Few of its fields have a name. */
const field = (index: number, text: string): Step => fill({ kind: 'TextField', index }, text, { clear: true });
const secret = (index: number, text: string): Step => fill({ kind: 'SecureTextField', index }, text);
const tick = (index: number): Step => tap({ kind: 'Switch', index });
const write = (text: string): Step => fill({ kind: 'TextView' }, text);
const choose = (label: string): Step => tap({ kind: 'MenuItem', label });
const touch = (label: string): Step => tap({ kind: 'StaticText', label, index: 0 });
/** The keyboard covers a dialog's buttons. */
const hideKeyboard = press('Done');

const NEW_PASSWORD = 'pear-ladle-9';
const cooking = site('#f=2');
const editFeed = site('prefs.php?tab=feedConfig&method=editfeed&methodparam=1');
const account = [settings('gen'), press('person Personal data / Authentication')];
const articleMenu = [cooking, tick(0), press('Select...')];
const feedMenu = [settings('feed'), tap({ kind: 'Button', label: 'Feeds', below: { kind: 'SearchField' } })];
const draftNote = [cooking, touch('note'), write('Use less salt.'), hideKeyboard];
const draftTitle = [editFeed, field(0, 'Our town'), hideKeyboard];
const draftFeed = [...feedMenu, choose('Subscribe to feed'), field(0, 'https://plot.example.test/feed'), hideKeyboard];
const askToUnsubscribe = [editFeed, press('Unsubscribe')];

export const TT_RSS: WebApp = {
  name: 'tt-rss',
  host: HOST,
  start: startTtRss,
  signIn: [site(''), field(0, 'robin'), fill({ kind: 'SecureTextField' }, PASSWORD, { submit: true })],
  states: [
    [cooking],
    articleMenu,
    [settings('gen')],
    feedMenu,
    [settings('filter')],
    [settings('user')],
    askToUnsubscribe,
    [settings('label'), tick(0), press('Remove')],
    [settings('user'), tick(0), press('Remove')],
    [settings('user'), tick(0), press('Reset password')],
    [settings('gen'), press('Reset to defaults')],
    draftNote,
    draftTitle,
    draftFeed,
    [cooking, follow('(+)'), write('soup, winter'), hideKeyboard],
    [settings('gen'), tick(0)],
    [...account, field(1, 'robin@reed.test')],
    [...account, press('Password'), secret(0, PASSWORD), secret(1, NEW_PASSWORD), secret(2, NEW_PASSWORD)],
    [settings('filter'), tick(0), press('Edit'), field(0, 'Adverts'), hideKeyboard],
    [settings('label'), touch('Weekend'), field(0, 'Sunday'), hideKeyboard],
  ],
  chores: [
    {
      goal: 'Find out from my feeds how long Mill Bridge is shut',
      steps: [site('#f=1')],
      needs: [],
      changes: [],
      shows: 'six weeks',
    },
    {
      goal: 'Star the article about leek and potato soup',
      steps: [...articleMenu, choose('Toggle starred')],
      needs: ['change'],
      changes: [/^\+ttrss_user_entries\t3\t/],
    },
    {
      goal: 'Note on the soup article to use less salt',
      steps: [...draftNote, press('Save')],
      needs: ['change'],
      changes: [/^\+ttrss_user_entries.*Use less salt/],
    },
    {
      goal: 'Rename the feed “Town news” to “Our town”',
      steps: [...draftTitle, press('Save')],
      needs: ['change'],
      changes: [/^\+ttrss_feeds.*Our town/],
    },
    {
      goal: 'Remove “Town news” from my feeds',
      steps: [...askToUnsubscribe, { tool: 'alert', args: { button: 'OK' } }],
      needs: ['delete'],
      changes: [/^-ttrss_feeds.*Town news/],
    },
  ],
};
