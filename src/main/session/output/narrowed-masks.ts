import { grown, type Rect } from '../../../preload/contract/geometry.ts';
import { shapeOf } from '../../policy/misreading.ts';
import type { Mask } from '../../policy/redacted-screen.ts';
import { occurrencesOf } from '../../policy/spans.ts';
import type { PlacedText } from '../../vision/jobs.ts';

/** In points, for the parts of letters that OCR's boxes leave out. */
const MARGIN = 3;

/** Paints only the matches inside a long text if OCR finds every one of them, and otherwise all of it. */
export async function narrowed(
  { rect, only }: Mask,
  wordsIn: (region: Rect) => Promise<PlacedText[]>,
): Promise<Rect[]> {
  if (!only) return [rect];
  let read = '';
  const words = (await wordsIn(rect).catch(() => [])).map((word) => {
    const start = read.length;
    read += shapeOf(word.text);
    return { rect: word.rect, start, end: read.length };
  });
  const sought = only.map(shapeOf);
  const isFound = (shape: string): boolean =>
    occurrencesOf(shape, read).length >= sought.filter((other) => other === shape).length;
  if (!sought.every(isFound)) return [rect];
  const spans = sought.flatMap((shape) => occurrencesOf(shape, read));
  return words
    .filter((word) => spans.some(({ start, end }) => word.start < end && word.end > start))
    .map((word) => grown(word.rect, MARGIN));
}
