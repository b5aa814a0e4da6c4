import { type Span, spanOf } from '../spans.ts';
import { CODE, OTHER_KIND_AFTER, OTHER_KIND_BEFORE, OTHER_NUMBER, UNIT, VERIFYING } from './code-words.ts';

const DIGITS = String.raw`\p{Nd}{3,4}[- ]\p{Nd}{3,4}|\p{Nd}{4,10}|\p{Nd}(?: \p{Nd}){3,7}`;
const WITH_LETTERS = String.raw`(?=[A-Z-]{0,8}\d)(?=[\d-]{0,8}[A-Z])(?:[A-Z\d]{3,4}-[A-Z\d]{3,4}|[A-Z\d]{4,8})`;
/** Only as all that follows a colon, since a warning is written in capitals too. */
const LETTERS = String.raw`(?<=[:：]\s?)(?:[A-Z]{5,8}|(?=[a-z]*\d)[a-z\d]{6,8})(?=\.?(?:$|\n))`;
/** Not a part of a price, a time, a date, a link, a masked card or a longer number. Chinese has no decimal comma. */
const CANDIDATE = new RegExp(
  String.raw`(?<![A-Za-z\p{Nd}_+/=•№]|(?<![Cc]ode(?: is|:)? ?)#|\*\*|\p{Sc} ?|\p{Nd}[-.,:/]|\+\p{Nd}{1,3} )(?:${DIGITS}|${WITH_LETTERS}|${LETTERS})(?![A-Za-z\p{Nd}_/]|[-.:]\p{Nd}|,\p{Nd}(?!\p{Nd}?\p{sc=Han}))`,
  'gu',
);
const WHOLE_CODE = new RegExp(`^(?:${DIGITS}|${WITH_LETTERS})$`, 'u');
const SIX_DIGITS = /^\p{Nd}{3}[- ]?\p{Nd}{3}$/u;
const YEAR = /^(?:19|20)\d\d$/;
/** Another number, or the end of a sentence. */
const BREAK = /\p{Nd}{3}|[.!?]\s|[。！？]/u;
/** In characters, from the word to the number. */
const REACH = { tight: 5, near: 32, far: 160 };
const NEIGHBOURS = 4;

/** A number that could be a code, and what the text around it says. */
interface Candidate extends Span {
  written: string;
  /** The text just before it. */
  lead: string;
  /** What lies between it and each word for a code within reach. */
  gaps: string[];
  isVerifying: boolean;
}

export function mayBeCode(text: string): boolean {
  return WHOLE_CODE.test(text) && !YEAR.test(text);
}

/** Whether a heading or a field's name says that a one-time code comes next. */
export function announcesCode(text: string): boolean {
  if (codeWordsIn(text).length === 0) return /^from (?:messages|mail)$/i.test(text);
  return VERIFYING.test(text) || /[:：]\s*$|\byour\b/i.test(text);
}

/** What a text gives as a one-time code, wherever it has it: messages repeat theirs in a link, or for autofill. */
export function codesIn(text: string): Span[] {
  const all = candidatesIn(text);
  if (all.length === 0) return [];
  const plain = all.filter(({ lead, end }) => !OTHER_NUMBER.test(lead) && !UNIT.test(text.slice(end, end + 8)));
  const beside = new Set(plain.filter(isBesideItsWord));
  const isOutdone = ({ start, written }: Candidate, at: number): boolean =>
    plain
      .slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1)
      .some(
        (code) =>
          beside.has(code) &&
          Math.abs(code.start - start) < REACH.far &&
          code.written.length >= Math.min(6, written.length),
      );
  const found = plain.filter((each, at) => beside.has(each) || (hasTwoSigns(each) && !isOutdone(each, at)));
  // As in "The one-time code for your card: 1234".
  const lastResort = all.filter(({ written, lead, gaps, isVerifying }) => {
    const followsColon = /[:：] ?$/.test(lead);
    const isNear = SIX_DIGITS.test(written) && gaps.some((gap) => gap.length <= REACH.near && !BREAK.test(gap));
    return gaps.length > 0 && [isVerifying, followsColon, isNear].filter(Boolean).length >= 2;
  });
  const codes = found.length > 0 ? found : lastResort;
  const values = new Set(codes.map(({ written }) => written.replace(/[- ]/g, '')));
  const repeats = [...text.matchAll(/[A-Za-z\p{Nd}]{4,}/gu)].filter(([word]) => values.has(word)).map(spanOf);
  return [...codes.map(({ start, end }) => ({ start, end })), ...repeats];
}

function candidatesIn(text: string): Candidate[] {
  const numbers = [...text.matchAll(CANDIDATE)];
  if (numbers.length === 0 || (text.search(CODE) < 0 && !VERIFYING.test(text) && !/\b(?:use|enter)\b/i.test(text)))
    return [];
  return numbers.map((number) => {
    const { start, end } = spanOf(number);
    const from = Math.max(0, start - REACH.far);
    const around = text.slice(from, end + REACH.far);
    const gaps = codeWordsIn(around).map((word) =>
      text.slice(Math.min(from + word.end, end), Math.max(from + word.start, start)),
    );
    const lead = text.slice(Math.max(0, start - 24), start);
    return { start, end, written: number[0], lead, gaps, isVerifying: VERIFYING.test(around) };
  });
}

function isBesideItsWord({ written, gaps, isVerifying }: Candidate): boolean {
  if (/^[A-Z]+$|[a-z]/.test(written) && !isVerifying) return false;
  const isDoubtful = written.length > 9 || (!isVerifying && (YEAR.test(written) || /[A-Z]/.test(written)));
  return gaps.some((gap) => gap.length <= (isDoubtful ? REACH.tight : REACH.near) && !BREAK.test(gap));
}

function hasTwoSigns({ written, lead, gaps, isVerifying }: Candidate): boolean {
  if (YEAR.test(written) || /[a-z]/i.test(written) || written.length > 8) return false;
  const signs = [gaps.length > 0, isVerifying, SIX_DIGITS.test(written), /\b(?:use|enter):? $/i.test(lead)];
  return signs.filter(Boolean).length >= 2;
}

function codeWordsIn(text: string): Span[] {
  return [...text.matchAll(CODE)].map(spanOf).filter(({ start, end }) => {
    const word = text.slice(start, end);
    const isOwnMark = /^\[code-\d/.test(text.slice(Math.max(0, start - 1), end + 2));
    if (isOwnMark || word === 'tan') return false;
    const stem = start + Math.max(0, word.search(/code|kod|kood|kód/i));
    const [before, after] = [text.slice(Math.max(0, start - 24), stem), text.slice(end, end + 24)];
    return !OTHER_KIND_BEFORE.test(before) && !OTHER_KIND_AFTER.test(after);
  });
}
