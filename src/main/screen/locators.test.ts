import { expect, test } from 'vitest';
import { node, screenOf } from '../../../testing/trees.ts';
import { locatorsFor } from './locators.ts';
import { nearMisses } from './near-misses.ts';
import { filterRows } from './selector.ts';

const screen = screenOf([
  node('Button', { label: 'Settings', id: 'gear' }),
  node('Button', { label: 'Add', at: [0, 200, 100, 40] }),
  node('Button', { label: 'Add', at: [0, 300, 100, 40] }),
]);

test('the first locator of a row finds that row alone', () => {
  const best = screen.rows.map((row) => locatorsFor(row, screen)[0]!.selector);
  expect(best).toEqual([
    { identifier: 'gear' },
    { kind: 'Button', label: 'Add', index: 0 },
    { kind: 'Button', label: 'Add', index: 1 },
  ]);
  expect(best.flatMap((selector) => filterRows(screen, { selector }))).toEqual(screen.rows);
});

test('near misses resemble what was asked for', () => {
  expect(nearMisses(screen.rows, { label: 'setings' }).map((row) => row.label)).toEqual(['Settings']);
  expect(nearMisses(screen.rows, { label: 'Zoom' })).toEqual([]);
});
