import { describe, expect, test } from 'vitest';
import { node, screenOf, text } from '../../../testing/trees.ts';
import { nearestDifference } from './difference.ts';
import { filterRows, type Selector, targetRows } from './selector.ts';

const like = (id: string, y: number) => node('Button', { label: 'Like', id, at: [16, y, 60, 30] });
const post = (name: string, y: number) =>
  node(
    'Cell',
    { id: `post_${name}`, at: [0, y, 390, 200] },
    text(name, { at: [16, y + 10, 100, 20] }),
    text('2 h ago', { at: [300, y + 10, 70, 20] }),
    like(name, y + 160),
  );
const feed = screenOf([
  node('Table', { at: [0, 0, 390, 844] }, post('Ana', 100), post('Ana Maria', 300), post('Bo', 500)),
  node('TabBar', { at: [0, 790, 390, 54] }, like('tab', 800)),
]);
const ids = (rows: { identifier?: string }[]) => rows.map((row) => row.identifier);

test.each<[Selector, string[]]>([
  [{ below: 'ana' }, ['Ana']],
  [{ below: 'Maria' }, ['Ana Maria']],
  [{ below: { label: 'Bo' } }, ['Bo']],
  [{ below: { identifier: 'post_Ana' } }, ['Ana']],
  [{ below: 'Ana', index: 1 }, ['Ana Maria']],
  [{ above: 'Bo' }, ['Ana Maria']],
  [{ above: 'Ana' }, []],
  [{ below: 'Ana Maria', above: 'Bo' }, ['Ana Maria']],
  [{ within: 'Bo' }, ['Bo']],
  [{ within: { kind: 'TabBar' } }, ['tab']],
  [{ within: { kind: 'Cell', below: 'Ana' } }, ['Ana Maria']],
  [{ below: '2 h ago' }, ['Ana', 'Ana Maria', 'Bo']],
  [{ below: 'Nobody' }, []],
])('the Like %j', (place, found) => {
  expect(ids(targetRows(feed, { label: 'Like', ...place }))).toEqual(found);
});

test('a read lists every match, the nearest first', () => {
  expect(ids(filterRows(feed, { selector: { label: 'Like', above: 'Bo' } }))).toEqual(['Ana Maria', 'Ana']);
});

test('in a flat tree, a card holds what is drawn on it', () => {
  const flat = screenOf([node('Image', { label: 'Card', at: [0, 100, 390, 200] }), like('on', 200), like('off', 400)]);
  expect(ids(targetRows(flat, { label: 'Like', within: 'Card' }))).toEqual(['on']);
});

describe('a near miss', () => {
  const screen = screenOf([
    node('Button', { label: '9:30\u202fAM', traits: 'Button, Selected' }),
    node('Button', '\u200eSend'),
    node('TextField', { placeholder: 'Email', value: 'Email' }),
    node('SecureTextField', { label: 'PIN', value: '••' }),
  ]);

  test.each<[Selector, string | undefined]>([
    [{ label: '9:30 AM' }, 'label is "9:30\\u202fAM", not "9:30 AM"'],
    [{ label: 'Send' }, 'label is "\\u200eSend", not "Send"'],
    [{ label_contains: '9:30', selected: false }, 'selected is true, not false'],
    [{ placeholder: 'email' }, 'placeholder is "Email", not "email"'],
    [{ label: 'PIN', value: '12' }, 'value is unknown, as the field is secure'],
    [{ kind: 'Button', index: 2 }, 'the last index is 1, not 2'],
    [{ label: 'PIN', below: { label: 'Send' } }, 'nothing matches `below`: label is "\\u200eSend", not "Send"'],
    [{ label: 'PIN', below: 'Send' }, 'such a row exists, but not `below` that'],
    [{ label: 'Zzz' }, undefined],
  ])('of %j', (selector, difference) => {
    expect(filterRows(screen, { selector })).toEqual([]);
    expect(nearestDifference(screen, selector, (said) => said)).toBe(difference);
  });
});
