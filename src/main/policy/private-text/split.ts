import { luhnChecksumValidate } from 'stdnum/lib/cjs/util/checksum.js';
import { runsOf } from '../spans.ts';
import { announcesCode, mayBeCode } from './codes.ts';
import { ibansIn } from './ibans.ts';
import { namesAnId, nationalIdsIn } from './national-ids.ts';
import { isPhrase, isRecoveryWord } from './recovery-phrases.ts';

/** The text of one element, or one line that OCR read. */
export interface Part {
  text: string;
  /** It names the value that follows it, as a field's placeholder does. */
  isName?: boolean;
}

const SEPARATOR = /^[\s\p{Pd}./·•]*$/u;
const GROUP = /^\d{1,12}(?:[ -]\d{1,8}){0,2}$/;
/** Room for an expiry date and a security code. A longer run of numbers is a table or a picker. */
const LONGEST_CARD_RUN = 8;
const MOST_IBAN_GROUPS = 9;
const NUMBERED_WORD = /^(?:#?\d{1,2}[\s.,:)]*)?([\p{L}\p{M}]{2,})$/u;

/** The parts that are private only beside their neighbours, which must be given in reading order. */
export function privateParts<P extends Part>(parts: P[]): P[] {
  const values = parts.filter(({ text, isName }) => !isName && !SEPARATOR.test(text));
  return [...cardParts(values), ...ibanParts(values), ...phraseParts(values), ...idParts(parts)];
}

/** The parts that hold nothing but a code, which the one before them announces. */
export function codeParts<P extends Part>(parts: P[]): P[] {
  return parts.filter(({ text, isName }, at) => !isName && mayBeCode(text) && announcesCode(parts[at - 1]?.text ?? ''));
}

function cardParts<P extends Part>(parts: P[]): P[] {
  const runs = runsOf(parts, ({ text }) => GROUP.test(text));
  const boxes = runs.filter((run) => run.every(({ text }) => text.length === 1) && isCard(run));
  const grouped = runs
    .filter(({ length }) => length <= LONGEST_CARD_RUN)
    .flatMap((run) => run.flatMap((_, from) => [2, 3, 4, 5].map((count) => run.slice(from, from + count))))
    .filter((groups) => groups.slice(0, -1).every(({ text }) => text.length >= 4) && isCard(groups));
  return [...boxes, ...grouped].flat();
}

function isCard(groups: Part[]): boolean {
  const digits = groups.map(({ text }) => text.replace(/\D/g, '')).join('');
  const isYears = /^(?:(?:19|20)\d\d)+$/.test(digits);
  return /^(?:3\d{13,14}|[2-6]\d{15}|[46]\d{18})$/.test(digits) && !isYears && luhnChecksumValidate(digits);
}

function ibanParts<P extends Part>(parts: P[]): P[] {
  return parts.flatMap(({ text }, at) => {
    if (!/^[A-Z]{2}\d\d/.test(text)) return [];
    const following = parts.slice(at, at + MOST_IBAN_GROUPS);
    const end = ibansIn(following.map((part) => part.text).join(' ')).find(({ start }) => start === 0)?.end ?? 0;
    let start = 0;
    const used = following.filter((part) => {
      const isInside = start < end;
      start += part.text.length + 1;
      return isInside;
    });
    return used.length > 1 ? used : [];
  });
}

function phraseParts<P extends Part>(parts: P[]): P[] {
  const unnumbered = parts.filter(({ text }) => !/^#?\d{1,2}[.:)]?$/.test(text));
  const wordOf = ({ text }: P): string => NUMBERED_WORD.exec(text)?.[1] ?? '';
  const isCapitalized = (part: P): boolean => /^\p{Lu}/u.test(wordOf(part));
  // A button such as "Copy" is on the list too, and its capital tells it from the phrase.
  return [true, false]
    .flatMap((wanted) => runsOf(unnumbered, (part) => isRecoveryWord(wordOf(part)) && isCapitalized(part) === wanted))
    .filter((run) => isPhrase(run.map(wordOf)))
    .flat();
}

function idParts<P extends Part>(parts: P[]): P[] {
  return parts.filter(({ text }, at) => {
    const name = parts[at - 1]?.text ?? '';
    if (!/^[A-Z]{0,2}\d[-. \d]{7,}[A-Z]?$/.test(text) || !namesAnId(name)) return false;
    return nationalIdsIn(`${name} ${text}`).some(({ end }) => end > name.length);
  });
}
