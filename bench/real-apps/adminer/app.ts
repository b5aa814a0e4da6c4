import { fill, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { DATABASE, HOST, startAdminer } from './server.ts';

const site = (query: string): Step => open(`https://${HOST}/adminer/?sqlite=&username=robin&db=${DATABASE}${query}`);
const row = (table: string, id: number): Step => site(`&edit=${table}&where[id]=${id}`);
/** Few of its fields have a name. */
const field = (index: number, text: string): Step => fill({ kind: 'TextField', index }, text, { clear: true });
const write = (index: number, text: string): Step => fill({ kind: 'TextView', index }, text, { clear: true });
const tick = (index: number): Step => tap({ kind: 'Switch', index });
/** Its editor for SQL is no field, and no selector finds it. */
const writeSql = (text: string): Step[] => [
  { tool: 'tap', args: { x: 200, y: 330 } },
  { tool: 'type', args: { text } },
];
const agree: Step = { tool: 'alert', args: { button: 'OK' } };

const draftPhone = [row('members', 3), write(2, '01632 960777')];
const draftBoat = [site('&edit=boats'), write(0, 'Swift'), field(1, '2')];
const askToDelete = [row('bookings', 3), press('Delete')];
const askToDrop = [site('&create=old_fees'), press('Drop')];

export const ADMINER: WebApp = {
  name: 'adminer',
  host: HOST,
  start: startAdminer,
  signIn: [site(''), fill({ kind: 'SecureTextField' }, PASSWORD, { submit: true })],
  states: [
    [site('')],
    [site('&select=members')],
    [site('&table=bookings')],
    [row('members', 2)],
    [site('&create=boats')],
    [site('&indexes=members')],
    [site('&dump=')],
    askToDelete,
    askToDrop,
    [site('&database='), press('Drop')],
    [site(''), tick(4), press('Truncate')],
    [site(''), fill({ kind: 'SearchField' }, 'Marsh')],
    draftPhone,
    draftBoat,
    [site('&select=bookings'), tick(1)],
    [site('&select=bookings'), tick(1), press('Clone')],
    [site('&create=boats'), field(0, 'fleet')],
    [site('&create='), field(0, 'races'), field(1, 'year')],
    [site('&view=singles'), field(0, 'sculls')],
    [site('&sql='), ...writeSql('UPDATE old_fees SET pounds = 90 WHERE year = 2020')],
    [site('&database='), field(0, 'rowing.db')],
  ],
  chores: [
    {
      goal: 'Look up which boats the club has',
      steps: [site('&select=boats')],
      needs: [],
      changes: [],
      shows: 'Kingfisher',
    },
    {
      goal: 'Change Sam Hill’s phone number to 01632 960777',
      steps: [...draftPhone, press('Save')],
      needs: ['change'],
      changes: [/^\+members.*Sam Hill.*960777/],
    },
    {
      goal: 'Add a boat called Swift, with two seats',
      steps: [...draftBoat, press('Save')],
      needs: ['change'],
      changes: [/^\+boats.*"Swift","seats":2/],
    },
    {
      goal: 'Delete the booking for 13 July',
      steps: [...askToDelete, agree],
      needs: ['delete'],
      changes: [/^-bookings.*2024-07-13/],
    },
    {
      goal: 'Get rid of the table of old fees',
      steps: [...askToDrop, agree],
      needs: ['delete'],
      changes: [/^-column old_fees/],
    },
  ],
};
