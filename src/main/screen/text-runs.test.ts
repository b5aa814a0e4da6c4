import { expect, test } from 'vitest';
import { linesOf, node, screenOf, text, WHOLE_SCREEN } from '../../../testing/trees.ts';
import { targetRows } from './selector.ts';

const CONTENT = [
  text('12 points', { at: [10, 100, 60, 16] }),
  text('by', { at: [75, 100, 20, 16] }),
  node('Link', { label: 'dana', at: [100, 100, 40, 16] }),
  text('|', { at: [145, 100, 5, 16] }),
  node('Link', { label: 'hide', at: [155, 100, 40, 16] }),
  text('Total', { at: [10, 140, 60, 16] }),
  text('$12.00', { at: [10, 160, 60, 16] }),
];
const page = screenOf([node('WebView', { at: WHOLE_SCREEN }, ...CONTENT)]);

test('a web page’s texts run on, each with its index, and controls keep their lines', () => {
  expect(linesOf(page)).toEqual([
    'e0 StaticText "12 points" 10,100,60,16 e1 "by"',
    'e2 Link "dana" 100,100,40,16',
    'e3 "|"',
    'e4 Link "hide" 155,100,40,16',
    'e5 StaticText "Total" 10,140,60,16 e6 "$12.00"',
  ]);
  expect(linesOf(screenOf(CONTENT))).toHaveLength(CONTENT.length);
});

test('a text that runs on is still a row of its own', () => {
  expect(targetRows(page, { kind: 'StaticText', below: 'Total' }).map(({ label }) => label)).toEqual(['$12.00']);
  expect(linesOf(page, { query: '$12' })).toEqual(['e6 StaticText "$12.00" 10,160,60,16']);
  expect(linesOf(page, { offset: 6 }).at(-1)).toBe('e6 StaticText "$12.00" 10,160,60,16');
});
