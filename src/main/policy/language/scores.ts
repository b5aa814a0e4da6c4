import { detectLanguages } from '../../config/language-detector.ts';
import type { Language } from '../words/language.ts';
import { english } from '../words/languages/en.ts';
import { LANGUAGES, scriptOf } from '../words/languages/index.ts';

/** How well some text fits each language, by ISO 639-1 code. */
export type Scores = Map<string, number>;

export const COVERED = new Set(LANGUAGES.map(({ code }) => code));
/** Stands for a language that is not covered and that the library does not know either. */
export const NO_CODE = 'und';
/** About what text scores in its own language. */
export const GOOD_FIT = 100;

const SCRIPTS = [...new Set(LANGUAGES.map(scriptOf))];
/** The library reports a score `s` as `s / (s + 25)`. Only the plain scores can be added up. */
const SCALE = 25;
/** The library lacks many languages in Cyrillic, such as Kazakh, and takes them for Russian or Ukrainian. */
const OTHER_CYRILLIC = /(?![а-яёєіїґ])\p{sc=Cyrillic}/iu;
/** The library often fails on short texts in these languages, whose letters give them away. */
const OWN_LETTERS = Object.entries({
  pl: /[łśź]/i,
  cs: /[řů]/i,
  hu: /[őű]/i,
  ro: /[șț]/i,
  uk: /[їє]/i,
  vi: /[ơưạ-ặ]/i,
});
const WORD = /[\p{L}\p{M}]+/gu;
/** A shorter word is in too many languages to tell them apart. */
const LONG_WORD = /[\p{L}\p{M}]{4,}/gu;
const listedWords = new Map<Language, Set<string>>();

export function scoresOf(text: string): Scores {
  if (hasOnlyListedEnglish(text)) return new Map([['en', GOOD_FIT]]);
  const reported = Object.entries(detectLanguages(text));
  const scores: Scores = new Map(reported.map(([code, score]) => [code, (SCALE * score) / (1 - score)]));
  if (hasOtherScript(text))
    return new Map([[[...scores.keys()].find((code) => !COVERED.has(code)) ?? NO_CODE, GOOD_FIT]]);
  const [best = NO_CODE] = scores.keys();
  if (OTHER_CYRILLIC.test(text)) return new Map([[COVERED.has(best) ? NO_CODE : best, 3 * GOOD_FIT]]);

  const [byLetters] = OWN_LETTERS.find(([, letters]) => letters.test(text)) ?? [];
  if (byLetters) scores.set(byLetters, Math.max(GOOD_FIT, scores.get(byLetters) ?? 0));
  // The library takes Indonesian and Malay for one language.
  const malay = scores.get('ms');
  if (malay) scores.set('id', malay);
  return scores;
}

/** The library learnt from prose, and seldom knows a command such as "Smazat". The gate's lists are full of them. */
export function scoresWithLists(text: string): Scores {
  const scores = scoresOf(text);
  const words = text.toLowerCase().match(LONG_WORD) ?? [];
  const foreign = words.filter((word) => !wordsOf(english).has(word));
  for (const language of LANGUAGES) {
    const listed = foreign.filter((word) => scriptOf(language).test(word) && wordsOf(language).has(word));
    const fit = (GOOD_FIT * listed.length) / words.length;
    if (fit > (scores.get(language.code) ?? 0)) scores.set(language.code, fit);
  }
  return scores;
}

function wordsOf(language: Language): Set<string> {
  const words = listedWords.get(language) ?? new Set(wordsIn(language));
  listedWords.set(language, words);
  return words;
}

function wordsIn(lists: object | string): string[] {
  return typeof lists === 'string' ? (lists.match(WORD) ?? []) : Object.values(lists).flatMap(wordsIn);
}

/** The library makes nothing of a lone "Send" or "Inbox", but the English word list has them. */
export function hasOnlyListedEnglish(text: string): boolean {
  return (
    text
      .toLowerCase()
      .match(WORD)
      ?.every((word) => wordsOf(english).has(word)) ?? false
  );
}

/** Whether most of it is in a script that no covered language uses. */
export function hasOtherScript(text: string): boolean {
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => !SCRIPTS.some((script) => script.test(letter))).length > letters.length / 2;
}
