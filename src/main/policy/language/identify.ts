import { COVERED, GOOD_FIT, NO_CODE, type Scores, scoresOf, scoresWithLists } from './scores.ts';

export interface SpokenLanguage {
  /** The covered languages that it may be. None, if it is unknown or there is too little text. */
  codes: string[];
  /** Its English name, if the gate has no words for it. */
  unknown?: string;
}

export interface Identified extends SpokenLanguage {
  /** More text would hardly change whether it is covered. */
  isClear: boolean;
}

const NAMES = new Intl.DisplayNames('en', { type: 'language' });
const UNIDENTIFIED = 'an unidentified language';
/** Latin text of a language that the library lacks, such as Welsh, fits every language worse than this. */
const POOR_FIT = 0.35 * GOOD_FIT;
const LETTERS_TO_JUDGE_FIT = 30;
const ENGLISH_FIT = 0.55 * GOOD_FIT;
/** In letters. One long text must not outweigh several labels. */
const HEAVIEST_TEXT = 40;
/** A language with this share of the best score is still possible. */
const CLOSE = { screen: 0.8, label: 0.5 };

export function letterCount(...texts: string[]): number {
  return texts.join('').match(/[\p{L}\p{M}]/gu)?.length ?? 0;
}

/** The language of several texts taken together. */
export function identify(texts: string[]): Identified {
  const totals: Scores = new Map();
  let letters = 0;
  for (const text of texts) {
    const weight = Math.min(letterCount(text), HEAVIEST_TEXT);
    letters += weight;
    for (const [code, score] of scoresWithLists(text)) totals.set(code, (totals.get(code) ?? 0) + score * weight);
  }
  const top = Math.max(0, ...totals.values());
  const isLatin = (texts.join('').match(/\p{sc=Latin}/gu)?.length ?? 0) > 0.9 * letterCount(...texts);
  if (isLatin && letters >= LETTERS_TO_JUDGE_FIT && top / letters < POOR_FIT) {
    return { codes: [], unknown: UNIDENTIFIED, isClear: false };
  }
  const close = [...totals].filter(([, score]) => score >= top * CLOSE.screen).sort(([, a], [, b]) => b - a);
  const codes = close.map(([code]) => code).filter((code) => COVERED.has(code));
  const [best] = close[0] ?? [];
  if (best === undefined) return { codes, isClear: false };
  if (COVERED.has(best)) return { codes, isClear: codes.length === close.length };
  return { codes: [], unknown: best === NO_CODE ? UNIDENTIFIED : NAMES.of(best), isClear: codes.length === 0 };
}

export function isEnglish(text: string): boolean {
  const scores = scoresOf(text);
  return (scores.get('en') ?? 0) >= Math.max(ENGLISH_FIT, Math.max(...scores.values()) * CLOSE.screen);
}

/** Whether a few words could be in this language. When nothing can be told, they could. */
export function mayBeIn(text: string, code: string): boolean {
  const scores = scoresOf(text);
  return (scores.get(code) ?? 0) >= Math.max(0, ...scores.values()) * CLOSE.label;
}
