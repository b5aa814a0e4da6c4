import { afterTyping } from '../screen/keystrokes.ts';

export interface Typing {
  /** What the field holds already. */
  before: string;
  text: string;
}

const LAST_WORD = /\S*$/;
const LONGEST_WORD = 40;

/** The texts that typing may leave: a word can be split over two calls, or put together with backspaces. */
export function textsLeftBy({ before, text }: Typing): string[] {
  // Return may send a line before a later backspace can reach it.
  const lineByLine = text
    .split('\n')
    .map((line, at) => afterTyping(at === 0 ? before : '', line))
    .join('\n');
  const results = [afterTyping(before, text), lineByLine].map((after) => fromChangedWord(before, after));
  return [...new Set([text, ...results])];
}

/** How many UTF-16 units two texts start with in common. */
export function sharedStart(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}

/** The words that were there before have been judged, or are the owner's own. */
function fromChangedWord(before: string, after: string): string {
  const same = sharedStart(before, after);
  const unfinished = LAST_WORD.exec(after.slice(Math.max(0, same - LONGEST_WORD), same))?.[0] ?? '';
  return unfinished + after.slice(same);
}
