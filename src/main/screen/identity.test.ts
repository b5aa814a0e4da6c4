import { expect, test } from 'vitest';
import { node, screenOf, text } from '../../../testing/trees.ts';
import { distinctContextOf, refind } from './identity.ts';
import type { Row } from './row.ts';
import type { Screen } from './screen.ts';

/** Each cell has these texts and a Delete. */
function listOf(...cells: string[][]) {
  return screenOf(
    cells.map((texts, at) => {
      const y = 100 + 100 * at;
      const parts = texts.map((label, line) => text(label, { at: [0, y + 30 * line, 200, 20] }));
      return node('Cell', { at: [0, y, 390, 90] }, ...parts, node('Button', { label: 'Delete', at: [300, y, 80, 40] }));
    }),
  );
}

const deletes = ({ rows }: Screen): Row[] => rows.filter(({ label }) => label === 'Delete');

test.each([
  [
    ['7:00', 'Alarm'],
    ['8:00', 'Alarm'],
    ['9:00', 'Alarm'],
  ],
  [
    ['Dana', 'Order 1041'],
    ['Dana', 'Order 1042'],
    ['Dana', 'Order 1043'],
  ],
])('a control in %j is not taken for that of the cell that moved into its place', (first, second, third) => {
  const [before, now] = [listOf(first, second), listOf(second, third)];
  expect(refind(deletes(before)[0]!, before, now)).toHaveProperty('lost');
  expect(refind(deletes(before)[1]!, before, now)).toHaveProperty('row', deletes(now)[0]);
  expect(distinctContextOf(deletes(now)[0]!, now)).not.toBe(distinctContextOf(deletes(before)[0]!, before));
});

test('a time may tick in a cell that has a name of its own', () => {
  const [before, now] = [listOf(['4:59', 'Tea'], ['9:59', 'Eggs']), listOf(['4:58', 'Tea'], ['9:58', 'Eggs'])];
  expect(refind(deletes(before)[1]!, before, now)).toHaveProperty('row', deletes(now)[1]);
  expect(distinctContextOf(deletes(now)[1]!, now)).toBe(distinctContextOf(deletes(before)[1]!, before));
});
