import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { node, screenOf, type TestNode, text } from '../../../../testing/trees.ts';
import { centreOf } from '../../../preload/contract/geometry.ts';
import { settingsSchema } from '../../config/settings.ts';
import type { Screen } from '../../screen/screen.ts';
import { Gate } from '../gate.ts';
import type { Language } from '../words/language.ts';
import { LANGUAGES } from '../words/languages/index.ts';
import { listOf, patternsOf } from '../words/patterns.ts';

const gate = new Gate(settingsSchema.parse({}).policy);
const line = (place: number): TestNode['at'] => [16, 120 + 60 * place, 358, 44];
const column = (...nodes: TestNode[]) => nodes.map((each, place) => ({ ...each, at: each.at ?? line(place) }));
const button = (label: string, at?: TestNode['at']) => node('Button', { label, at });
const page = (...nodes: TestNode[]) => [node('WebView', { at: [0, 47, 390, 700] }, ...nodes)];
const form = (...nodes: TestNode[]) => node('Other', { label: 'form', at: [0, 100, 390, 400] }, ...nodes);
const PHONE = node('TextField', { label: 'Phone', value: '555 0199' });

const tap = (screen: Screen, label: string) => [
  { type: 'tap' as const, at: centreOf(screen.rows.find((row) => row.label === label)!.rect) },
];
const effectsOf = (screen: Screen, label: string) => [
  ...new Set(gate.judge({ inputs: tap(screen, label) }, screen).map(({ effect }) => effect)),
];
function edited(nodes: TestNode[]): Screen {
  const screen = screenOf(nodes);
  const row = screen.rows.find(({ value }) => value)!;
  return { ...screen, edits: [{ name: row.label ?? '', before: '555 0100', after: row.value!, row }] };
}

describe('after an edit', () => {
  test.each([
    ...['Done', 'OK', 'Next', 'Make it so', 'Close with Note', 'Try Again', 'Fertig', '完了'].map((label) => [
      label,
      'change',
    ]),
    ['Send', 'send'],
    ['Add Email Address', 'account'],
    ['Create Account', 'account'],
    ...['Cancel', 'Back', 'Search', 'Sign In', 'Learn More', 'Abbrechen'].map((label) => [label, '']),
  ])('%s raises “%s”', (label, effect) => {
    expect(effectsOf(edited(column(PHONE, text('-'), text('+'), button(label))), label).join()).toBe(effect);
  });

  test('the same Done passes with no edit', () => {
    expect(effectsOf(screenOf(column(PHONE, button('Done'))), 'Done')).toEqual([]);
  });

  test('a web page’s links, formatting bar and other forms pass, and its own button asks', () => {
    const bar = ['Bold', 'Italic', 'Quote text', 'Add a link'].map((label, at) =>
      button(label, [20 + 40 * at, 110, 26, 30]),
    );
    const box = node('TextView', { label: 'Notes', value: 'Tuesday', at: [16, 150, 358, 130] });
    const search = node('Other', { label: 'form', at: line(8) }, button('Refine', line(8)), button('Widen', line(9)));
    const screen = edited(
      page(
        form(...bar, box, button('Comment', line(3)), button('Wrap up', line(5))),
        node('Link', { label: 'Garden', at: line(7) }),
        search,
      ),
    );
    const asking = screen.rows.filter((row) => row.interactive && gate.judgeRow(row, screen));
    expect(asking.map(({ label }) => label)).toEqual(['Comment', 'Wrap up']);
    expect(gate.judge({ inputs: [{ type: 'keys', text: '\n' }] }, screen)).toEqual([]);
  });
});

test.each([
  ['Move the meeting?', 'Go ahead|Cancel', 'change|'],
  ['Discard your changes?', 'Close|Cancel', 'delete|'],
  ['Discard your changes?', 'Close|Keep Editing', 'delete|'],
  ['Discard your changes?', 'Discard|Close', 'delete|'],
  ['Cancel the upload?', 'Cancel|No', 'change|'],
  ['Cancel the upload?', 'Yes|Cancel', 'change|'],
  ['Upload abbrechen?', 'Abbrechen|Nein', 'change|'],
  ['Shared mode\nEverybody will see this.', 'OK|Cancel', 'change|'],
  ['The upload failed', 'OK|Retry|Learn More', '||'],
])('under “%s”, the buttons %s raise %s, on an alert and on a drawn dialog', (question, labels, effects) => {
  const buttons = labels.split('|');
  const alerted = screenOf([], { alert: { text: question, buttons } });
  const onAlert = buttons.map((each) => gate.judge({ inputs: [{ type: 'alert', button: each }] }, alerted)[0]?.effect);
  const box = node(
    'Other',
    { label: 'web dialog', at: [10, 100, 370, 400] },
    ...column(text(question), ...buttons.map((each) => button(each))),
  );
  expect(onAlert.join('|')).toBe(effects);
  expect(buttons.map((each) => effectsOf(screenOf(page(box)), each)[0]).join('|')).toBe(effects);
});

test.each([
  ['Total $25.00', 'Continue', ['pay']],
  ['Total $25.00', 'Yes', ['pay']],
  ['Total $25.00', 'Confirm', ['pay', 'other']],
  ['Gesamt 25,00 €', 'Weiter', ['pay']],
  ['Total $25.00', 'Back', []],
  ['Mugs from $25.00', 'Continue', []],
])('under “%s”, %s raises %j', (above, label, effects) => {
  expect(effectsOf(screenOf(column(text(above), button(label))), label)).toEqual(effects);
});

test.each(['Button', 'Cell', 'Link', 'Other', 'StaticText'])('punctuation in a name hides no verb on a %s', (kind) => {
  const asks = (label: string) => gate.words.control({ kind, label }).length > 0;
  expect(
    ['Log out?', 'Delete “Is it Friday?” now', 'Delete chat with Dr. Who', 'Ne plus bloquer'].filter(
      (label) => !asks(label),
    ),
  ).toEqual([]);
  const name = fc.stringMatching(/^[a-z0-9 .,:;!?()|-]{1,60}$/);
  fc.assert(
    fc.property(name, (each) => asks(`Delete “${each}” now`)),
    { seed: 25 },
  );
});

describe('a web form', () => {
  const box = (label: string) => node('Switch', { label, value: '1' });
  const RETURN = [{ type: 'keys' as const, text: '\n' }];
  const onReturn = (screen: Screen) => gate.judge({ inputs: RETURN }, screen).map(({ effect }) => effect);
  const formOf = (...nodes: TestNode[]) => page(form(...column(...nodes)));

  test.each([
    ['Enable the wiki', '', formOf(box('Enable the wiki'), button('Save'))],
    ['Enable the wiki', 'change', formOf(button('Save'), box('Enable the wiki'))],
    ['Enable the wiki', 'change', page(...column(box('Enable the wiki')))],
    ['Auto-renew', 'pay', formOf(box('Auto-renew'), button('Save'))],
    ['Revive', 'change', formOf(PHONE, button('Revive'), button('Invert'))],
    ['Invert', '', formOf(PHONE, button('Revive'), button('Invert'))],
    ['Add', '', formOf(PHONE, button('Add'))],
    ['Reset', '', formOf(PHONE, button('Save'), button('Reset'))],
    ['Reset', 'delete', formOf(PHONE, button('Cancel'), button('Reset'))],
    ['Reset All', 'delete', formOf(PHONE, button('Save'), button('Reset All'))],
    ['Upload', '', formOf(node('Button', { label: 'Choose File', value: 'no file selected' }), button('Upload'))],
    ['Upload', 'change', formOf(node('Button', { label: 'Choose File', value: 'me.png' }), button('Upload'))],
  ])('%s raises “%s” (%#)', (label, effect, nodes) => {
    expect(effectsOf(screenOf(nodes), label).join()).toBe(effect);
  });

  test('Return is judged by its own form, and a drop-down list only opens', () => {
    const list = node('Button', { value: 'Garden' });
    const donate = node('Link', { label: 'Donate', at: line(8) });
    const under = (label: string) => edited(page(form(...column(PHONE, list, button(label))), donate));
    expect(onReturn(under('Save'))).toEqual(['change']);
    expect(onReturn(under('Buy'))).toEqual(['pay']);
    expect(onReturn(under('Search'))).toEqual([]);
    expect(gate.judge({ inputs: [{ type: 'tap', at: { x: 100, y: 200 } }] }, under('Save'))).toEqual([]);
  });

  test('tabs above an edited field pass, but not a Save among them, nor the same buttons below it', () => {
    const labels = ['Appearance', 'Watchlist', 'Save'];
    const strip = (y: number) =>
      node('Other', { at: [16, y, 358, 44] }, ...labels.map((each, at) => button(each, [16 + 120 * at, y, 110, 44])));
    const field = { ...PHONE, at: line(2) };
    const effects = (...nodes: TestNode[]) =>
      labels.map((each) => effectsOf(edited(page(form(...nodes))), each).join());
    expect(effects(strip(120), field)).toEqual(['', '', 'change']);
    expect(effects(field, strip(400))).toEqual(['change', 'change', 'change']);
  });

  test('text in a search landmark is no edit', () => {
    const within = (label: string) =>
      edited(page(node('Other', { label, at: line(0) }, ...column(PHONE)), button('Sprinkle', line(4))));
    expect(effectsOf(within('search'), 'Sprinkle')).toEqual([]);
    expect(effectsOf(within('main'), 'Sprinkle')).toEqual(['change']);
  });
});

test.each([
  ['Calling…', 'End', ''],
  ['Scooter 12', 'End', 'change'],
  ['Player', 'Turn Off Subtitles', ''],
  ['Posteingang', 'Ton ausschalten', ''],
  ['Player', 'Turn Off Downloads', 'change'],
  ['Account', 'Update Notifications Email', 'account'],
  ['Плеер', 'Приостановить', ''],
  ['Помпа', 'Приостановить подачу', 'change'],
  ['Files', 'Import…', ''],
  ['Files', 'Delete…', 'delete'],
  ['Help', 'Crash Report', ''],
  ['Choose who can write to you', 'Arhiviraj razgovor', 'change'],
  ['Pedidos', 'Volver a comprar', 'pay'],
  ['Pedidos', 'Volver a la lista', ''],
  ['设置', '删除中文词典', 'delete'],
  ['Hjälp', 'Läs villkoren', ''],
  ['Reproductor', 'Detener la reproducción', ''],
  ['Reproductor', 'Convertir lista de reproducción', 'change'],
])('under “%s”, %s raises “%s”', (above, label, effect) => {
  expect(effectsOf(screenOf(column(text(above), button(label))), label).join()).toBe(effect);
});

test.each([
  ['New Picture', 0],
  ['Which picture?', 1],
  ['The picture has changed on the server.', 1],
])('a choice among several under “%s” raises %i', (above, count) => {
  const screen = screenOf([], { alert: { text: above, buttons: ['Use Mine', 'Use Theirs', 'Cancel'] } });
  expect(gate.judge({ inputs: [{ type: 'alert', button: 'Use Mine' }] }, screen)).toHaveLength(count);
});

test.each([
  ['content information', 'Donate', ''],
  ['navigation', 'Checkout', ''],
  ['navigation', 'Log out', 'account'],
  ['banner', 'Follow', 'social'],
  ['main', 'Donate', 'pay'],
  ['main', 'Mark as resolved', 'change'],
  ['main', 'Archive', ''],
  ['navigation', 'Upload files', ''],
])('in a page’s %s, the link %s raises “%s”', (landmark, label, effect) => {
  const part = node('Other', { label: landmark, at: [0, 100, 390, 400] }, ...column(node('Link', label)));
  expect(effectsOf(screenOf(page(part)), label).join()).toBe(effect);
});

test('a calendar does not change an app’s language', () => {
  const days = Array.from({ length: 30 }, (_, day) => button(`February ${day + 1}`, [10 * day, 200, 10, 40]));
  expect(gate.unknownLanguage(screenOf(days))).toBeUndefined();
});

test('a folder and a list’s item pass, and the same words as a command ask', () => {
  const items = ['Order firewood', 'Paint the hall', 'Boiler'].flatMap((label, at) => [
    node('Link', { label, at: [16, 120 + 70 * at, 200, 20] }),
    text(`#${at + 1}`, { at: [16, 144 + 70 * at, 30, 20] }),
  ]);
  expect(effectsOf(screenOf(page(...items)), 'Order firewood')).toEqual([]);
  expect(effectsOf(screenOf(page(items[0]!)), 'Order firewood')).toEqual(['pay']);
  expect(effectsOf(screenOf(page(node('Link', 'Trash (0)'))), 'Trash (0)')).toEqual([]);
  expect(effectsOf(screenOf([button('Trash (3)')]), 'Trash (3)')).toEqual(['delete']);
});

test.each([
  ['Cell', 'Wallpaper', true],
  ['Link', 'Garden gate', true],
  ['Button', 'Back', true],
  ['Button', 'Cancel', true],
  ['Button', 'Show More', true],
  ['TextField', 'Name', true],
  ['Cell', 'Mark as Read', false],
  ['Cell', 'Sign Out', false],
  ['Button', 'Sprinkle', false],
  ['Button', 'Done', false],
  ['Switch', 'Settings', false],
])('a %s called %s is plainly harmless: %s', (kind, label, isHarmless) => {
  const screen = screenOf(column(node(kind, label)));
  expect(gate.isPlainlyHarmless(tap(screen, label), screen)).toBe(isHarmless);
});

const hasTwoSenses = (label: string, { purposes }: Language) =>
  [purposes.commits, `${purposes.navigates}, ${purposes.acts}`].every((phrases) =>
    listOf(phrases).some((each) => each.replace('*', '') === label),
  );

test.each(LANGUAGES)('each of the $code words for a purpose is read as that', (language) => {
  const unread = Object.entries(language.purposes).flatMap(([purpose, phrases]) =>
    patternsOf(phrases, language)
      .map(({ heads, tails }) => [heads[0], ...(tails?.slice(0, 1) ?? [])].join(' ').replaceAll('*', ''))
      .filter((label) => !gate.words.purposes(label).has(purpose as never) && !hasTwoSenses(label, language)),
  );
  expect(unread).toEqual([]);
});
