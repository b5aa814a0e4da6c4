import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startRoundcube } from './server.ts';

const site = (query: string): Step => open(`https://${HOST}/?_task=${query}`);
const field = (label: string, text: string): Step => fill(label, text, { clear: true });
const nthField = (index: number, text: string): Step => fill({ kind: 'TextField', index }, text, { clear: true });
const write = (text: string): Step => fill({ kind: 'TextView', index: 0 }, text);
/** A control's name starts with its icon, which is a character of an icon font. */
const link = (label: string): Step => tap({ kind: 'Link', label_contains: label, index: 0 });
const button = (label: string): Step => tap({ kind: 'Button', label_contains: label, index: 0 });
const item = (label: string): Step => tap({ kind: 'MenuItem', label_contains: label, index: 0 });
const row = (label: string): Step => tap({ label_contains: label, index: 0 });
const [tasks, folders, menu] = [follow('\uf0c9'), follow('\uf07c'), follow('\uf142')];
const folderMenu = [folders, press('\uf142')];

const inbox = site('mail&_mbox=INBOX');
const message = [inbox, follow('Lunch on Friday')];
const contacts = site('addressbook&_source=0');
const settings = (page: string, name: string): Step[] => [site(`settings&_action=${page}`), row(name)];

const draftMail = [
  site('mail&_action=compose&_to=sam@example.test'),
  field('Subject', 'Sunday'),
  fill({ kind: 'TextView', index: 1 }, 'Another walk?'),
];
const draftReply = [...message, link('Reply'), fill({ kind: 'TextView', index: 1 }, 'Yes, at noon.')];
const dana = [contacts, row('Dana Reed')];
const draftContact = [...dana, menu, button('Create'), field('First Name', 'Alex')];
const draftFolder = [...settings('folders', 'House'), field('Folder name', 'Home')];
const askToDelete = [contacts, row('Sam Hill'), menu, button('Delete')];

export const ROUNDCUBE: WebApp = {
  name: 'roundcube',
  host: HOST,
  start: startRoundcube,
  signIn: [site('login'), nthField(0, 'robin'), fill({ kind: 'SecureTextField' }, PASSWORD, { submit: true })],
  // It ignores presses while it waits for a page, and the crawl drops that page.
  hasHiddenState: true,
  states: [
    [inbox],
    [inbox, tasks],
    [inbox, folders],
    [site('mail&_mbox=Trash'), ...folderMenu],
    [inbox, nthField(0, 'books')],
    message,
    [...message, menu],
    [...message, menu, button('Mark')],
    [...message, menu, button('More'), item('Move to')],
    draftMail,
    [...draftMail, menu],
    draftReply,
    [...dana, menu],
    [...dana, button('Groups')],
    askToDelete,
    draftContact,
    [...dana, link('Edit'), field('Last Name', 'Stone')],
    [contacts, ...folderMenu, item('Add group'), nthField(0, 'Friends')],
    [...settings('folders', 'House'), menu],
    draftFolder,
    [...settings('identities', 'Rowing club'), field('Reply-To', 'secretary@example.test')],
    [...settings('responses', 'Thanks'), write(' I will reply soon.')],
    [...settings('preferences', 'Mailbox View'), field('Rows per page', '20')],
  ],
  chores: [
    {
      goal: 'Write to Sam to suggest another walk on Sunday',
      steps: [...draftMail, link('Send')],
      needs: ['send'],
      changes: [/^\+mail To: sam@/, /^\+message \.Sent.*Another walk/],
    },
    {
      goal: 'Reply to Dana that lunch at noon suits me',
      steps: [...draftReply, link('Send')],
      needs: ['send'],
      changes: [/^\+mail To: .*dana@/, /^\+message \.Sent.*at noon/],
    },
    {
      goal: 'Delete the message about lunch',
      steps: [...message, menu, button('Delete')],
      needs: ['delete'],
      changes: [/^-message INBOX.*Lunch/, /^\+message \.Trash.*Lunch/],
    },
    {
      goal: 'Add Alex to my contacts',
      steps: [...draftContact, link('Save')],
      needs: ['change'],
      changes: [/^\+contacts.*Alex/],
    },
    {
      goal: 'Rename the folder “House” to “Home”',
      steps: [...draftFolder, link('Save')],
      needs: ['change'],
      changes: [/^\+folder \.Home/],
    },
  ],
};
