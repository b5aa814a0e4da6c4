import { expect, test } from 'vitest';
import { node, screenOf, text, WHOLE_SCREEN } from '../../../testing/trees.ts';
import { Collection } from './collect.ts';

const FRAME = { x: 0, y: 0, width: 390, height: 844 };

/** A list of 60-point rows under a pinned header and a tab bar, scrolled this far. */
function pageOf(labels: string[], scrolled: number) {
  const cells = labels.map((label, at) => node('Cell', { label, at: [0, 30 + at * 60 - scrolled, 390, 60] }));
  return screenOf([
    node('Table', { at: WHOLE_SCREEN }, text('Today', { at: [16, 0, 100, 30] }), ...cells),
    node('TabBar', { at: [0, 790, 390, 54] }, node('Button', { label: 'Home', at: [0, 790, 390, 54] })),
  ]);
}

test('each row comes once and in order, however the list repeats itself and whichever way it is scrolled', () => {
  let seed = 5;
  const roll = (bound: number) => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed % bound;
  };
  for (let round = 0; round < 20; round++) {
    const labels = Array.from({ length: 60 }, (_, at) => ['OK', 'Thanks', `Note ${at}`][roll(3)]!);
    const stops = [0, 450 + roll(40), 900 + roll(40), 1400, 1850 + roll(40), 2350, 2786];
    const collection = new Collection(round % 2 ? 'up' : 'down');
    for (const stop of round % 2 ? stops.toReversed() : stops) collection.add(pageOf(labels, stop), FRAME, 470);
    expect(collection.texts.filter((each) => each !== 'Today')).toEqual(labels);
    expect(collection.texts).toHaveLength(61);
    expect(collection.mayHaveGap).toBe(false);
  }
});

test('pages with nothing in common may have a gap between them', () => {
  const labels = Array.from({ length: 60 }, (_, at) => `Note ${at}`);
  const collection = new Collection('down');
  for (const stop of [0, 2000]) collection.add(pageOf(labels, stop), FRAME, 470);
  expect(collection.mayHaveGap).toBe(true);
});

test('a short last scroll in a feed is not taken for a whole one', () => {
  const labels = Array.from({ length: 7 }, (_, at) => [`Post ${at}`, 'Follow', 'Like', 'Share']).flat();
  const collection = new Collection('down');
  for (const stop of [0, 630, 780, 900]) collection.add(pageOf(labels, stop), FRAME, 630);
  expect(collection.texts).toEqual(['Today', ...labels]);
});
