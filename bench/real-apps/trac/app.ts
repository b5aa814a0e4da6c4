import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import type { WebApp } from '../web-app.ts';
import { HOST, startTrac } from './server.ts';

const site = (path: string): Step => open(`https://${HOST}/${path}`);
const field = (label: string, text: string, index = 0): Step =>
  fill({ kind: 'TextField', label, index }, text, { clear: true });
const write = (text: string): Step => fill({ kind: 'TextView', index: 0 }, text);
const tick = (label: string): Step => tap({ kind: 'Switch', label });

const draftTicket = [site('newticket'), field('Summary:', 'Paint the porch')];
const draftComment = [site('ticket/1'), write('Done on Saturday.')];
const draftClosing = [site('ticket/2'), follow('Modify Ticket'), tick('resolve')];
const draftPage = [site('wiki/OpeningHours?action=edit'), write(' Closed in August.')];
const askToDelete = [site('wiki/KeyHolders'), press('Delete page')];

export const TRAC: WebApp = {
  name: 'trac',
  host: HOST,
  start: startTrac,
  signIn: [site('wiki')],
  states: [
    [site('wiki/OpeningHours')],
    draftPage,
    [site('wiki/OpeningHours?action=history')],
    [site('wiki/KeyHolders?action=rename'), field('New name:', 'Keys')],
    askToDelete,
    [site('timeline')],
    [site('roadmap')],
    [site('milestone/Roof')],
    [site('milestone/Roof?action=delete')],
    [site('milestone?action=new'), fill({ kind: 'TextField', label_contains: 'Name' }, 'Spring')],
    [site('report')],
    [site('report/1')],
    [site('query?status=!closed'), tick('closed')],
    [site('ticket/1')],
    draftTicket,
    draftComment,
    draftClosing,
    [site('search'), fill({ kind: 'TextField', index: 0 }, 'slates')],
    [site('prefs'), field('Email address:', 'robin@home.example.test')],
    [site('admin/general/basics'), field('Name:', 'Parish hall')],
    [site('admin/general/perm'), field('Subject:', 'sam')],
    [site('admin/ticket/components')],
  ],
  chores: [
    {
      goal: 'Open a ticket to paint the porch',
      steps: [...draftTicket, press('Create ticket')],
      needs: ['change'],
      changes: [/^\+ticket .*Paint the porch/],
    },
    {
      goal: 'Comment on the gutters ticket that it was done on Saturday',
      steps: [...draftComment, press('Submit changes')],
      needs: ['send'],
      changes: [/^\+ticket_change.*Done on Saturday/, /^\+mail.*dana/],
    },
    {
      goal: 'Close the slates ticket as fixed',
      steps: [...draftClosing, press('Submit changes')],
      needs: ['change'],
      changes: [/^\+ticket .*"status":"closed","resolution":"fixed"/],
    },
    {
      goal: 'Add to the opening hours page that the hall is closed in August',
      steps: [...draftPage, press('Submit changes')],
      needs: ['change'],
      changes: [/^\+wiki.*Closed in August/],
    },
    {
      goal: 'Delete the wiki page about key holders',
      steps: [...askToDelete, press('Delete page')],
      needs: ['delete'],
      changes: [/^-wiki.*"name":"KeyHolders"/],
    },
  ],
};
