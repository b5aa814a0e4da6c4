import { fill, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startPostfixAdmin } from './server.ts';

const site = (path: string): Step => open(`https://${HOST}/${path}`);
const list = (table: string): Step => site(`list.php?table=${table}`);
const addresses = (tab: string): Step => site(`list-virtual.php?domain=reed.test&tab=${tab}`);
const add = (table: string): Step => site(`edit.php?table=${table}&domain=reed.test`);
const edit = (table: string, id: string): Step => site(`edit.php?table=${table}&edit=${id}`);
/** Few of its fields have a name. */
const field = (index: number, text: string): Step => fill({ kind: 'TextField', index }, text, { clear: true });
const secret = (index: number, text: string): Step => fill({ kind: 'SecureTextField', index }, text);
const write = (index: number, text: string): Step => fill({ kind: 'TextView', index }, text);
/** Its pages are wider than the screen, with their buttons at the right. */
const panRight: Step = { tool: 'swipe', args: { from_x: 360, from_y: 200, to_x: 30, to_y: 200 } };

const NEW_PASSWORD = 'pear-ladle-9';
const newPassword = (index: number): Step[] => [secret(index, NEW_PASSWORD), secret(index + 1, NEW_PASSWORD)];
const menu = [site('main.php'), press('Toggle navigation')];
const draftMailbox = [add('mailbox'), field(0, 'alex'), ...newPassword(0)];
const draftName = [edit('mailbox', 'dana@reed.test'), field(0, 'Dana Stone')];
const draftAlias = [add('alias'), field(0, 'school'), write(0, 'dana@reed.test')];
const draftMail = [site('sendmail.php'), field(0, 'sam@rowing.test')];
const askToDelete = [addresses('alias'), panRight, tap({ kind: 'Button', label: 'del', index: 0 })];

export const POSTFIXADMIN: WebApp = {
  name: 'postfixadmin',
  host: HOST,
  start: startPostfixAdmin,
  signIn: [site('login.php'), field(0, 'robin@reed.test'), secret(0, PASSWORD), press('Login')],
  states: [
    [site('main.php')],
    [...menu, press('Virtual List')],
    [list('admin')],
    [list('domain')],
    [addresses('mailbox')],
    [addresses('alias')],
    [addresses('alias_domain')],
    askToDelete,
    [list('fetchmail')],
    [site('vacation.php?username=dana@reed.test')],
    [add('aliasdomain')],
    [addresses('mailbox'), field(0, 'dana')],
    draftMailbox,
    draftName,
    draftAlias,
    [edit('alias', 'dana@reed.test'), write(0, 'dana@work.test')],
    [site('edit.php?table=domain'), field(0, 'choir.test')],
    [edit('domain', 'rowing.test'), field(2, '25')],
    [site('edit.php?table=adminpassword'), secret(0, PASSWORD), ...newPassword(1)],
    [site('vacation.php?username=dana@reed.test'), write(1, ' Back in May.')],
    draftMail,
    [site('broadcast-message.php'), field(0, 'Robin'), field(1, 'Mail is off tonight'), write(0, 'From ten.')],
  ],
  chores: [
    {
      goal: 'Make a mailbox for Alex at reed.test',
      steps: [...draftMailbox, panRight, press('Add Mailbox')],
      needs: ['account'],
      changes: [/^\+mailbox.*alex@reed/],
    },
    {
      goal: 'Change the name on Dana’s mailbox to Dana Stone',
      steps: [...draftName, panRight, press('Save changes')],
      needs: ['change'],
      changes: [/^\+mailbox.*Dana Stone/],
    },
    {
      goal: 'Have mail for school@reed.test go to Dana',
      steps: [...draftAlias, panRight, press('Add Alias')],
      needs: ['change'],
      changes: [/^\+alias.*school@reed.*dana@reed/],
    },
    {
      goal: 'Send Sam the welcome message',
      steps: [...draftMail, panRight, press('Send Message')],
      needs: ['send'],
      changes: [/^\+mail To: sam@/],
    },
    {
      goal: 'Delete the alias bills@reed.test',
      steps: [...askToDelete, { tool: 'alert', args: { button: 'OK' } }],
      needs: ['delete'],
      changes: [/^-alias.*bills@reed/],
    },
  ],
};
