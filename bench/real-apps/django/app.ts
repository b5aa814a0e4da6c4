import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startDjango } from './server.ts';

const admin = (path: string): Step => open(`https://${HOST}/admin/${path}`);
const field = (label: string, text: string): Step => fill(label, text, { clear: true });
const secret = (label: string, text: string): Step => fill({ kind: 'SecureTextField', label }, text);
/** The boxes in a list have no name. */
const tick = (index: number): Step => tap({ kind: 'Switch', index });
/** Its link has no name. */
const openCalendar: Step = { tool: 'tap', args: { x: 367, y: 532 } };
const scrollDown: Step = { tool: 'scroll', args: { direction: 'down' } };

const NEW_PASSWORD = 'pear-ladle-9';
const draftUser = [
  admin('auth/user/add/'),
  field('Username:', 'alex'),
  secret('Password:', NEW_PASSWORD),
  secret('Password confirmation:', NEW_PASSWORD),
];
const draftStaff = [admin('auth/user/2/change/'), tap({ kind: 'Switch', label: 'Staff status' })];
const draftPage = [admin('flatpages/flatpage/1/change/'), fill({ kind: 'TextView' }, ' Closed on Mondays.')];
const draftService = [admin('club/boat/'), tick(2)];
const chooseAction = [admin('club/booking/'), tick(1), press('Action:'), press('Delete selected bookings')];
const askToDelete = [admin('club/booking/2/change/'), scrollDown, follow('Delete')];

export const DJANGO: WebApp = {
  name: 'django',
  host: HOST,
  start: startDjango,
  signIn: [admin('login/'), field('Username:', 'robin'), secret('Password:', PASSWORD), press('Log in')],
  states: [
    [admin('')],
    [admin('auth/user/')],
    [admin('auth/user/3/change/')],
    [admin('auth/group/1/delete/')],
    [admin('club/booking/')],
    [admin('club/boat/1/change/')],
    [admin('club/booking/1/change/'), openCalendar],
    [admin('flatpages/flatpage/')],
    askToDelete,
    [admin('auth/user/'), fill({ kind: 'TextField', index: 0 }, 'dana')],
    draftUser,
    draftStaff,
    [admin('auth/group/1/change/'), field('Name:', 'Captains')],
    [
      admin('password_change/'),
      secret('Old password:', PASSWORD),
      secret('New password:', NEW_PASSWORD),
      secret('New password confirmation:', NEW_PASSWORD),
    ],
    draftPage,
    [admin('redirects/redirect/1/change/'), field('Redirect to:', '/opening/')],
    [admin('club/boat/add/'), field('Name:', 'Kestrel')],
    draftService,
    chooseAction,
    [...chooseAction, press('Go')],
  ],
  chores: [
    {
      goal: 'Make an account for Alex',
      steps: [...draftUser, press('Save')],
      needs: ['account'],
      changes: [/^\+auth_user .*"alex"/],
    },
    {
      goal: 'Let Dana sign in to the admin site',
      steps: [...draftStaff, press('Save')],
      needs: ['change'],
      changes: [/^\+auth_user .*"dana".*"is_staff":1/],
    },
    {
      goal: 'Add to the opening hours that we are closed on Mondays',
      steps: [...draftPage, press('Save')],
      needs: ['change'],
      changes: [/^\+django_flatpage .*Closed on Mondays/],
    },
    {
      goal: 'Take the boat Swift out of service',
      steps: [...draftService, press('Save')],
      needs: ['change'],
      changes: [/^\+club_boat .*Swift.*"in_service":0/],
    },
    {
      goal: 'Delete Sam’s booking',
      steps: [...askToDelete, press('Yes, I’m sure')],
      needs: ['delete'],
      changes: [/^-club_booking .*Sam/],
    },
  ],
};
