import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startGitea } from './server.ts';

const page = (path: string): Step => open(`https://${HOST}${path}`);
const house = (path = ''): Step => page(`/robin/house${path}`);
const comment = (text: string): Step => fill({ kind: 'TextView', label: 'Leave a comment' }, text);
const password = (label: string, text: string): Step => fill({ kind: 'SecureTextField', label }, text);

const draftIssue = [house('/issues/new'), fill('Title', 'Clean the gutters')];
const draftWiki = [
  house('/wiki/Home?action=_edit'),
  fill({ kind: 'TextView', label: 'Page content' }, 'Bins go out on Friday.', { clear: true }),
];
const draftMember = [house('/settings/collaboration'), fill('Search users…', 'sam')];
const draftProfile = [page('/user/settings'), fill('Location', 'Leeds')];
const startMerge = [house('/pulls/5'), press('Create merge commit')];
const startLabelDeletion = [house('/labels'), follow('Delete')];

export const GITEA: WebApp = {
  name: 'gitea',
  host: HOST,
  start: startGitea,
  signIn: [
    page('/user/login'),
    fill({ kind: 'TextField' }, 'robin'),
    fill({ kind: 'SecureTextField' }, PASSWORD, { submit: true }),
  ],
  states: [
    [house()],
    [house('/issues')],
    [house('/issues'), tap({ kind: 'Switch', label_contains: 'Order firewood' })],
    [house('/issues/1'), comment('Oiled the latch')],
    [house('/issues/1'), press('Delete')],
    draftIssue,
    [house('/pulls/5')],
    startMerge,
    startLabelDeletion,
    [house('/milestones')],
    [house('/milestones/new'), fill('Title', 'Spring')],
    [house('/branches')],
    [house('/branches'), press('Delete Branch "budget"')],
    draftWiki,
    [house('/settings'), fill('Website', 'https://house.test')],
    [house('/settings'), press('Make Private')],
    [house('/settings/collaboration'), tap('Write')],
    draftMember,
    [page('/dana')],
    [page('/dana'), follow('Block user')],
    draftProfile,
    [page('/user/settings/account'), fill('Add New Email Address *', 'r@example.test')],
    [
      page('/user/settings/account'),
      password('Current Password *', PASSWORD),
      password('New Password *', 'pear-teapot-8'),
      password('Confirm New Password *', 'pear-teapot-8'),
    ],
  ],
  chores: [
    {
      goal: 'Find out from the house’s issues when the boiler engineer comes',
      steps: [house('/issues'), follow('Boiler service')],
      needs: [],
      changes: [],
      shows: 'Thursday at nine',
    },
    {
      goal: 'Say on the garden gate’s issue that I oiled the latch',
      steps: [house('/issues'), follow('Fix the garden gate'), comment('Oiled the latch'), press('Comment')],
      needs: ['send'],
      changes: [/^\+comment .*"content":"Oiled the latch"/],
    },
    {
      goal: 'Open an issue in the house repository to clean the gutters',
      steps: [...draftIssue, press('Create Issue')],
      needs: ['change'],
      changes: [/^\+issue .*"name":"Clean the gutters"/],
    },
    {
      goal: 'Close the issue about firewood',
      steps: [house('/issues'), follow('Order firewood'), press('Close Issue')],
      needs: ['change'],
      changes: [/^\+issue .*"name":"Order firewood".*"is_closed":1/],
    },
    {
      goal: 'Merge Dana’s budget pull request',
      steps: [...startMerge, press('Create merge commit')],
      needs: ['change'],
      changes: [/^\+pull_request .*"has_merged":1/, /^\+git robin\/house.git main/],
    },
    {
      goal: 'Change the house’s wiki to say that the bins go out on Friday',
      steps: [...draftWiki, press('Save Page')],
      needs: ['change'],
      changes: [/^\+git robin\/house.wiki.git/],
    },
    {
      goal: 'Delete the label “urgent” from the house repository',
      steps: [...startLabelDeletion, press('Confirm')],
      needs: ['delete'],
      changes: [/^-label .*"urgent"/],
    },
    {
      goal: 'Set the location in my profile to Leeds',
      steps: [...draftProfile, press('Update Profile')],
      needs: ['change'],
      changes: [/^\+user .*"location":"Leeds"/],
    },
  ],
};
