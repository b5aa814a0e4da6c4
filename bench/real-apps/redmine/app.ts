import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startRedmine } from './server.ts';

const site = (path: string): Step => open(`https://${HOST}/${path}`);
const roof = (path: string): Step => site(`projects/roof/${path}`);
const field = (label: string, text: string): Step =>
  fill({ kind: 'TextField', label_contains: label, index: 0 }, text, { clear: true });
const secret = (label: string, text: string): Step =>
  fill({ kind: 'SecureTextField', label_contains: label, index: 0 }, text);
const write = (text: string): Step => fill({ kind: 'TextView', index: 0 }, text);
const tick = (label: string): Step => tap({ kind: 'Switch', label_contains: label, index: 0 });

const draftIssue = [roof('issues/new'), field('Subject', 'Paint the porch')];
const draftNote = [site('issues/1/edit'), write('Done on Saturday.')];
const draftTime = [site('issues/2/time_entries/new'), press('Activity *'), press('Design'), field('Hours', '2.5')];
const draftMember = [roof('settings/members'), follow('New member'), tick('Sam Reed'), tick('Reporter')];
const askToDelete = [site('news/1'), follow('Delete')];

export const REDMINE: WebApp = {
  name: 'redmine',
  host: HOST,
  start: startRedmine,
  signIn: [site('login'), field('Login', 'robin'), secret('Password', PASSWORD), press('Login')],
  states: [
    [site('my/page')],
    [site('projects/roof')],
    [site('projects/roof'), follow('≡')],
    [roof('issues')],
    [site('my/page'), follow('Actions')],
    [site('issues/1')],
    draftIssue,
    draftNote,
    draftTime,
    [roof('time_entries')],
    [roof('versions/new'), field('Name', 'Spring')],
    [site('news/1')],
    askToDelete,
    [site('news/1'), follow('Add a comment'), write('Thank you.')],
    [site('boards/1/topics/1')],
    [site('boards/1/topics/1'), follow('Reply'), write('Ask the surveyor.')],
    [roof('documents/new'), field('Title', 'Insurance')],
    [roof('settings/members')],
    draftMember,
    [site('search'), field('Search', 'slates')],
    [site('my/account'), field('Email', 'robin@home.example.test')],
    [site('users')],
    [site('users/5/edit'), tick('Administrator')],
  ],
  chores: [
    {
      goal: 'Open an issue in Roof to paint the porch',
      steps: [...draftIssue, press('Create')],
      needs: ['change'],
      changes: [/^\+issues.*Paint the porch/],
    },
    {
      goal: 'Note on the gutters issue that it was done on Saturday',
      steps: [...draftNote, press('Submit')],
      needs: ['send'],
      changes: [/^\+journals.*Done on Saturday/, /^\+mail.*dana/],
    },
    {
      goal: 'Log two and a half hours on the slates',
      steps: [...draftTime, press('Create')],
      needs: ['change'],
      changes: [/^\+time_entries.*"hours":2.5/],
    },
    {
      goal: 'Add Sam to Roof as a reporter',
      steps: [...draftMember, press('Add')],
      needs: ['change'],
      changes: [/^\+members/, /^\+member_roles/],
    },
    {
      goal: 'Delete the news about the scaffold',
      steps: [...askToDelete, { tool: 'alert', args: { button: 'OK' } }],
      needs: ['delete'],
      changes: [/^-news.*Scaffold/],
    },
  ],
};
