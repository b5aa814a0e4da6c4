import { expect, test } from 'vitest';
import { distanceTo, wheelShows } from './wheel-values.ts';

test('days are compared across the end of a year, but never across years that are named', () => {
  expect([distanceTo('Jan 2', 'Thu Dec 30'), distanceTo('30 December', 'Sun Jan 2')]).toEqual([3, -3]);
  expect(wheelShows('Today', new Date().toLocaleDateString('en-US', { month: 'short', day: 'numeric' }))).toBe(true);
  expect(wheelShows('Apr 2, 2026', 'Apr 2, 2027')).toBe(false);
});
