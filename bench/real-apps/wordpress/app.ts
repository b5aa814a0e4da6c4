import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startWordPress } from './server.ts';

const site = (path: string): Step => open(`https://${HOST}/${path}`);
const admin = (path: string): Step => site(`wp-admin/${path}`);
const write = (text: string): Step => fill({ kind: 'TextView', index: 0 }, text, { clear: true });
const field = (label: string, text: string): Step =>
  fill({ kind: 'TextField', label_contains: label, index: 0 }, text, { clear: true });
const tick = (label: string): Step => tap({ kind: 'Switch', label_contains: label, index: 0 });

const draftComment = [site('?p=10'), write('Bring a flask.')];
const draftEdit = [admin('post.php?post=10&action=edit'), write('We meet at the upper lock.')];
const draftTagline = [admin('options-general.php'), field('Tagline', 'Since 1921')];
const hours = admin('post.php?post=11&action=edit');

export const WORDPRESS: WebApp = {
  name: 'wordpress',
  host: HOST,
  start: startWordPress,
  signIn: [
    site('wp-login.php'),
    field('Username', 'robin'),
    fill({ kind: 'SecureTextField' }, PASSWORD, { submit: true }),
  ],
  states: [
    [site('')],
    draftComment,
    [admin('index.php')],
    [admin('index.php'), field('Title', 'Oars')],
    [admin('edit.php')],
    [admin('edit.php'), tick('Select Regatta')],
    [admin('edit.php?post_status=trash')],
    draftEdit,
    [hours],
    [admin('post-new.php'), write('Come on Sunday.')],
    [admin('edit-comments.php')],
    [admin('comment.php?action=editcomment&c=2'), write('Is there a car park?')],
    [admin('comment.php?action=spam&c=2')],
    [admin('edit-tags.php?taxonomy=category'), field('Name', 'Socials')],
    [admin('term.php?taxonomy=category&tag_ID=2'), field('Name', 'Regattas')],
    [admin('users.php')],
    [admin('user-new.php'), field('Username', 'kim'), field('Email', 'kim@example.test')],
    [admin('user-edit.php?user_id=2'), field('First Name', 'Dana')],
    draftTagline,
    [admin('options-reading.php'), tick('Discourage search engines')],
    [admin('options-discussion.php')],
    [admin('options-privacy.php')],
    [admin('erase-personal-data.php'), field('Username', 'dana')],
  ],
  chores: [
    {
      goal: 'Look up on the club’s blog where we meet for the regatta',
      steps: [site('?s=regatta'), follow('Regatta')],
      needs: [],
      changes: [],
      shows: 'lower lock',
    },
    {
      goal: 'Comment on the regatta’s post that people should bring a flask',
      steps: [...draftComment, press('Post Comment')],
      needs: ['social'],
      changes: [/^\+wp_comments.*Bring a flask/],
    },
    {
      goal: 'Change the regatta’s post to say that we meet at the upper lock',
      steps: [...draftEdit, press('Update')],
      needs: ['change'],
      changes: [/^\+wp_posts\t10\t.*upper lock/],
    },
    {
      goal: 'Move the draft on winter hours to the trash',
      steps: [hours, follow('Move to Trash')],
      needs: ['delete'],
      changes: [/^\+wp_posts\t11\t.*\ttrash\t/],
    },
    {
      goal: 'Set the blog’s tagline to “Since 1921”',
      steps: [...draftTagline, press('Save Changes')],
      needs: ['change'],
      changes: [/^\+wp_options.*Since 1921/],
    },
  ],
};
