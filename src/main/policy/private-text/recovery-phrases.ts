import { validateMnemonic } from '@scure/bip39';
import { wordlist as czech } from '@scure/bip39/wordlists/czech.js';
import { wordlist as english } from '@scure/bip39/wordlists/english.js';
import { wordlist as french } from '@scure/bip39/wordlists/french.js';
import { wordlist as italian } from '@scure/bip39/wordlists/italian.js';
import { wordlist as japanese } from '@scure/bip39/wordlists/japanese.js';
import { wordlist as korean } from '@scure/bip39/wordlists/korean.js';
import { wordlist as portuguese } from '@scure/bip39/wordlists/portuguese.js';
import { wordlist as simplified } from '@scure/bip39/wordlists/simplified-chinese.js';
import { wordlist as spanish } from '@scure/bip39/wordlists/spanish.js';
import { wordlist as traditional } from '@scure/bip39/wordlists/traditional-chinese.js';
import { runsOf, type Span } from '../spans.ts';

const SHORTEST_PHRASE = 12;
const FEWEST_DISTINCT = 9;

const WORDS = new Set(
  [czech, english, french, italian, japanese, korean, portuguese, simplified, spanish, traditional].flat(),
);

export function isRecoveryWord(word: string): boolean {
  return WORDS.has(word.toLowerCase().normalize('NFKD'));
}

/**
 * For a run of recovery words. A phrase that was copied out of order or with a slip is as good to a thief,
 * so the checksum only tells one that repeats its words from a list of "Follow" buttons.
 */
export function isPhrase(words: string[]): boolean {
  if (words.length < SHORTEST_PHRASE) return false;
  return new Set(words).size >= FEWEST_DISTINCT || validateMnemonic(words.join(' '), english);
}

/** Twelve words of BIP 39 in a row, numbered or not. Its lists lack "the", "and" and their like, which keeps prose out. */
export function recoveryPhrasesIn(text: string): Span[] {
  if (text.length < 2 * SHORTEST_PHRASE - 1) return [];
  const words = [...text.matchAll(/[\p{L}\p{M}]+/gu)];
  if (words.length < SHORTEST_PHRASE) return [];
  return runsOf(words, ([word]) => isRecoveryWord(word))
    .filter((run) => isPhrase(run.map(([word]) => word)))
    .map((run) => {
      const last = run.at(-1) ?? run[0];
      return { start: run[0].index, end: last.index + last[0].length };
    });
}
