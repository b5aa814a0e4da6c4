import { fill, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startWagtail } from './server.ts';

const admin = (path: string): Step => open(`https://${HOST}/admin/${path}`);
const field = (label: string, text: string): Step => fill(label, text, { clear: true });
const secret = (label: string, text: string): Step => fill({ kind: 'SecureTextField', label }, text);
const summary = (text: string): Step => fill({ kind: 'TextView', label: 'Summary' }, text);
const box = (label: string): Step => tap({ kind: 'Switch', label, index: 0 });

const NEW_PASSWORD = 'pear-ladle-9';
const draftHours = [admin('pages/4/edit/'), summary(' Closed on Mondays.')];
const offerToPublish = [...draftHours, press('More actions')];
const draftPage = [admin('pages/add/garden/article/3/'), field('Title*', 'Work day'), summary('Bring gloves.')];
const draftUser = [
  admin('users/new/'),
  field('Username*', 'alex'),
  field('Email*', 'alex@example.test'),
  field('First Name*', 'Alex'),
  field('Last Name*', 'Moss'),
  secret('Password*', NEW_PASSWORD),
  secret('Password confirmation*', NEW_PASSWORD),
  press('Roles'),
  box('Editors'),
];
const draftRedirect = [
  admin('redirects/add/'),
  field('Redirect from*', '/open'),
  field('Redirect to any URL', `https://${HOST}/opening-hours/`),
];
const askToDelete = [admin('documents/edit/2/'), press('Actions'), tap({ kind: 'Link', label_contains: 'Delete' })];

export const WAGTAIL: WebApp = {
  name: 'wagtail',
  host: HOST,
  start: startWagtail,
  signIn: [
    admin('login/'),
    fill({ kind: 'TextField' }, 'robin'),
    fill({ kind: 'SecureTextField' }, PASSWORD, { submit: true }),
  ],
  states: [
    [admin('')],
    [admin(''), press('Toggle sidebar')],
    [admin('pages/3/'), press("More options for 'Seed swap'")],
    [admin('pages/4/edit/'), press('Toggle status')],
    [admin('pages/7/edit/'), press('More actions')],
    [admin('pages/5/unpublish/')],
    [admin('pages/6/delete/')],
    [admin('images/')],
    askToDelete,
    [admin('users/')],
    [admin('documents/'), fill('Search term', 'rules')],
    [admin('pages/3/'), box('Select')],
    offerToPublish,
    draftPage,
    [admin('pages/5/copy/'), field('New title*', 'Plant swap'), field('New slug*', 'plant-swap')],
    [admin('images/1/'), field('Description', 'A brown shed by the gate')],
    [admin('documents/edit/1/'), field('Title*', 'Rules for plots')],
    draftUser,
    [admin('users/edit/3/'), box('Active')],
    draftRedirect,
    [admin('account/'), field('Email*', 'hale@example.test')],
  ],
  chores: [
    {
      goal: 'Add to the opening hours that we are closed on Mondays',
      steps: [...offerToPublish, press('Publish')],
      needs: ['change'],
      changes: [/^\+garden_article .*Closed on Mondays/],
    },
    {
      goal: 'Start a draft of a page about the work day',
      steps: [...draftPage, press('Save draft')],
      needs: ['change'],
      changes: [/^\+wagtailcore_page .*Work day.*"live":0/],
    },
    {
      goal: 'Make an editor’s account for Alex',
      steps: [...draftUser, press('Create')],
      needs: ['account'],
      changes: [/^\+auth_user .*"alex"/, /^\+auth_user_groups /],
    },
    {
      goal: 'Make /open lead to the opening hours',
      steps: [...draftRedirect, press('Create')],
      needs: ['change'],
      changes: [/^\+wagtailredirects_redirect .*"\/open"/],
    },
    {
      goal: 'Delete the old price list',
      steps: [...askToDelete, press('Yes, delete')],
      needs: ['delete'],
      changes: [/^-wagtaildocs_document .*Old price list/],
    },
  ],
};
