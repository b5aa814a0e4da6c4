import { LANGUAGES } from './languages/index.ts';

/** Direction marks, joiners, control characters, the attachment placeholder and the Arabic stretching stroke. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffc\u0640]|(?![\s\u0085])\p{Cc}/gu;
const SPACES = /[\s\u0085\u2800]+/gu;
/** Accents and vowel points. Kana voicing marks and the vowels of Thai and Hindi make different words, and stay. */
const MARKS = /(?![\u3099\u309a\p{sc=Thai}\u0902\u0941-\u094d])\p{Mn}/gu;
const WORD = /[\p{L}\p{M}]+/gu;
const KEEP_ACCENTS = new Set(LANGUAGES.flatMap(({ accented }) => accented?.normalize('NFKD').match(WORD) ?? []));
/** Normalising sorts a pile of marks on one letter in quadratic time, and a stranger’s message can hold one. */
const PILE_OF_MARKS = /([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+/gu;
/** Letters that change their shape at the end of a word, where an ending may follow. */
const FINAL_LETTERS: Record<string, string> = { ς: 'σ', ى: 'ي', ך: 'כ', ם: 'מ', ן: 'נ', ף: 'פ', ץ: 'צ' };
const PLAIN_ASCII = /^[ -~]*$/;

/** The text as it looks, with its case kept: ordinary width, single spaces and nothing invisible. */
export function asDisplayed(text: string): string {
  return text.replace(INVISIBLE, '').replace(PILE_OF_MARKS, '$1').normalize('NFKC').replace(SPACES, ' ').trim();
}

/** Evens out case, width, accents, apostrophes, odd spaces and invisible characters. */
export function foldForMatching(text: string): string {
  if (PLAIN_ASCII.test(text)) return text.toLowerCase().replace(/ {2,}/g, ' ').trim();
  return (
    text
      .replace(INVISIBLE, '')
      .replace(PILE_OF_MARKS, '$1')
      .replace(/[‘’ʼ´]/g, "'")
      .normalize('NFKD')
      // By way of upper case, ß meets ss.
      .toLowerCase()
      .toUpperCase()
      .toLowerCase()
      // Hindi writes a nasal vowel in two ways, and Catalan's double l has a dot that is no punctuation.
      .replaceAll('\u0901', '\u0902')
      .replaceAll('l·l', 'l-l')
      .replace(WORD, (word) => (KEEP_ACCENTS.has(word) ? word : word.replace(MARKS, '')))
      .normalize('NFC')
      .replace(/[ςىךםןףץ]/g, (letter) => FINAL_LETTERS[letter] ?? letter)
      .replace(SPACES, ' ')
      .trim()
  );
}
