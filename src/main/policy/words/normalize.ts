/** Direction marks, joiners, control characters, the attachment placeholder and the Arabic stretching stroke. */
const INVISIBLE = /[\p{Default_Ignorable_Code_Point}\ufff9-\ufffc\u0640]|(?![\s\u0085])\p{Cc}/gu;
const SPACES = /[\s\u0085\u2800]+/gu;
/** Accents and vowel points. The two kana voicing marks make different letters, and stay. */
const MARKS = /(?![\u3099\u309a])\p{Mn}/gu;
/** Normalising sorts a pile of marks on one letter in quadratic time, and a stranger’s message can hold one. */
const PILE_OF_MARKS = /([\p{M}\uff9e\uff9f]{8})[\p{M}\uff9e\uff9f]+/gu;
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
      .replace(MARKS, '')
      .normalize('NFC')
      .replaceAll('ς', 'σ')
      .replaceAll('ى', 'ي')
      .replace(SPACES, ' ')
      .trim()
  );
}
