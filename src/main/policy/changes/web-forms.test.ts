import { describe, expect, test } from 'vitest';
import { node, screenOf, type TestNode, text } from '../../../../testing/trees.ts';
import { centreOf } from '../../../preload/contract/geometry.ts';
import { settingsSchema } from '../../config/settings.ts';
import type { Screen } from '../../screen/screen.ts';
import { Gate } from '../gate.ts';

const gate = new Gate(settingsSchema.parse({}).policy);
const button = (label: string, at?: TestNode['at']) => node('Button', { label, at });
const box = (label: string, value = '0') => node('Switch', { label, value });
const field = (label: string, value?: string) => node('TextField', { label, value });
const heading = (label: string) => node('Other', { label, value: '2' });
const group = (...nodes: TestNode[]) => node('Other', {}, ...nodes);
const form = (...nodes: TestNode[]) => node('Other', 'form', ...nodes);

/** A web page with a line for each node that has no place. The agent has changed the row called `edited`. */
function pageOf(nodes: TestNode[], edited?: string): Screen {
  let y = 60;
  const place = (each: TestNode): TestNode => {
    if (each.at) return each;
    const top = y;
    const children = each.children.map(place);
    if (children.length === 0) y += 60;
    return { ...each, children, at: [16, top, 358, y - top - 20] };
  };
  const screen = screenOf([node('WebView', { at: [0, 47, 390, 790] }, ...nodes.map(place))]);
  const row = screen.rows.find(({ label }) => edited && label === edited);
  return row ? { ...screen, edits: [{ name: edited!, before: '', after: 'new', row }] } : screen;
}

function effectsOf(screen: Screen, label: string): string {
  const at = centreOf(screen.rows.find((row) => row.label === label && row.interactive)!.rect);
  return [...new Set(gate.judge({ inputs: [{ type: 'tap', at }] }, screen).map(({ effect }) => effect))].join();
}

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

describe('after an edit', () => {
  const [TITLE, SAVE, MOVE] = [field('Title', 'Oars'), button('Save'), button('Move up')];
  const link = (label: string) => node('Link', label);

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
  ])('%s raises “%s” (%#)', (label, effect, nodes) => {
    expect(effectsOf(pageOf([form(...nodes)], 'Title'), label)).toBe(effect);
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
  ['Delete selected', '', [box('Oars'), box('Boats')]],
  ['Delete selected', 'delete', [box('Oars'), box('Boats', '1')]],
  ['Delete selected', 'delete', [text('Oars'), text('Boats')]],
  ['Delete all', 'delete', [box('Oars'), box('Boats')]],
  ['Delete', '', [field('Name *')]],
  ['Delete', 'delete', [field('Name *', 'Oars')]],
  ['Delete', 'delete', [field('Reason')]],
  ['Delete', 'delete', [field('Name *'), button('Save')]],
  ['Pay', 'pay', [field('Card *')]],
])('with a form that may be blank, %s raises “%s” (%#)', (label, effect, nodes) => {
  expect(effectsOf(pageOf([form(...nodes, button(label))]), label)).toBe(effect);
});

test.each([
  ['two forms', '', [form(button('Sprinkle')), form(button('Stir'))]],
  ['one form', 'change', [form(button('Sprinkle'), button('Stir'))]],
  ['two forms, one of them Cancel', 'change', [form(button('Sprinkle')), form(button('Cancel'))]],
])('under a question that hides the page, a button among %s raises “%s”', (_, effect, forms) => {
  const behind = text('Recipes', { at: [16, 70, 100, 20], visible: false });
  expect(effectsOf(pageOf([behind, group(text('Ready for more?'), ...forms)]), 'Sprinkle')).toBe(effect);
});
