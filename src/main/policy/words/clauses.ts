import { foldForMatching } from './normalize.ts';

/** A stretch of a label between punctuation marks. */
export interface Clause {
  text: string;
  /** Folded words. In a script without spaces, each character is one. */
  tokens: string[];
  /** Roughly how many English words it would take. */
  size: number;
  /** The mark that ends it as a sentence, if one does. */
  stop?: '.' | '?';
}

const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\p{sc=Thai}ー`;
const IS_UNSPACED = new RegExp(`^[${UNSPACED}]`, 'u');
const TOKEN = new RegExp(
  String.raw`[${UNSPACED}]|(?:(?![${UNSPACED}])[\p{L}\p{M}])+|\p{N}+|\p{Extended_Pictographic}|[&#+]`,
  'gu',
);
/** Captured, so that splitting keeps the mark. Those inside 1,000 and 9:41 and example.com break nothing. */
const BREAK = /(\.{2,}|\.(?= |$)|(?<!\d)[,:]|[,:](?!\d)|[;!?。、،؛؟|•·()[\]–—]| [-/] )/u;
const QUOTED = /[“„«「『"][^“”„«»「」『』"]{1,500}[”“»」』"]|(?<!\p{L})['‘][^'‘’]{1,500}['’](?!\p{L})/gu;
const CHARACTERS_PER_WORD = { thai: 5, other: 2.5 };
/** A clause's size. Three characters of Chinese are still one word. */
const ONE_WORD = 1.5;

export function isUnspaced(token: string | undefined): boolean {
  return token !== undefined && IS_UNSPACED.test(token);
}

export function tokensOf(text: string): string[] {
  return foldForMatching(text).match(TOKEN) ?? [];
}

export function clauseOf(text: string, tokens: string[] = tokensOf(text)): Clause {
  return { text, tokens, size: tokens.reduce((sum, token) => sum + sizeOf(token), 0) };
}

export const isOneWord = (text: string): boolean => clauseOf(text).size <= ONE_WORD;

function sizeOf(token: string): number {
  return isUnspaced(token) ? 1 / CHARACTERS_PER_WORD[/\p{sc=Thai}/u.test(token) ? 'thai' : 'other'] : 1;
}

/** The label without what an item's name brings into it: all that is quoted, and stops that more words follow. */
export function withoutNames(label: string): string {
  const unquoted = label.replace(QUOTED, ' x ');
  return /[.?!。？！]\s*$/u.test(unquoted) ? unquoted : unquoted.replace(/[.?!]+(?= )/g, '');
}

export function clausesOf(label: string): Clause[] {
  const pieces = foldForMatching(label).split(BREAK);
  const clauses: Clause[] = [];
  for (let at = 0; at < pieces.length; at += 2) {
    const text = pieces[at]?.trim() ?? '';
    const tokens = text.match(TOKEN);
    if (tokens) clauses.push({ ...clauseOf(text, tokens), stop: stopOf(pieces[at + 1]) });
  }
  return clauses;
}

function stopOf(mark: string | undefined): Clause['stop'] {
  if (mark === '?' || mark === '؟') return '?';
  return mark === '.' || mark === '。' || mark === '!' ? '.' : undefined;
}
