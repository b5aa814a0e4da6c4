import { expect, test } from 'vitest';
import { node, screenOf, text } from '../../../testing/trees.ts';
import { rowsNamed } from './named-rows.ts';

const rows = [
  text('Sign in'),
  node('Button', 'Sign In'),
  node('Button', 'Don’t Allow'),
  node('Cell', 'Wi-Fi, Home'),
  node('Cell', 'Wi-Fi Calling'),
  node('Cell', 'Display & Brightness'),
  node('Cell', 'Row 250'),
  node('Button', 'Save As…'),
  node('Button', 'Search'),
  node('SearchField', { placeholder: 'Search products', id: 'query' }),
  node('Button', 'Edit'),
  node('Link', 'Edit'),
  node('Button', 'Send Later'),
  node('Button', { label: 'Send', visible: false }),
];
const screen = screenOf(rows.map((row, at) => ({ ...row, at: [0, 100 + 44 * at, 390, 44] })));

test.each([
  ['sign in', ['Button Sign In']],
  ["don't allow", ['Button Don’t Allow']],
  ['Allow', []],
  ['Wi-Fi', ['Cell Wi-Fi, Home']],
  ['Display', ['Cell Display & Brightness']],
  ['Row 25', []],
  ['Save as', ['Button Save As…']],
  ['Search', ['Button Search']],
  ['query', ['SearchField undefined']],
  ['Edit', ['Button Edit', 'Link Edit']],
  ['Send', ['Button Send']],
])('%s means %j', (words, meant) => {
  expect(rowsNamed(words, screen).map(({ kind, label }) => `${kind} ${label}`)).toEqual(meant);
});

test('typing looks for a field first', () => {
  expect(rowsNamed('Search', screen, true).map(({ kind }) => kind)).toEqual(['SearchField']);
});
