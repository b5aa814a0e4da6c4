import { isUnspaced } from './clauses.ts';
import type { Language, Phrases } from './language.ts';

/** One entry of a list, as the spellings that may stand before its gap and after it. Most have no gap. */
export interface Pattern {
  heads: string[];
  tails?: string[];
}

export type Morphology = Pick<Language, 'inflections' | 'prefixes'>;

export function listOf(phrases: Phrases = ''): string[] {
  return phrases
    .replace(/(?<=[|…↔])\s+/g, '')
    .split(/[,\n]/)
    .map((phrase) => phrase.trim())
    .filter(Boolean);
}

/** Spells out the notation that `Phrases` describes. */
export function patternsOf(phrases: Phrases | undefined, morphology: Morphology): Pattern[] {
  return listOf(phrases).flatMap((pattern) => {
    const [heads = [], tails] = pattern.split(/[…↔]/).map((half) => spellingsOf(half, morphology));
    const reversed = tails && pattern.includes('↔') ? [{ heads: tails, tails: heads }] : [];
    return [{ heads, tails }, ...reversed];
  });
}

function spellingsOf(half: string, morphology: Morphology): string[] {
  let spellings = [''];
  for (const choice of half.trim().split(/ +/)) {
    const words = choice.split('|').flatMap((word) => formsOf(word, morphology));
    spellings = spellings.flatMap((before) => words.map((word) => joined(before, word)));
  }
  return spellings;
}

function joined(before: string, word: string): string {
  return before === '' || (isUnspaced(word) && !/\p{sc=Hangul}/u.test(word)) ? before + word : `${before} ${word}`;
}

function formsOf(marked: string, { inflections = {}, prefixes }: Morphology): string[] {
  if (!marked.endsWith('~')) return [marked];
  const word = marked.slice(0, -1);
  const [ending] = Object.keys(inflections)
    .filter((candidate) => word.endsWith(candidate))
    .sort((a, b) => b.length - a.length);
  const stem = word.slice(0, word.length - (ending?.length ?? 0));
  const others = ending === undefined ? [] : (inflections[ending]?.split(' ') ?? []);
  const forms = [word, ...others.map((other) => stem + other)];
  return ['', ...listOf(prefixes)].flatMap((prefix) => forms.map((form) => prefix + form));
}
