import { describe, expect, it } from 'vitest';
import { box, type Capture, capture, LANDSCAPE, PORTRAIT, type Shape } from '../../../testing/drawn-screens.ts';
import { decodePicture, thumbnailOf } from './picture.ts';
import { isBlank, isUndimmed, looksSame, type Thumbnail } from './thumbnail.ts';

async function frame(shapes: Shape[], options: Capture = {}): Promise<Thumbnail> {
  return thumbnailOf(await decodePicture(capture(shapes, { quality: 25, ...options }), options.screen ?? PORTRAIT));
}

const page: Shape[] = [
  { text: 'Account', x: 16, baseline: 120, size: 34, isBold: true },
  box(16, 300, 358, 50, '#007aff', 12),
  { text: 'Continue to the next step', x: 90, baseline: 331, colour: 'white', size: 17 },
];
const toggle = (isOn: boolean): Shape[] => [
  box(320, 200, 51, 31, isOn ? '#34c759' : '#e9e9ea', 15),
  box(isOn ? 342 : 322, 202, 27, 27, 'white', 13),
];

describe('looksSame', () => {
  it.each<[string, Shape]>([
    ['the clock', { text: '9:42', x: 40, baseline: 34, size: 17 }],
    ['the home indicator', box(128, 831, 134, 5, 'black', 2)],
    ['a scroll bar', box(384, 100, 3, 300, '#888')],
  ])('ignores %s', async (_, extra) => {
    expect(looksSame(await frame(page), await frame([...page, extra]), { caret: false })).toBe(true);
  });

  it.each([undefined, 10, 60])('ignores the noise between quality 25 and %s', async (quality) => {
    expect(looksSame(await frame(page), await frame(page, { quality }), { caret: false })).toBe(true);
  });

  it('ignores one caret, and only when told to', async () => {
    const caret = box(101, 501, 2, 22, '#007aff');
    const [off, on, two] = [
      await frame(page),
      await frame([...page, caret]),
      await frame([...page, caret, box(101, 601, 2, 22, 'black')]),
    ];
    expect([looksSame(off, on, { caret: true }), looksSame(off, on, { caret: false })]).toEqual([true, false]);
    expect(looksSame(off, two, { caret: true })).toBe(false);
  });

  it('ignores a caret at any pixel and stage of its fade, right beside text', async () => {
    const screen = { width: 120, height: 200 };
    const text: Shape = { text: 'Hello', x: 20, baseline: 100, size: 17 };
    const off = await frame([text], { screen });
    for (const x of [61, 61.7, 62.3, 63, 64.3]) {
      for (const colour of ['#007aff', '#007affaa', '#007aff66', '#007aff33']) {
        const on = await frame([text, box(x, 84, 2, 21, colour)], { screen });
        expect(looksSame(off, on, { caret: true }), `${colour} at ${x}`).toBe(true);
      }
    }
  });

  it.each([
    [13, '#8e8e93'],
    [17, 'black'],
  ])('tells every %i pt digit from every other, caret or not', async (size, colour) => {
    const screen = { width: 120, height: 200 };
    const digits = await Promise.all(
      [...'0123456789'].map((text) => frame([{ text, x: 41, baseline: 100, size, colour }], { screen })),
    );
    const confused = digits.flatMap((a, one) =>
      digits.slice(0, one).flatMap((b, other) => (looksSame(a, b, { caret: true }) ? [`${one}${other}`] : [])),
    );
    expect(confused).toEqual([]);
  });

  it('sees a flipped switch, a pale highlight and a turned screen', async () => {
    const before = await frame(toggle(false));
    for (const after of [
      frame(toggle(true)),
      frame([...toggle(false), box(0, 400, 390, 44, '#efeff4')]),
      frame([], { screen: LANDSCAPE }),
    ]) {
      expect(looksSame(before, await after, { caret: true })).toBe(false);
    }
  });

  it('watches the top of a landscape screen, which has no status bar', async () => {
    const title: Shape = { text: 'Done', x: 40, baseline: 30 };
    expect(
      looksSame(await frame([], { screen: LANDSCAPE }), await frame([title], { screen: LANDSCAPE }), { caret: true }),
    ).toBe(false);
  });
});

it('calls a flat capture blank, status bar aside, but not a dark screen with a word on it', async () => {
  const word = (baseline: number): Shape[] => [{ text: '9:41', x: 40, baseline, colour: 'white' }];
  expect(isBlank(await frame(word(34), { background: 'black' }))).toBe(true);
  expect(isBlank(await frame([]))).toBe(true);
  expect(isBlank(await frame(word(400), { background: 'black' }))).toBe(false);
});

describe('isUndimmed', () => {
  const title = (colour: string): Shape => ({ text: 'Dana', x: 175, baseline: 75, size: 17, isBold: true, colour });
  const dimming = box(0, 0, 390, 844, '#00000033');
  const tallAlert = box(60, 60, 270, 724, '#f2f2f2', 14);
  const still = (shapes: Shape[], options: Capture) => frame(shapes, { quality: undefined, ...options });

  it.each<[string, boolean, Shape[], Capture]>([
    ['a light page', true, [title('black')], { background: '#f2f2f7' }],
    ['a dark page with a title', true, [title('white')], { background: 'black' }],
    ['a dark page at 2x', true, [title('white')], { background: '#1c1c1e', scale: 2 }],
    ['a dark page with no title', false, [], { background: 'black' }],
    ['a dimmed light page', false, [title('black'), dimming], {}],
    ['a dimmed dark page', false, [title('white'), dimming], { background: 'black' }],
    ['an alert that reaches the top', false, [dimming, tallAlert], {}],
    ['landscape, where any alert may', false, [], { screen: LANDSCAPE }],
  ])('of %s is %s', async (_, expected, shapes, options) => {
    expect(isUndimmed(await still(shapes, options))).toBe(expected);
  });
});
