import { describe, expect, test } from 'vitest';
import { node, screenOf, type TestNode, text } from '../../../testing/trees.ts';
import { filterRows, matchSelector, type Selector } from './selector.ts';

const UNKNOWN = undefined;
const send = node('Button', { label: 'Send now', id: 'send' });
const field = (value?: string) => node('TextField', { label: 'Name', value });
const secure = node('SecureTextField', { value: '•••' });
const folded = node(
  'Cell',
  { label: 'Mute', id: 'row' },
  text('Mute', { id: 'caption' }),
  node('Switch', { label: 'Mute', value: '0' }),
);
const joined = node('Cell', {}, text('Wi-Fi'), text('Home'));

test.each<[string, TestNode, Selector, boolean | undefined]>([
  ['kind', send, { kind: 'Button' }, true],
  ['kind with its prefix', send, { kind: 'XCUIElementTypeButton' }, true],
  ['kind in another case', send, { kind: 'button' }, false],
  ['identifier', send, { identifier: 'send' }, true],
  ['identifier is not the label', send, { identifier: 'Send now' }, false],
  ['label', send, { label: 'Send now' }, true],
  ['label is whole', send, { label: 'Send' }, false],
  ['label in another case', send, { label: 'send now' }, false],
  ['label with other whitespace', node('Button', 'Send\nnow '), { label: 'Send now' }, false],
  ['label with its own whitespace', node('Button', 'Send\nnow '), { label: 'Send\nnow ' }, true],
  ['label with a direction mark', node('Button', '\u200eSend'), { label: 'Send' }, false],
  ['label_contains', send, { label_contains: 'd n' }, true],
  ['label_contains in another case', send, { label_contains: 'NOW' }, false],
  ['name is the identifier', send, { name: 'send' }, true],
  ['name is then not the label', send, { name: 'Send now' }, false],
  ['name is the label when the identifier is empty', node('Button', { label: 'Go', id: '' }), { name: 'Go' }, true],
  ['every field must hold', send, { kind: 'Button', label: 'Other' }, false],
  ['value', field('Al'), { value: 'Al' }, true],
  ['value in another case', field('Al'), { value: 'al' }, false],
  ['an empty value', field(), { value: '' }, true],
  ['an empty value is not a missing one', send, { value: '' }, false],
  ['a value that fills the preview', field('a'.repeat(120)), { value: 'a'.repeat(120) }, true],
  ['a truncated value', field('a'.repeat(121)), { value: 'a'.repeat(121) }, UNKNOWN],
  ['the preview of a truncated value', field('a'.repeat(121)), { value: 'a'.repeat(120) }, UNKNOWN],
  ['an unavailable value', node('Switch', 'Mute'), { value: '0' }, UNKNOWN],
  ['a secure value', secure, { value: '•••' }, UNKNOWN],
  ['false outweighs unknown', secure, { value: '', kind: 'Button' }, false],
  ['enabled', send, { enabled: true }, true],
  ['enabled is not disabled', send, { enabled: false }, false],
  ['disabled', node('Button', { enabled: false }), { enabled: false }, true],
  ['no such state is not enabled', node('Button', { enabled: null }), { enabled: true }, UNKNOWN],
  ['no such state is not disabled', node('Button', { enabled: null }), { enabled: false }, UNKNOWN],
  ['value_present for an empty value', field(), { value_present: true }, true],
  ['value_present for a truncated value', field('a'.repeat(121)), { value_present: true }, true],
  ['value_present for no value', send, { value_present: true }, false],
  ['value_present false for no value', send, { value_present: false }, true],
  ['value_present false for a value', field(), { value_present: false }, false],
  ['value_present on a secure field', secure, { value_present: true }, UNKNOWN],
  ['value_present false on a secure field', secure, { value_present: false }, UNKNOWN],
  ["a member's kind", folded, { kind: 'Cell' }, true],
  ["a member's identifier", folded, { identifier: 'caption', kind: 'Switch', value: '0' }, true],
  ["a member's label", joined, { label: 'Home' }, true],
  ['the joined label', joined, { label: 'Wi-Fi, Home' }, true],
  ['a value left out as a repeat', text('Total'), { value: 'Total', value_present: true }, true],
  ['a value said as a state', node('Button', { label: 'Day', value: '1' }), { value: '1' }, true],
])('%s', (_, tree, selector, truth) => {
  const screen = screenOf([tree]);
  expect(screen.rows).toHaveLength(1);
  expect(matchSelector(screen.rows[0]!, selector)).toBe(truth);
  expect(filterRows(screen, { selector })).toHaveLength(truth ? 1 : 0);
});

test('a query looks in labels, identifiers, values and placeholders, in any case', () => {
  const screen = screenOf([
    node('Button', 'Don’t\u00a0PAY'),
    node('Button', { id: 'pay_now' }),
    field('repay'),
    node('TextField', { placeholder: 'Payee' }),
    send,
  ]);
  expect(filterRows(screen, { query: 'pAy' }).map((row) => row.index)).toEqual([0, 1, 2, 3]);
  expect(filterRows(screen, { query: "don't pay" })).toHaveLength(1);
});

describe('index', () => {
  const indexes = (trees: TestNode[], selector: Selector, rest = {}) =>
    filterRows(screenOf(trees), { selector, ...rest }).map((row) => row.index);
  const unproven = expect.objectContaining({ code: 'ordinal_unproven' });

  test('is the nth match in tree order, and the row keeps its own index', () => {
    const trees = [text('Title'), field('a'), send, field('b')];
    expect(indexes(trees, { kind: 'TextField', index: 1 })).toEqual([3]);
    expect(indexes(trees, { kind: 'TextField', index: 2 })).toEqual([]);
  });

  test('counts after visibility and the query', () => {
    const trees = [node('Button', { label: 'Add one', visible: false }), send, node('Button', 'Add two')];
    const first = { kind: 'Button', index: 0 };
    expect(indexes(trees, first)).toEqual([1]);
    expect(indexes(trees, first, { query: 'add' })).toEqual([2]);
    expect(indexes(trees, first, { query: 'add', includeHidden: true })).toEqual([0]);
  });

  test('is unproven when an earlier row might match, but not when a later one might', () => {
    expect(() => indexes([secure, field('a')], { value: 'a', index: 0 })).toThrow(unproven);
    expect(indexes([field('a'), secure], { value: 'a', index: 0 })).toEqual([0]);
    expect(indexes([secure, field('a')], { kind: 'TextField', value: 'a', index: 0 })).toEqual([1]);
  });

  test('is unproven even when no row is known to match', () => {
    expect(() => indexes([node('Button', { enabled: null })], { enabled: true, index: 0 })).toThrow(unproven);
  });

  test.each(['Button', 'Slider'])('is unproven in an incomplete tree, for a %s', (kind) => {
    const screen = screenOf([send], { depthLimit: 3 });
    expect(() => filterRows(screen, { selector: { kind, index: 0 } })).toThrow(unproven);
  });
});
