import type { Rect } from '../../preload/contract/geometry.ts';
import type { PlacedText } from './jobs.ts';

export interface ReadWord extends PlacedText {
  /** 0 to 100. */
  confidence: number;
}

/** In line heights. The groups of a card number lie closer than this, and must stay together to be redacted. */
const WIDE_GAP = 1.5;

/** Joins words into phrases in reading order, and drops what an icon or a photo was misread as. */
export function phrasesOf(words: ReadWord[]): PlacedText[] {
  const runs: ReadWord[][] = [];
  for (const word of words.filter(({ text }) => text.trim()).sort((a, b) => a.rect.x - b.rect.x)) {
    const run = runs.find((candidate) => continues(boundsOf(candidate), word.rect));
    if (run) run.push(word);
    else runs.push([word]);
  }
  return runs
    .map((run) => run.slice(run.findIndex(isCredible), run.findLastIndex(isCredible) + 1))
    .filter((run) => run.some(({ text }) => /[\p{L}\p{N}]/u.test(text)))
    .map((run) => ({ text: run.map(({ text }) => text).join(' '), rect: boundsOf(run) }))
    .sort(({ rect: a }, { rect: b }) => (sharesLine(a, b) ? a.x - b.x : a.y - b.y));
}

function isCredible({ text, confidence }: ReadWord): boolean {
  // A doubtful address or number is kept: dropped, it could not be masked.
  if (/\w@\w|\d{4}/.test(text)) return true;
  const length = text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  return confidence >= (length <= 2 ? 75 : 50);
}

function sharesLine(a: Rect, b: Rect): boolean {
  const overlap = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return overlap > Math.min(a.height, b.height) / 2;
}

function continues(phrase: Rect, word: Rect): boolean {
  const gap = word.x - phrase.x - phrase.width;
  return sharesLine(phrase, word) && gap <= WIDE_GAP * Math.max(phrase.height, word.height);
}

function boundsOf(words: PlacedText[]): Rect {
  const x = Math.floor(Math.min(...words.map(({ rect }) => rect.x)));
  const y = Math.floor(Math.min(...words.map(({ rect }) => rect.y)));
  const right = Math.ceil(Math.max(...words.map(({ rect }) => rect.x + rect.width)));
  const bottom = Math.ceil(Math.max(...words.map(({ rect }) => rect.y + rect.height)));
  return { x, y, width: right - x, height: bottom - y };
}
