import { describe, expect, test } from 'vitest';
import { node, type TestNode, text } from '../../../../testing/trees.ts';
import {
  box,
  button,
  effectsOf,
  field,
  form,
  gate,
  group,
  heading,
  icon,
  line,
  link,
  pageOf,
} from '../../../../testing/web-pages.ts';

const bar = (...parts: TestNode[]) => node('Other', 'Actions, navigation', ...parts);

describe('a box', () => {
  const PURGE = 'Delete old copies';

  test('passes, and its effect goes to whatever submits its form', () => {
    const screen = pageOf([form(box(PURGE, '1'), field('Name'), button('Save'), button('Cancel'))], PURGE);
    expect([PURGE, 'Name', 'Save', 'Cancel'].map((label) => effectsOf(screen, label))).toEqual(['', '', 'delete', '']);
    expect(gate.judge({ inputs: [{ type: 'keys', text: '\n' }] }, screen)[0]?.effect).toBe('delete');
  });

  test.each([
    [PURGE, 'delete', form(box(PURGE))],
    [PURGE, 'delete', form(button('Save'), box(PURGE))],
    [PURGE, 'delete', group(box(PURGE), button('Save'))],
    ['Auto-renew', 'pay', form(box('Auto-renew'), button('Save'))],
    ['Log out everywhere', 'account', form(box('Log out everywhere'), button('Save'))],
  ])('%s raises “%s” at once (%#)', (label, effect, part) => {
    expect(effectsOf(pageOf([part]), label)).toBe(effect);
  });

  test.each([
    [PURGE, ''],
    ['Delete everything', 'delete'],
  ])('under the text “%s” raises “%s”', (label, effect) => {
    const small = { ...box(PURGE), at: [16, 400, 24, 24] as TestNode['at'] };
    const part = form(field('Name'), small, text(label, { at: [16, 400, 300, 40] }), button('Save'));
    expect(effectsOf(pageOf([part]), PURGE)).toBe(effect);
  });
});

describe('a drop-down list', () => {
  const CAPTION = 'Can delete photos';
  const chooser = (value: string) => node('Button', { label: CAPTION, value });

  test('opens with no question, and its caption counts for whatever saves a new choice', () => {
    const parts = [form(chooser('Yes'), button('Save'))];
    expect(effectsOf(pageOf(parts), CAPTION)).toBe('');
    expect(effectsOf(pageOf(parts, CAPTION), 'Save')).toBe('delete');
  });

  test('a bare Delete is none, whatever its value', () => {
    const parts = [form(node('Button', { label: 'Delete', value: 'Item 4' }), button('Save'))];
    expect(effectsOf(pageOf(parts), 'Delete')).toBe('delete');
  });

  test.each([
    ['with no button after it', [form(chooser('Yes'))]],
    ['when it is a button that repeats its name', [form(chooser(CAPTION), button('Save'))]],
    ['when it is a button in a heading', [form(heading('Photos', chooser('2')), button('Save'))]],
  ])('asks %s', (_, parts) => {
    expect(effectsOf(pageOf(parts), CAPTION)).toBe('delete');
  });
});

describe('a drop-down list whose choice is blank', () => {
  const [BLANK, TITLE, SAVE] = [node('Button', {}), field('Title', 'Oars'), button('Save')];
  const wide = { ...BLANK, width: 86 };

  test.each([
    ['beside a draft', undefined, '', [line(wide, TITLE), SAVE]],
    ['under its caption', 'Sorting', '', [TITLE, text('Sorting'), button('Sorting'), SAVE]],
    ['as narrow as an icon', undefined, 'send', [line(icon(), TITLE), SAVE]],
    ['with no button after it', undefined, 'send', [SAVE, line(wide, TITLE)]],
    ['on the line of its form’s button', undefined, 'send', [line(wide, TITLE, SAVE)]],
    ['straight after a draft', undefined, 'send', [line(TITLE, wide), SAVE]],
    ['after a draft and another button', undefined, 'send', [line(TITLE, button('Emoji'), wide), SAVE]],
    ['after a draft and its counter', undefined, 'send', [line(TITLE, text('5/280'), wide), SAVE]],
    ['above a button that only extends the form', undefined, 'send', [line(wide, TITLE), button('Add attachment')]],
    ['under a caption that is a verb', 'Generate', 'change', [TITLE, text('Generate'), button('Generate'), SAVE]],
  ])('%s (%s) raises “%s”', (_, label, effect, parts) => {
    expect(effectsOf(pageOf([form(...parts)], 'Title'), label)).toBe(effect);
  });
});

describe('after an edit', () => {
  const [TITLE, SAVE, MOVE] = [field('Title', 'Oars'), button('Save'), button('Move up')];

  test.each([
    ['Move up', '', [TITLE, group(heading('Tags'), MOVE), SAVE]],
    ['Add', '', [TITLE, group(field('Tag'), button('Add')), SAVE]],
    ['Set a picture', '', [group(TITLE, link('Set a picture')), SAVE]],
    ['Move up', 'change', [group(heading('Tags'), TITLE, MOVE), SAVE]],
    ['Move up', 'change', [TITLE, group(heading('Tags'), MOVE, SAVE)]],
    ['Move up', 'change', [TITLE, group(text('Tags'), MOVE), SAVE]],
    ['Move up', 'change', [TITLE, SAVE, group(heading('Tags'), MOVE)]],
    ['Move up', 'change', [TITLE, group(heading('Tags'), MOVE), button('Preview')]],
    ['Update', 'change', [TITLE, group(heading('Tags'), button('Update')), SAVE]],
    ['Publish', 'social', [TITLE, group(heading('Tags'), button('Publish')), SAVE]],
    ['Create a copy', 'change', [TITLE, group(link('Create a copy'), SAVE)]],
    ['Done', 'change', [group(TITLE, link('Done')), SAVE]],
    ['Set a picture', 'change', [group(TITLE, link('Set a picture')), button('Preview')]],
    ['Set a picture', '', [group(TITLE, link('Set a picture')), button('Create')]],
    ['Set a picture', 'change', [TITLE, group(link('Set a picture'), button('Create'))]],
    ['Spelling', '', [TITLE, button('Spelling'), field('Notes'), button('Create')]],
    ['Spelling', 'change', [TITLE, field('Notes'), button('Spelling'), text('or'), SAVE]],
    ['Spelling', 'change', [SAVE, button('Spelling'), TITLE, SAVE]],
    ['Add', 'change', [TITLE, button('Add'), field('Notes'), SAVE]],
    ['Venmo', 'change', [TITLE, line(button('PayPal'), button('Klarna'), button('Venmo')), field('Email')]],
    ['Export and archive file', 'change', [TITLE, button('Export and archive file'), SAVE]],
    ['Download as CSV', '', [TITLE, button('Download as CSV'), SAVE]],
    ['Select all', '', [TITLE, button('Select all'), SAVE]],
    ['Export', 'change', [TITLE, button('Export')]],
    ['Add a link', '', [TITLE, line(icon('Bold'), icon('Add a link')), SAVE]],
    ['Add a link', 'change', [TITLE, line(icon('Boats'), icon('Add a link')), SAVE]],
    ['Done', 'change', [TITLE, line(icon('Bold'), icon('Done')), SAVE]],
    ['Post', 'social', [TITLE, line(icon('Bold'), icon('Post')), SAVE]],
    ['Reset', '', [TITLE, button('Search'), button('Reset')]],
  ])('%s raises “%s” (%#)', (label, effect, nodes) => {
    expect(effectsOf(pageOf([form(...nodes)], 'Title'), label)).toBe(effect);
  });

  test.each([
    ['Dana', '', [SAVE]],
    ['Add', '', [SAVE]],
    ['Done', 'change', [SAVE]],
    ['Dana', 'change', []],
  ])('in the site’s banner, %s raises “%s” (%#)', (label, effect, savers) => {
    const banner = node('Other', 'banner', button(label), link('Home'));
    expect(effectsOf(pageOf([banner, group(TITLE, ...savers)], 'Title'), label)).toBe(effect);
  });

  test.each([
    ['in a bar of the form’s own', [form(TITLE, button('Add a row'), bar(button('Create')))]],
    [
      'in the site’s bar, under a button that only changes the view',
      [group(TITLE, button('Toggle sidebar')), bar(button('Create'))],
    ],
    [
      'in the site’s bar, where the page’s only other verb is above the edit',
      [group(button('Add a row'), TITLE), bar(button('Create'))],
    ],
    ['outside a form whose only button changes the view', [form(TITLE, button('Toggle preview')), button('Create')]],
    ['below a form whose only button extends it', [form(TITLE, button('Add a row')), button('Create')]],
    ['below a form that can also drop a row', [form(TITLE, button('Add a row'), button('Remove')), button('Create')]],
  ])('Create asks %s', (_, parts) => {
    expect(effectsOf(pageOf(parts, 'Title'), 'Create')).toBe('change');
  });

  test('Create under a later heading is not for a form with no Save', () => {
    const parts = [form(TITLE, button('Add a row')), heading('Boards'), button('Create')];
    expect(effectsOf(pageOf(parts, 'Title'), 'Create')).toBe('');
  });

  test.each([
    ...['Save', 'Search', 'Send', 'Create task', 'Done'].map((own) => [own, '']),
    ...['Add', 'Add guest', 'Upload image', 'Apply coupon', 'Find address'].map((own) => [own, 'change']),
  ])('below a form that has its own %s, Create raises “%s”', (own = '', effect) => {
    expect(effectsOf(pageOf([form(TITLE, field('Notes'), button(own)), button('Create')], 'Title'), 'Create')).toBe(
      effect,
    );
  });

  test.each([
    ['change', [button('Actions'), TITLE]],
    ['change', [button('Add a row'), TITLE]],
    ['', [TITLE, button('Create')]],
    ['', [SAVE, TITLE]],
  ])('a form’s last button, Copy this page, raises “%s” (%#)', (effect, before) => {
    expect(effectsOf(pageOf([form(...before, button('Copy this page'))], 'Title'), 'Copy this page')).toBe(effect);
  });

  test.each([
    ['Filter by name', 'Apply', '', []],
    ['Filter by name', 'Apply', 'change', [node('Button', { label: 'Role', value: 'Owner' })]],
    ['Search users', 'Add', 'change', []],
    ['Name', 'Go', 'change', []],
  ])('under the field %s, %s raises “%s” (%#)', (name, label, effect, more) => {
    expect(effectsOf(pageOf([form(field(name, 'Dana'), ...more, button(label))], name), label)).toBe(effect);
  });

  test.each([
    ['List item', 30, ''],
    ['Close tags', 100, ''],
    ['Save', 100, 'change'],
    ['Send', 30, 'send'],
    ['Buy', 100, 'pay'],
  ])('on a formatting bar, %s at %i points wide raises “%s”', (label, width, effect) => {
    const small = ['Bold', 'Italic', 'Code', 'Heading'].map((each, at) => button(each, [16 + 50 * at, 100, 30, 30]));
    const bar = node('Other', { at: [16, 100, 358, 30] }, ...small, button(label, [240, 100, width, 30]));
    const editor = node('TextView', { label: 'Notes', value: 'Tuesday', at: [16, 150, 358, 300] });
    const part = node('Other', { label: 'form', at: [16, 100, 358, 400] }, bar, editor);
    expect(effectsOf(pageOf([part], 'Notes'), label)).toBe(effect);
  });

  test.each([
    ['Weekly', ''],
    ['Create', 'change'],
  ])('the button %s in a form’s option raises “%s”', (label, effect) => {
    const option = node('MenuItem', { at: [16, 400, 358, 80] }, button(label, [16, 400, 100, 40]));
    expect(effectsOf(pageOf([form(option, TITLE, SAVE)], 'Title'), label)).toBe(effect);
  });
});

test.each([
  ['Delete selected', 'delete', [box('Oars'), box('Boats')]],
  ['Archive selected', 'change', [box('Oars'), box('Boats')]],
  ['Delete', 'delete', [field('Newsletter *')]],
  ['Send', 'send', [field('Newsletter *')]],
  ['Save', '', [field('Name *')]],
  ['Save', 'change', [field('Name *', 'Oars')]],
  ['Save', 'change', [field('Name *'), field('Reason')]],
  ['Pay', 'pay', [field('Card *')]],
])('with a form that may be blank, %s raises “%s” (%#)', (label, effect, nodes) => {
  expect(effectsOf(pageOf([form(...nodes, button(label))]), label)).toBe(effect);
});

test.each([
  ['two forms', '', [form(button('Sprinkle'), link('Help')), form(button('Stir'))]],
  ['one form', 'change', [form(button('Sprinkle'), button('Stir'))]],
  ['two forms, one of them Cancel', 'change', [form(button('Sprinkle'), link('Help')), form(button('Cancel'))]],
])('under a question that hides the page, a button among %s raises “%s”', (_, effect, forms) => {
  const behind = text('Recipes', { at: [16, 70, 100, 20], visible: false });
  expect(effectsOf(pageOf([behind, group(text('Ready for more?'), ...forms)]), 'Sprinkle')).toBe(effect);
});

describe('a form with no button of its own', () => {
  const TITLE = form(field('Title', 'Oars'));
  const GLYPH = '\ue900';

  test.each([
    [`${GLYPH} Save`, 'change', [TITLE, link(`${GLYPH} Save`)]],
    ['Save', 'change', [form(field('Title', 'Oars'), button('Add a row')), link('Save')]],
    ['Create', 'change', [TITLE, link('Create')]],
    ['Create', '', [TITLE, link('Create'), link('Save')]],
    ['History', '', [TITLE, link('History')]],
    [GLYPH, 'change', [icon(GLYPH, 'Link'), text('Note'), TITLE]],
    [GLYPH, 'change', [icon(GLYPH, 'Link'), link('Archive'), field('Title', 'Oars')]],
    [GLYPH, 'change', [TITLE, text('Note'), line(link('Save'), icon(GLYPH, 'Link'))]],
    [GLYPH, '', [icon(GLYPH, 'Link'), text('Note'), TITLE, link('Save')]],
    [GLYPH, '', [icon(GLYPH, 'Link'), text('Note'), form(field('Title', 'Oars'), button('Save'))]],
  ])('after an edit, %s outside it raises “%s” (%#)', (label, effect, parts) => {
    expect(effectsOf(pageOf(parts, 'Title'), label)).toBe(effect);
  });

  test.each([
    ['alone', 'change', [form(box('Rowers'))]],
    ['with a Save outside', '', [form(box('Rowers')), link('Save')]],
  ])('its box, %s, raises “%s”', (_, effect, parts) => {
    expect(effectsOf(pageOf(parts), 'Rowers')).toBe(effect);
  });
});

test.each([
  ['beside', 'change', 300],
  ['over', '', 100],
])('Close %s a Delete raises “%s”', (_, effect, x) => {
  const controls = [button('Delete', [x, 60, 40, 40]), button('Close', [16, 60, 260, 40])];
  const screen = pageOf([node('Other', { at: [0, 60, 390, 40] }, ...controls)]);
  const close = screen.rows.find(({ label }) => label === 'Close')!;
  const [concern] = gate.judge({ inputs: [{ type: 'tap', at: { x: 30, y: close.rect.y + 20 } }] }, screen);
  expect(concern?.effect ?? '').toBe(effect);
});
