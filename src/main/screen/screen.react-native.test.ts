import { expect, test } from 'vitest';
import { node, read, screenOf, text, WHOLE_SCREEN } from '../../../testing/trees.ts';
import { filterRows } from './selector.ts';

test('the text of earlier screens, kept in a wrapper’s label, is not on the screen', () => {
  const stale = (child: ReturnType<typeof node>) =>
    node('Other', { label: 'Backpack\n$29.99 YOUR CART', at: WHOLE_SCREEN }, child);
  expect(read(stale(text('YOUR CART')))).toEqual(['StaticText "YOUR CART"']);
  expect(read(stale(node('Button', 'YOUR CART')))).toEqual(['Button "YOUR CART"']);
});

test('a page’s merged text stays, though one of its buttons repeats a word of it', () => {
  const buttons = [node('Button', 'Delete'), node('Button', { label: 'Keep', at: [0, 300, 100, 40] })];
  expect(read(node('Other', { label: 'Delete this?\nIt is final', at: WHOLE_SCREEN }, ...buttons))[0]).toContain(
    'It is final',
  );
});

test.each([true, false])('an invisible container is on screen just when its child is: %s', (visible) => {
  const screen = screenOf([
    node('Other', { id: 'cart', visible: false, at: WHOLE_SCREEN }, text('Total', { visible })),
  ]);
  expect(filterRows(screen, { selector: { identifier: 'cart' } })).toHaveLength(Number(visible));
});

test('an image that is named after its file is listed by its wrapper’s identifier', () => {
  const icon = node('Other', { id: 'test-Cart' }, node('Image', { id: 'assets/src/img/cart.png' }));
  expect(read(node('Other', { id: 'header' }, icon))).toEqual(['Image id=test-Cart']);
});

test.each([
  node('TextView', { value: 'Dear Sam,\nhello' }),
  node('TextView', { label: 'Dear Sam,' }),
  node('Other', { label: 'Dear Sam,\nhello', value: 'Dear Sam,\nhello' }),
])('a text view’s child that repeats its value is no row: $kind', (child) => {
  const link = node('Link', 'hello');
  expect(read(node('TextView', { id: 'note', value: 'Dear Sam,\nhello' }, child, link))).toEqual([
    'TextView id=note value="Dear Sam,\\nhello"',
    'Link "hello"',
  ]);
});
