import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { createCanvas, ImageData, loadImage } from '@napi-rs/canvas';
import { describe, expect, it, onTestFinished } from 'vitest';
import { box, capture, channelsIn, LANDSCAPE, PORTRAIT, type Shape } from '../../../testing/drawn-screens.ts';
import { vision } from '../../../testing/rig.ts';
import { centreOf, contains } from '../../preload/contract/geometry.ts';
import type { PlacedText } from './jobs.ts';
import { looksSame } from './thumbnail.ts';

const textsOf = (phrases: PlacedText[]): string[] => phrases.map(({ text }) => text);
const PAY = { x: 16, y: 280, width: 358, height: 50 };
const EMAIL = { x: 16, y: 238, width: 200, height: 22 };
const basket = (ink: string): Shape[] => [
  { text: 'Wireless headphones', x: 16, baseline: 160, colour: ink },
  { text: '$129.00', x: 310, baseline: 160, colour: ink },
  { text: 'Arrives on Thursday', x: 16, baseline: 185, size: 13, colour: '#8e8e93' },
  { text: 'maria@example.com', x: 16, baseline: 255, colour: '#007aff' },
  { box: PAY, colour: '#007aff', radius: 12 },
  { text: 'Pay now', x: 160, baseline: 311, size: 17, isBold: true, colour: 'white' },
  box(16, 350, 90, 36, '#ffcc00', 10),
  { text: 'Later', x: 38, baseline: 374, size: 17 },
];
const image = capture(basket('black'));

describe('readText', () => {
  it.each([
    ['white', 'black', undefined],
    ['black', 'white', 25],
  ])('reads a %s screen and its coloured buttons, phrase by phrase', async (background, ink, quality) => {
    const phrases = await vision.readText(capture(basket(ink), { background, quality }), PORTRAIT);
    expect(textsOf(phrases)).toEqual([
      'Wireless headphones',
      '$129.00',
      'Arrives on Thursday',
      'maria@example.com',
      'Pay now',
      'Later',
    ]);
    expect(contains(PAY, centreOf(phrases[4]!.rect))).toBe(true);
  });

  it('never reads under a mask', async () => {
    expect(textsOf(await vision.readText(image, PORTRAIT, { masks: [EMAIL] }))).toEqual([
      'Wireless headphones',
      '$129.00',
      'Arrives on Thursday',
      'Pay now',
      'Later',
    ]);
  });

  it('reads one region, and answers in the screen’s points', async () => {
    const phrases = await vision.readText(image, PORTRAIT, { region: PAY });
    expect(textsOf(phrases)).toEqual(['Pay now']);
    expect(Math.abs(phrases[0]!.rect.x - 161)).toBeLessThan(3);
    expect(await vision.readText(image, PORTRAIT, { region: { ...PAY, x: 900 } })).toEqual([]);
  });

  it.each(['4242 4242 4242 4242', '4111 1111 1111 1111', '4111111111111111'])(
    'reads %s as a card-like number',
    async (text) => {
      const [phrase] = await vision.readText(capture([{ text, x: 16, baseline: 200, size: 17 }]), PORTRAIT);
      expect(phrase?.text.replaceAll(' ', '')).toMatch(/^4\d{12,}$/);
    },
  );

  it('makes no words out of shapes', async () => {
    const shapes = [
      box(300, 200, 51, 31, '#34c759', 15),
      box(322, 202, 27, 27, 'white', 13),
      box(16, 300, 60, 60, 'red', 30),
      box(16, 400, 374, 1, '#999'),
    ];
    expect(await vision.readText(capture(shapes), PORTRAIT)).toEqual([]);
  });

  it('does not hold up thumbnails', async () => {
    const reads = Promise.all([1, 2, 3, 4].map(() => vision.readText(image, PORTRAIT)));
    expect(await Promise.race([reads, vision.thumbnail(image, PORTRAIT)])).toMatchObject({ width: 195, height: 422 });
    await reads;
  });
});

describe('render', () => {
  it('gives one pixel per point at an odd scale, with masks opaque', async () => {
    const screen = { width: 375, height: 812 };
    const jpeg = await vision.render(capture(basket('black'), { screen, scale: 2.88 }), screen, { masks: [EMAIL] });
    expect([...jpeg.subarray(0, 2)]).toEqual([0xff, 0xd8]);
    expect(await loadImage(Buffer.from(jpeg))).toMatchObject(screen);
    expect(Math.max(...(await channelsIn(jpeg, EMAIL)))).toBeLessThan(25);
    expect(Math.min(...(await channelsIn(jpeg, { ...EMAIL, y: 500 })))).toBeGreaterThan(245);
  });

  it('draws badges that can be read, side by side where rows share a corner', async () => {
    const marks = ['247', '385'].map((text) => ({ text, rect: PAY }));
    const jpeg = await vision.render(capture([]), PORTRAIT, { marks });
    const first = { x: 16, y: 280, width: 28, height: 15 };
    expect(textsOf(await vision.readText(jpeg, PORTRAIT, { region: first }))).toEqual(['247']);
    expect(Math.min(...(await channelsIn(jpeg, { x: 50, y: 285, width: 20, height: 8 })))).toBeLessThan(60);
  });

  it('keeps even a huge, noisy screen within the limits', async () => {
    const screen = { width: 2200, height: 1100 };
    const canvas = createCanvas(screen.width, screen.height);
    canvas
      .getContext('2d')
      .putImageData(new ImageData(new Uint8ClampedArray(randomBytes(2200 * 1100 * 4)), 2200), 0, 0);
    const jpeg = await vision.render(canvas.encodeSync('jpeg', 80), screen);
    expect(jpeg.length).toBeLessThan(500_000);
    expect(await loadImage(Buffer.from(jpeg))).toMatchObject({ width: 2000, height: 1000 });
  });

  it('refuses to mask a picture that is turned the other way', async () => {
    await expect(vision.render(image, LANDSCAPE, { masks: [EMAIL] })).rejects.toThrow('cannot be masked');
  });
});

it('turns a frame with an EXIF tag upright', async () => {
  const [upright, sideways] = [false, true].map((isSideways) =>
    capture(basket('black'), { screen: LANDSCAPE, quality: 60, isSideways }),
  );
  expect(
    looksSame(await vision.thumbnail(upright!, LANDSCAPE), await vision.thumbnail(sideways!, LANDSCAPE), {
      caret: false,
    }),
  ).toBe(true);
  expect(textsOf(await vision.readText(sideways!, LANDSCAPE, { region: PAY }))).toEqual(['Pay now']);
});

it.each([
  ['neither a JPEG nor a PNG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>')],
  ['cut short', capture(basket('black'), { quality: 50 }).subarray(0, 9000)],
  ['cannot be read', Buffer.from('ffd8ffe00000ffd9', 'hex')],
])('says of a bad picture "%s", and carries on', async (message, bad) => {
  await expect(vision.thumbnail(bad, PORTRAIT)).rejects.toThrow(message);
  expect(await vision.thumbnail(image, PORTRAIT)).toMatchObject({ width: 195 });
});

it('lets the process end without being closed, and writes no file or output of its own', async () => {
  const cwd = mkdtempSync(join(tmpdir(), 'tapwarden-vision-'));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const script = `(async () => {
    const { Vision } = await import('${new URL('vision.ts', import.meta.url)}');
    const image = Buffer.from('${image.toString('base64')}', 'base64');
    console.log((await new Vision().readText(image, { width: 390, height: 844 }))[0].text);
  })()`;
  const loader = new URL('../../../scripts/load-typescript.js', import.meta.url).href;
  const child = promisify(execFile)(process.execPath, ['--conditions=tapwarden-source', '--import', loader], {
    cwd,
    timeout: 50_000,
  });
  child.child.stdin?.end(script);
  expect(await child).toEqual({ stdout: 'Wireless headphones\n', stderr: '' });
  expect(readdirSync(cwd)).toEqual([]);
});
