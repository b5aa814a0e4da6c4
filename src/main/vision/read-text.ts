import { grown, intersection, type Rect } from '../../preload/contract/geometry.ts';
import { inkOf } from './ink.ts';
import type { PlacedText, ReadOptions } from './jobs.ts';
import { recognize } from './ocr-engine.ts';
import { boundsOf, phraseOf, type ReadWord, runsOf } from './phrases.ts';
import { drawArea, grayOf, type Picture, wholeScreen } from './picture.ts';

/** Enough for 11 pt text. */
const PIXELS_PER_POINT = 2;
const MAX_SIDE = 3000;
/** In points: Tesseract finds nothing in less. */
const SMALLEST_AREA = 6;
const DIGITS_STRETCH = 1.4;

export async function readText(picture: Picture, { masks, region, byWord }: ReadOptions): Promise<PlacedText[]> {
  const area = intersection(region ?? wholeScreen(picture), wholeScreen(picture));
  if (!area || Math.min(area.width, area.height) < SMALLEST_AREA) return [];
  const scale = Math.min(PIXELS_PER_POINT, MAX_SIDE / Math.max(area.width, area.height));
  const words = await recognize(inkOf(grayOf(drawArea(picture, area, scale, masks)), scale), 'screen');
  const inPoints = ({ x, y, width, height }: Rect): Rect => ({
    x: area.x + x / scale,
    y: area.y + y / scale,
    width: width / scale,
    height: height / scale,
  });

  const runs = runsOf(words.map((word) => ({ ...word, rect: inPoints(word.rect) })));
  if (byWord) return runs.flat();
  const phrases: PlacedText[] = [];
  for (const run of runs) {
    const number = mayBeLongNumber(run) ? await readDigits(picture, boundsOf(run), masks) : undefined;
    const phrase = number ?? phraseOf(run);
    if (phrase) phrases.push(phrase);
  }
  return phrases;
}

/** A row of narrow 1s reads as M, N and A, and a card number that is misread goes unmasked. */
function mayBeLongNumber(run: ReadWord[]): boolean {
  const { width, height } = boundsOf(run);
  const isDoubtful = run.some(({ text, confidence }) => confidence < 70 && /\p{L}/u.test(text));
  return isDoubtful && width > 7 * height && run.every(({ text }) => /^[\dMNATIOlmn|-]+$/.test(text));
}

async function readDigits(picture: Picture, rect: Rect, masks: Rect[] = []): Promise<PlacedText | undefined> {
  // The same pixels over a wider screen: stretched, the digits come apart.
  const wider = ({ x, width, ...rest }: Rect): Rect => ({
    ...rest,
    x: x * DIGITS_STRETCH,
    width: width * DIGITS_STRETCH,
  });
  const stretched = { image: picture.image, screen: wider(wholeScreen(picture)) };
  const line = drawArea(stretched, wider(grown(rect, rect.height / 2)), PIXELS_PER_POINT, masks.map(wider));
  const words = await recognize(inkOf(grayOf(line), PIXELS_PER_POINT), 'digits');
  const text = words.map((word) => word.text).join(' ');
  return text.replace(/\D/g, '').length >= 10 ? { text, rect } : undefined;
}
