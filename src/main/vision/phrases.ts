import type { Rect } from '../../preload/contract/geometry.ts';
import type { PlacedText } from './jobs.ts';

export interface ReadWord extends PlacedText {
  /** 0 to 100. */
  confidence: number;
}

/** In line heights. The groups of a card number lie closer than this, and must stay together to be redacted. */
const WIDE_GAP = 1.5;

/** Groups words into runs, in reading order. A run ends with its line or at a wide gap. */
export function runsOf(words: ReadWord[]): ReadWord[][] {
  const runs: { words: ReadWord[]; rect: Rect }[] = [];
  for (const word of words.filter(({ text }) => text.trim()).sort((a, b) => a.rect.x - b.rect.x)) {
    const run = runs.find(
      (each) => continues(each.rect, word.rect) && sharesLine(surestOf(each.words).rect, word.rect),
    );
    if (run) {
      run.words.push(word);
      run.rect = boundsOf(run.words);
    } else runs.push({ words: [word], rect: word.rect });
  }
  return runs.sort(({ rect: a }, { rect: b }) => (sharesLine(a, b) ? a.x - b.x : a.y - b.y)).map((run) => run.words);
}

/** A run as a phrase, less what an icon at either end was misread as. Undefined if it is all junk. */
export function phraseOf(run: ReadWord[]): PlacedText | undefined {
  if (!run.some((word) => isCredible(word) && /[\p{L}\p{N}]/u.test(word.text))) return undefined;
  // Beside a credible word, a long doubtful one is a name that the dictionary lacks.
  const belongs = (word: ReadWord): boolean => isCredible(word) || word.text.length >= 5;
  const words = run.slice(run.findIndex(belongs), run.findLastIndex(belongs) + 1);
  return { text: words.map(({ text }) => text).join(' '), rect: boundsOf(words) };
}

function isCredible({ text, confidence }: ReadWord): boolean {
  // A doubtful address or number is kept: dropped, it could not be masked.
  if (/\w@\w|\d{4}/.test(text)) return true;
  const length = text.match(/[\p{L}\p{N}]/gu)?.length ?? 0;
  return confidence >= (length <= 2 ? 75 : 50);
}

/** An icon that was read as a word can be two lines tall, so a run's line is that of its surest word. */
function surestOf(words: ReadWord[]): ReadWord {
  return words.reduce((best, word) => (word.confidence > best.confidence ? word : best));
}

function sharesLine(a: Rect, b: Rect): boolean {
  const overlap = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
  return overlap > Math.min(a.height, b.height) / 2;
}

function continues(phrase: Rect, word: Rect): boolean {
  const gap = word.x - phrase.x - phrase.width;
  return sharesLine(phrase, word) && gap <= WIDE_GAP * Math.max(phrase.height, word.height);
}

export function boundsOf(words: PlacedText[]): Rect {
  const x = Math.floor(Math.min(...words.map(({ rect }) => rect.x)));
  const y = Math.floor(Math.min(...words.map(({ rect }) => rect.y)));
  const right = Math.ceil(Math.max(...words.map(({ rect }) => rect.x + rect.width)));
  const bottom = Math.ceil(Math.max(...words.map(({ rect }) => rect.y + rect.height)));
  return { x, y, width: right - x, height: bottom - y };
}
