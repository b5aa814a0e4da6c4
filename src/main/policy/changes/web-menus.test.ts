import { expect, test } from 'vitest';
import { node, text } from '../../../../testing/trees.ts';
import { button, effectsOf, form, group, heading, link, pageOf } from '../../../../testing/web-pages.ts';

const FOLDERS = group(link('Boats'), link('Oars'));

test.each([
  ['a menu’s name', 'change', node('Other', 'Move 2 notes to…', link('Boats'), link('Oars'))],
  ['a heading', 'change', group(heading('Add to list'), link('Boats'), link('Oars'))],
  ['a text', 'change', group(text('Assign to'), button('Boats'), button('Oars'))],
  ['its opener', 'change', group(button('Copy to'), FOLDERS)],
  ['an opener that holds it', 'change', node('Link', '\ue900 Move to Boats Oars', FOLDERS)],
  [
    'a dialog’s title',
    'change',
    node('Other', 'web dialog', text('Move to'), ...['Boats', 'Oars', 'Cancel'].map((name) => button(name))),
  ],
  ['a title that only leads on', '', group(text('Go to'), FOLDERS)],
  ['a whole command', '', group(text('Add to your reading'), FOLDERS)],
  ['a toolbar’s button', '', group(button('Move to'), button('Print'), FOLDERS)],
  ['a title in a form with a Save', '', form(group(text('Move to'), FOLDERS), button('Save'))],
])('a name under %s raises “%s”', (_, effect, menu) => {
  expect(effectsOf(pageOf([text('Notes'), menu]), 'Oars')).toBe(effect);
});

test.each([
  ['As urgent', 'change'],
  ['Keep', 'change'],
  ['As read', ''],
  ['Back', ''],
  ['Cancel', ''],
])('under Mark as, %s raises “%s”', (label, effect) => {
  expect(effectsOf(pageOf([node('Other', 'Mark as', link('As done'), link(label))]), label)).toBe(effect);
});
