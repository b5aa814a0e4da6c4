import { describe, expect, test } from 'vitest';
import { node, screenOf, type TestNode, text } from '../../../../testing/trees.ts';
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
import { settingsSchema } from '../../config/settings.ts';
import { Gate } from '../gate.ts';

const list = (label: string) => label.split(', ');

describe.each([
  ['link', link],
  ['button', button],
])('a %s', (_, control) => {
  const alone = (label: string) => effectsOf(pageOf([heading('Oars', text('Oars')), control(label)]), label);

  test.each(list('Toggle sticky, Disable, Pin, Unstar, Duplicate, Move up, Mark this page as checked, Start timer'))(
    '%s acts at once',
    (label) => expect(alone(label)).toBe('change'),
  );

  test.each(list('Toggle navigation, Toggle panel: Quick Draft, Disable notifications, Watch list, Mark, Move'))(
    '%s does not',
    (label) => expect(alone(label)).toBe(''),
  );

  test.each([
    ['Pause', 'change'],
    ['Done', 'change'],
    ['Anhalten', 'change'],
    ...list('Rename, Download, History, Members, Cancel').map((label) => [label, '']),
  ])('%s beside an item’s Edit raises “%s”', (label, effect) => {
    expect(effectsOf(pageOf([line(link('Oars'), control('Edit'), control(label))]), label)).toBe(effect);
  });

  test('a bare verb acts where each item has one', () => {
    const item = (name: string) => line(link(name), control('Pause'));
    expect(effectsOf(pageOf([item('Oars'), item('Boats')]), 'Pause')).toBe('change');
    expect(effectsOf(pageOf([item('Oars')]), 'Pause')).toBe('');
  });

  test.each(list('Reply, Reply to all, Add a comment, Contact us, Change password'))(
    '%s only brings up its form',
    (label) => expect(alone(label)).toBe(''),
  );

  test.each([
    ['a draft', [form(node('TextView', { label: 'Text', value: 'Tuesday' }), button('Preview'))], undefined],
    ['a draft in a rich editor', [node('Other', { label: 'Text', value: 'Tuesday' })], undefined],
    ['a draft of one line', [field('Text', 'Tuesday')], undefined],
    ['an edit', [field('Text')], 'Text'],
    ['an edit in a form of its own', [form(field('Text', 'Tuesday'))], 'Text'],
  ])('Reply asks on a page with %s', (_, parts, edited) => {
    expect(effectsOf(pageOf([...parts, control('Reply')], edited), 'Reply')).toBe('send');
  });

  test.each(
    list(
      'Reply yes, Email invoice, Send, Post reply, Add members, Post a comment, Add and send comment, Reply to and block sender',
    ),
  )('%s may act with no input, and asks', (label) => {
    expect(alone(label)).not.toBe('');
  });
});

test.each([
  ['a link above an empty editor', '', [link('Reply'), node('TextView', 'Text')]],
  ['a link outside a filled form', '', [link('Reply'), form(field('Page', '1'), button('Show'))]],
  ['a button under an empty editor', 'send', [node('TextView', 'Text'), button('Reply')]],
  ['a form’s button', 'send', [form(text('Tuesday'), button('Reply'))]],
  ['a form’s only control', 'send', [form(text('Tuesday'), link('Reply'))]],
  ['a button outside a filled form', 'send', [form(field('Text', 'Tuesday')), button('Reply')]],
  ['a button under a text, which may be a draft', 'send', [group(text('Tuesday')), button('Reply')]],
  ['a link under that text and its options', 'send', [text('Tuesday'), box('Notify me'), link('Edit'), link('Reply')]],
  ['a link under a preview', 'send', [text('Preview'), text('Tuesday'), link('Reply'), text('Friday'), link('Reply')]],
  ['a link under each post', '', [text('Tuesday'), link('Reply'), text('Friday'), link('Reply')]],
  ['a button beside a mail’s Forward', '', [text('Tuesday'), line(button('Reply'), button('Forward'))]],
  ['an answer', 'send', [group(text('Is it ready?'), button('Reply'), button('Cancel'))]],
])('as %s, Reply raises “%s”', (_, effect, parts) => {
  expect(effectsOf(pageOf(parts), 'Reply')).toBe(effect);
});

test('a word that the owner listed asks all the same', () => {
  const own = new Gate(settingsSchema.parse({ policy: { extra_person_labels: ['reply'] } }).policy);
  const screen = pageOf([link('Reply')]);
  expect(own.judgeRow(screen.rows.find(({ label }) => label === 'Reply')!, screen)).toBeDefined();
});

test('a native screen has none of these rules', () => {
  const effects = list('Reply, Toggle sticky, Trash 3 items').map((label) =>
    effectsOf(screenOf([button(label)]), label),
  );
  expect(effects).toEqual(['send', '', 'delete']);
});

const NAMELESS = icon(undefined, 'Link');
const ACTIONS = line(link('Edit'), link('Delete'));

test.each([
  ['after an item’s date', undefined, 'change', [group(line(link('2 May'), NAMELESS), ACTIONS)]],
  ['on each item', undefined, 'change', [line(icon(), link('Oars')), line(icon(), link('Boats'))]],
  ['that is a star', '★', 'change', [line(link('Oars'), icon('★'), link('Edit'))]],
  ['that opens a menu', '⋮', '', [line(link('Oars'), icon('⋮'), link('Edit'))]],
  ['before a name', undefined, '', [group(line(NAMELESS, link('Dana')), ACTIONS)]],
  ['in a heading', undefined, '', [group(heading('Oars', text('Oars'), NAMELESS), ACTIONS)]],
  ['of no item', undefined, '', [line(link('Oars'), NAMELESS)]],
  ['in the banner', undefined, '', [node('Other', 'banner', line(link('Edit'), NAMELESS))]],
])('an icon %s (%s) raises “%s”', (_, label, effect, parts) => {
  expect(effectsOf(pageOf(parts), label)).toBe(effect);
});

test.each([
  ['Move up', '', [form(field('Title'), group(heading('Tags'), button('Move up')), button('Save'))]],
  ['Duplicate', 'change', [form(field('Title'), group(button('Duplicate'), button('Save')))]],
  ['Watch', '', [node('Other', 'navigation', link('Home'), link('Watch'))]],
  ['Optimize', 'change', [form(button('Optimize'))]],
  ['History', '', [form(button('History'))]],
  ['Upload files', '', [link('Upload files')]],
  ['Upload files', 'change', [button('Upload files')]],
  ['Merge requests', '', [link('Merge requests')]],
  ['Merge requests', 'change', [button('Merge requests')]],
  ['Spam (2)', '', [link('Spam (2)')]],
  ['Spam (2)', 'social', [box('Mail', '1'), link('Spam (2)')]],
  ['Trash (3)', '', [box('Mail'), link('Trash (3)')]],
  ['Trash (3)', 'delete', [box('Mail', '1'), link('Trash (3)')]],
  ['Order 48213', '', [box('Mail', '1'), link('Order 48213')]],
  ['Trash 3', 'delete', [box('Mail', '1'), button('Trash 3')]],
  ['Junk (3)', 'delete', [text('3 of 10 row(s) selected.'), link('Junk (3)')]],
  ['Trash 3 items', 'delete', [link('Trash 3 items')]],
  ['Trash (3 items)', 'delete', [link('Trash (3 items)')]],
  ['Spam 3 users', 'social', [link('Spam 3 users')]],
  ['Restore 12 old files', 'delete', [button('Restore 12 old files')]],
  ['Junk 3 unread', '', [link('Junk 3 unread')]],
  ['Get 3 quotes', '', [link('Get 3 quotes')]],
  ['Trash 3 items', '', list('Inbox, Drafts, Trash 3 items').map(link)],
  ['Trash (3)', 'delete', [box('Mail', '1'), text('Move to:'), ...list('Inbox, Drafts, Trash (3)').map(link)]],
  ['Trash (3)', '', [box('Mail', '1'), ...list('Inbox, Drafts, Trash (3)').map(link)]],
  ['Toggle panel: Publish', '', [button('Toggle panel: Publish')]],
  ['Trash', 'delete', [link('Inbox'), link('Drafts'), text('Hello Dana'), link('Trash')]],
  ['Trash', '', list('Inbox, Drafts, Trash').map(link)],
  ['Trash', 'delete', list('Inbox, Junk, Trash').map(link)],
  ['Trash', 'delete', [link('Inbox'), link('Drafts'), button('Trash')]],
])('%s raises “%s” (%#)', (label, effect, parts) => {
  expect(effectsOf(pageOf(parts), label)).toBe(effect);
});

test.each([
  ['Toggle content sharing', [form(field('Title', 'Oars'), button('Toggle content sharing'), button('Cancel'))]],
  ['Add', [field('Title', 'Oars'), line(icon('Bold'), icon('Italic'), icon('Add'))]],
  ['Count me in', [form(field('Title', 'Oars'), button('Count me in'), field('Coupon'), button('Apply'))]],
])('%s may save an edit', (label, parts) => {
  expect(effectsOf(pageOf(parts, 'Title'), label)).toBe('change');
});

const CORNER: TestNode['at'] = [340, 108, 24, 24];
const below = (...labels: string[]) => labels.map((label, place) => button(label, [30 + 100 * place, 300, 80, 40]));

test.each([
  ['in its far corner', '', undefined, CORNER, below('Save')],
  ['from an icon font', '', '\uf00d', CORNER, below('Save')],
  ['that is a cross', '', '×', CORNER, below('Save')],
  ['that is an emoji’s cross', '', '✖️', CORNER, below('Save')],
  ['that is a tick', 'change', '✓', CORNER, below('Save')],
  ['with nothing else to go ahead', 'change', undefined, CORNER, below('Cancel')],
  ['with only a button that extends the form', 'change', undefined, CORNER, below('Add guest', 'Cancel')],
  ['with buttons that save nothing', 'change', undefined, CORNER, below('Continue editing', 'Upload photo', 'Archive')],
  ['beside another control', 'change', undefined, CORNER, [button('Cancel', [30, 108, 80, 24]), ...below('Save')]],
  ['lower down', 'change', undefined, [340, 260, 24, 24], below('Save', 'Cancel')],
])('after an edit in a dialog, an icon %s raises “%s”', (_, effect, label, at, buttons) => {
  const parts = [
    node('Button', { label, at: at as TestNode['at'] }),
    node('TextField', { label: 'Title', at: [30, 180, 200, 40] }),
  ];
  const dialog = node('Other', { label: 'Note, web dialog', at: [16, 100, 358, 260] }, ...parts, ...buttons);
  expect(effectsOf(pageOf([dialog], 'Title'), label)).toBe(effect);
});

test.each([button, link])('Email among an invoice’s commands may send it at once (%#)', (control) => {
  const commands = line(...list('Print, PDF, Email').map((label) => control(label)));
  expect(effectsOf(pageOf([heading('Invoice 12'), commands]), 'Email')).toBe('send');
});

test('a link in a form’s own bar is not one of the site’s', () => {
  const bar = node('Other', 'Steps, navigation', link('Back'), link('Place order'));
  expect(effectsOf(pageOf([form(field('Address', 'Quay 4'), bar)]), 'Place order')).toBe('pay');
});

const [WIDE, CUT] = [
  [0, 100, 800, 400],
  [300, 120, 200, 40],
];

test.each([
  ['a wide table', '', WIDE, CUT, 800],
  ['a wide list with no text that is cut', 'other', WIDE, [16, 120, 200, 40], 800],
  ['a row that fits, in a wide page', 'other', WIDE, CUT, 390],
  ['one wide row', 'other', [0, 100, 800, 160], CUT, 800],
  ['a card that fits', 'other', [0, 100, 390, 400], CUT, 800],
])('a sideways swipe on %s raises “%s”', (_, effect, block, words, rowWidth) => {
  const row = node(
    'Other',
    { at: [0, 180, rowWidth, 60] },
    text('Boats', { at: [16, 180, 90, 40] }),
    button('Delete', [700, 180, 60, 40]),
  );
  const screen = pageOf([
    node('Other', { at: block as TestNode['at'] }, text('Oars', { at: words as TestNode['at'] }), row),
  ]);
  const concerns = gate.judge(
    { inputs: [{ type: 'drag', from: { x: 360, y: 200 }, to: { x: 30, y: 200 }, holdSeconds: 0 }] },
    screen,
  );
  expect(concerns.map((each) => each.effect).join()).toBe(effect);
});
