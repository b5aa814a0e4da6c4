import type { Span } from './spans.ts';

/** One way to read a text, and the way back from a span of that reading to the text as it was written. */
export interface Spelling {
  text: string;
  inOriginal(span: Span): Span;
}

const MAY_BE_ENCODED = /%[\da-f]{2}|[?&][\w-]{1,40}=/i;
/** One UTF-8 character, or a form's space. A link inside a link is encoded again, which adds a `25`. */
const ESCAPE = /%(?:25){0,3}(?:[0-7][\da-f]|[c-f][\da-f](?:%(?:25){0,3}[89ab][\da-f]){1,3})|\+/gi;

/** The text as it is and, where it holds a link's escapes, as it reads without them. */
export function spellingsOf(text: string): Spelling[] {
  const asWritten: Spelling = { text, inOriginal: (span) => span };
  if (!MAY_BE_ENCODED.test(text)) return [asWritten];
  let decoded = '';
  const offsets: number[] = [];
  let copied = 0;
  const copyUpTo = (end: number): void => {
    decoded += text.slice(copied, end);
    while (copied < end) offsets.push(copied++);
  };
  for (const { index, 0: found } of text.matchAll(ESCAPE)) {
    copyUpTo(index);
    const character = found === '+' ? ' ' : characterOf(found);
    decoded += character;
    offsets.push(...Array<number>(character.length).fill(index));
    copied += found.length;
  }
  copyUpTo(text.length);
  if (decoded === text) return [asWritten];
  const inOriginal = ({ start, end }: Span): Span => ({ start: offsets[start] ?? 0, end: offsets[end] ?? text.length });
  return [asWritten, { text: decoded, inOriginal }];
}

function characterOf(escaped: string): string {
  const bytes = escaped.split('%').map((byte) => byte.slice(-2));
  return Buffer.from(bytes.join(''), 'hex').toString();
}
