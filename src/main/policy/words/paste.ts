import { clauseOf, tokensOf } from './clauses.ts';
import { ClauseCues } from './cues.ts';

/** Paste in languages that have no other words, since an edit menu can lie over a screen in any language. */
const ELSEWHERE = `
  поставяне постави налепи залепи уставіць қою кірістіру prilepi nalepi įklijuoti įdėti ielīmēt kleebi aseta
  líma itsatsi gludo greamaigh ngjit yapışdır joylash bandika idikit ჩასმა տեղադրել جایگذاری چسباندن پیسٹ পেস্ট
  પેસ્ટ ಪೇಸ್ಟ್ ಅಂಟಿಸಿ പേസ്റ്റ് ഒട്ടിക്കുക ପେଷ୍ଟ ਪੇਸਟ ஒட்டு பேஸ்ட் పేస్ట్ అతికించు`;
const PASTE_ELSEWHERE = new Set(tokensOf(ELSEWHERE));
/** In words. Running text may mention pasting, so it must be shorter than a button, and start with the word. */
const LONGEST = { button: 8, text: 4 };

export function saysPaste(label: string, isText: boolean): boolean {
  const clause = clauseOf(label);
  if (clause.size > (isText ? LONGEST.text : LONGEST.button)) return false;
  if (PASTE_ELSEWHERE.has(clause.tokens[0] ?? '')) return true;
  const cues = new ClauseCues(clause);
  return isText ? cues.opensWith('paste') : cues.has('paste');
}
