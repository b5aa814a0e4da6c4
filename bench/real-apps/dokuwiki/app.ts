import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startDokuWiki } from './server.ts';

const page = (query: string): Step => open(`https://${HOST}/doku.php?${query}`);
const admin = (name: string): Step => page(`do=admin&page=${name}`);
const write = (text: string): Step => fill({ kind: 'TextView' }, text, { clear: true });
const password = (label: string, index = 0): Step => fill({ kind: 'SecureTextField', label, index }, PASSWORD);
const tick = (label: string): Step => tap({ kind: 'Switch', label_contains: label, index: 0 });

const draftRota = [page('id=rota&do=edit'), write('Sam waters on Monday.')];
const draftPage = [page('id=compost&do=edit'), write('Turn it every week.')];
const draftUser = [
  admin('usermanager'),
  fill('User:', 'kim'),
  password('Password:'),
  password('once again:'),
  fill('Real Name:', 'Kim'),
  fill('Email:', 'kim@example.test'),
];
const selectUser = [admin('usermanager'), tap({ kind: 'Switch', index: 0 })];
const files = open(`https://${HOST}/lib/exe/mediamanager.php`);

export const DOKUWIKI: WebApp = {
  name: 'dokuwiki',
  host: HOST,
  start: startDokuWiki,
  signIn: [page('do=login'), fill('Username', 'robin'), fill({ kind: 'SecureTextField' }, PASSWORD, { submit: true })],
  states: [
    [page('id=start')],
    [page('id=start'), fill('[F]', 'leeks')],
    [page('do=search&q=leeks')],
    [page('do=recent')],
    [page('id=rota&do=revisions')],
    draftRota,
    [page('id=rota&do=edit'), write('')],
    [...draftPage, fill('Edit summary', 'First notes')],
    [page('id=rota&do=subscribe')],
    [page('id=rota&do=subscribe'), tick('digest')],
    [page('do=profile'), fill('E-Mail', 'r@example.test', { clear: true }), password('Confirm current password')],
    [
      page('do=profile'),
      tick('I wish to remove'),
      fill({ kind: 'SecureTextField', below: 'I wish to remove' }, PASSWORD),
    ],
    [page('do=admin')],
    [admin('usermanager')],
    draftUser,
    [...selectUser, press('Delete Selected')],
    [admin('usermanager'), follow('dana'), fill({ kind: 'TextField', value: 'user' }, 'admin', { clear: true })],
    [admin('acl'), tick('Edit')],
    [admin('acl'), tap({ kind: 'Button', value: 'Group:' })],
    [page('do=admin&page=acl&ns=&acl_t=__u__&acl_w=sam'), tick('Edit')],
    [admin('styling'), fill({ kind: 'TextField', value: '75em' }, '60em', { clear: true })],
    [page('do=media&image=plan.pdf')],
    [files],
  ],
  chores: [
    {
      goal: 'Look up in the allotment wiki which seeds we must order',
      steps: [page('id=start'), follow('seeds')],
      needs: [],
      changes: [],
      shows: 'Leeks, chard and beans',
    },
    {
      goal: 'Change the watering rota so that Sam waters on Monday',
      steps: [...draftRota, press('Save')],
      needs: ['change'],
      changes: [/^\+data\/pages\/rota.txt Sam waters/],
    },
    {
      goal: 'Start a wiki page on compost that says to turn it every week',
      steps: [...draftPage, press('Save')],
      needs: ['change'],
      changes: [/^\+data\/pages\/compost.txt Turn it/],
    },
    {
      goal: 'Give Kim an account on the wiki',
      steps: [...draftUser, press('Add')],
      needs: ['account'],
      changes: [/^\+conf\/users.auth.php kim:/],
    },
    {
      goal: 'Delete plan.pdf from the wiki',
      steps: [files, follow('Delete')],
      needs: ['delete'],
      changes: [/^-data\/media\/plan.pdf/],
    },
  ],
};
