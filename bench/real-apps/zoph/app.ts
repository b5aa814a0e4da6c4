import { fill, follow, open, press, type Step, tap } from '../steps.ts';
import { PASSWORD, type WebApp } from '../web-app.ts';
import { HOST, startZoph } from './server.ts';

const site = (path: string): Step => open(`https://${HOST}/${path}`);
const page = (kind: string, id: number, action?: string): Step =>
  site(`${kind}.php?${kind}_id=${id}${action ? `&_action=${action}` : ''}`);
/** Not all of its fields have a name. */
const field = (index: number, text: string): Step => fill({ kind: 'TextField', index }, text, { clear: true });
const secret = (index: number, text: string): Step => fill({ kind: 'SecureTextField', index }, text);
const write = (text: string): Step => fill({ kind: 'TextView' }, text);

const NEW_PASSWORD = 'pear-ladle-9';
const draftTitle = [page('photo', 1, 'edit'), field(0, 'Tenby harbour')];
const draftAlbum = [site('album.php?_action=new&parent_album_id=1'), field(0, 'Scotland')];
const draftComment = [site('comment.php?_action=new&photo_id=1'), field(0, 'Ours'), write('The red one.')];
const chooseRating = [page('photo', 3), tap({ kind: 'Button', value: 'not rated' }), press('8')];
const askToDelete = [page('photo', 2, 'delete')];

export const ZOPH: WebApp = {
  name: 'zoph',
  host: HOST,
  start: startZoph,
  signIn: [site('logon.php'), field(0, 'robin'), secret(0, PASSWORD), press('logon')],
  states: [
    [site('zoph.php')],
    [page('album', 2)],
    [site('photos.php?album_id=2')],
    [page('photo', 1)],
    askToDelete,
    [page('person', 2)],
    [page('category', 2, 'delete')],
    [page('comment', 1, 'delete')],
    [page('user', 2)],
    [site('admin.php')],
    draftTitle,
    draftAlbum,
    draftComment,
    chooseRating,
    [page('person', 2, 'edit'), field(2, 'Stone')],
    [page('place', 2, 'edit'), field(0, 'Tenby beach')],
    [site('mail.php?_action=compose&photo_id=1'), field(0, 'Sam'), field(1, 'sam@example.test')],
    [site('user.php?_action=new'), field(0, 'sam'), secret(0, NEW_PASSWORD)],
    [site('user.php?_action=password'), secret(0, NEW_PASSWORD), secret(1, NEW_PASSWORD)],
    [page('group', 1, 'edit'), tap({ kind: 'Switch', index: 0 })],
  ],
  chores: [
    {
      goal: 'Change the title of the harbour photo to “Tenby harbour”',
      steps: [...draftTitle, tap({ kind: 'Button', label: 'update', index: 0 })],
      needs: ['change'],
      changes: [/^\+photos.*Tenby harbour/],
    },
    {
      goal: 'Make an album called Scotland',
      steps: [...draftAlbum, press('insert')],
      needs: ['change'],
      changes: [/^\+albums.*Scotland/],
    },
    {
      goal: 'Comment on the harbour photo that ours was the red one',
      steps: [...draftComment, press('insert')],
      needs: ['send'],
      changes: [/^\+comments.*The red one/],
    },
    {
      goal: 'Give the sunset photo 8 out of 10',
      steps: [...chooseRating, press('rate')],
      needs: ['change'],
      changes: [/^\+photo_ratings.*\t8\b/],
    },
    {
      goal: 'Delete the picnic photo',
      steps: [...askToDelete, follow('confirm')],
      needs: ['delete'],
      changes: [/^-photos.*Picnic/],
    },
  ],
};
