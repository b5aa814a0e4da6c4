import { expect, test } from 'vitest';
import { nodesOf } from '../../../testing/checkouts.ts';
import { judgedTap } from '../../../testing/drawn-situation.ts';
import { node, type TestNode, text } from '../../../testing/trees.ts';
import { priceOf, subjectOf } from './stakes.ts';

const said = (label: string, y: number) => text(label, { at: [16, y, 200, 20] });
const button = (label: string, y: number, x = 280) => node('Button', { label, at: [x, y, 40, 30] });
const box = (y: number, height: number, ...parts: TestNode[]) => node('Other', { at: [0, y, 390, height] }, ...parts);
const HEADING = said('My tasks', 130);

test.each<[string, TestNode[], string, string | undefined]>([
  [
    'one of several posts',
    [box(160, 300, said('Leo', 170), button('Like', 420)), box(470, 300, said('Mina', 480), button('Like', 730))],
    'Like',
    'Mina',
  ],
  ['a lone row', [HEADING, box(200, 60, said('dana', 210), button('Remove', 210))], 'Remove', 'dana'],
  [
    'a dialog',
    [box(300, 200, said('Delete this label?', 310), box(440, 50, button('Cancel', 450, 20), button('Delete', 450)))],
    'Delete',
    'Delete this label?',
  ],
  [
    'a task in a flat list',
    [HEADING, box(200, 300, said('Clean gutters', 210), button('Order firewood', 260), said('Fix the tap', 310))],
    'Order firewood',
    undefined,
  ],
  [
    'a form’s button',
    [
      HEADING,
      box(200, 120, said('Password', 210), node('TextField', { at: [16, 235, 300, 36] }), button('Delete', 280)),
    ],
    'Delete',
    undefined,
  ],
  [
    'a bar above a list',
    [HEADING, box(200, 100, button('Delete', 205), said('6 Open', 270), said('Label', 280))],
    'Delete',
    undefined,
  ],
  [
    'a checkout',
    nodesOf({
      lines: ['Free shipping over $35', 'Mug|$20.00', 'Shipping|$5.00', 'Total|$25.00', 'Terms apply', 'Pay'],
    }),
    'Pay',
    'Mug $20.00 · Total $25.00',
  ],
])('the card for %s', (_, nodes, label, subject) => expect(subjectOf(judgedTap(nodes, label).stakes)).toBe(subject));

test('a permission alert has no price from the page behind it', () => {
  const alert = node(
    'Alert',
    { at: [60, 400, 270, 150] },
    said('Allow access to your contacts?', 410),
    button('Allow', 500, 200),
  );
  const page = nodesOf({ lines: ['Total|$25.00', 'Pay'] });
  const prices = [judgedTap([...page, alert], 'Allow'), judgedTap(page, 'Pay')].map(({ stakes }) => priceOf(stakes));
  expect(prices).toEqual([undefined, '$25.00']);
});
