import { BuiltInIndex } from './built-in-index.ts';
import { type Clause, clauseOf, clausesOf, withoutNames } from './clauses.ts';
import { ClauseCues } from './cues.ts';
import type { Language, Purposes } from './language.ts';
import { patternsOf } from './patterns.ts';
import type { Hit } from './phrase-index.ts';

/** `goesOn` is a go-ahead that does not say to what: "Continue", "Proceed anyway". */
export type Purpose = keyof Purposes | 'goesOn';

type PurposeHit = Hit<{ purpose: keyof Purposes; language: Language }>;

const WHOLE_LABEL: Purpose[] = ['agrees', 'cancels', 'closes'];
const ANYWHERE: Purpose[] = ['details'];
/** In words. A longer clause is prose. */
const LONGEST_COMMAND = 8;
/** Enough of a verb to know it in another form. */
const STEM = 4;

const INDEX = new BuiltInIndex<PurposeHit['meaning']>((index, language) => {
  for (const purpose of Object.keys(language.purposes) as (keyof Purposes)[])
    index.addAll(patternsOf(language.purposes[purpose], language), { purpose, language });
});

/** What a label says that its control is for. `mayBe` tells whether the label could be in a language. */
export function purposesOf(label: string, mayBe: (language: Language) => boolean): Set<Purpose> {
  const [first, second] = clausesOf(withoutNames(label));
  if (!first || first.size > LONGEST_COMMAND) return new Set();
  const purposes = purposesIn(first, mayBe);
  const isAnswer = purposes.includes('agrees') || new ClauseCues(first).is('declines');
  return new Set(second && isAnswer ? [...purposes, ...purposesIn(second, mayBe)] : purposes);
}

function purposesIn(clause: Clause, mayBe: (language: Language) => boolean): Purpose[] {
  const hits = INDEX.find(clause.tokens).filter(
    // Apps mix languages, and a whole label is seldom a coincidence.
    ({ start, end, meaning }) => end - start === clause.tokens.length || mayBe(meaning.language),
  );
  const cues = new ClauseCues(clause, ({ meaning }) => mayBe(meaning.language));
  const placed = hits.filter((hit) => standsInPlace(hit, cues));
  // The longer phrase decides: "Clear search" only searches.
  const isOutdone = ({ start, end, meaning }: PurposeHit): boolean =>
    !ANYWHERE.includes(meaning.purpose) &&
    placed.some((other) => other.start <= start && other.end >= end && other.end - other.start > end - start);
  const purposes: Purpose[] = placed.filter((hit) => !isOutdone(hit)).map(({ meaning }) => meaning.purpose);
  // In many languages one word is both Update and Refresh, or Suspend and Pause. With no object, it is not sure to save.
  const isWhole = (purpose: Purpose): boolean =>
    placed.some(({ start, end, meaning }) => meaning.purpose === purpose && end - start === cues.length);
  if (isWhole('commits') && (isWhole('navigates') || isWhole('acts'))) return ['acts'];
  if (placed.some((hit) => hit.meaning.purpose === 'commits' && takesMinorSetting(hit, cues))) return ['acts'];
  const goesOn = cues.is('vague') || (cues.opensWith('vague') && purposes.length === 0);
  return goesOn ? [...purposes, 'goesOn'] : purposes;
}

/** Whether the clause is this verb and a minor setting, with at most an article or a particle between them. */
function takesMinorSetting({ start, end, hasGap }: PurposeHit, cues: ClauseCues): boolean {
  const isVerb = (at: number): boolean => (hasGap ? at === start || at === end - 1 : at >= start && at < end);
  const rest = [...cues.clause.tokens.keys()].filter((at) => !isVerb(at));
  const spare = rest.filter((at) => !cues.covers('minorSettings', at, at + 1));
  return spare.length < Math.min(2, rest.length) && spare.every((at) => at > 0 && at < cues.length - 1);
}

function standsInPlace({ start, end, meaning: { purpose, language } }: PurposeHit, cues: ClauseCues): boolean {
  if (ANYWHERE.includes(purpose)) return true;
  const opens = start <= cues.firstWord;
  const closes = end === cues.length || cues.endOf('verbEndings', end) === cues.length;
  if (WHOLE_LABEL.includes(purpose)) return opens && closes;
  const changes = purpose === 'commits' || purpose === 'acts' || purpose === 'signsUp';
  // "Don’t show again" changes no more than "Show" does.
  if (cues.endsAt('negations', start)) return purpose === 'navigates';
  if (language.verbPlace === 'suffixed') return closes || (opens && !changes);
  return opens || (changes && cues.endsAt('leadIns', start)) || (closes && language.verbPlace !== 'first');
}

/** Whether a text has a question in it. Japanese, Chinese and Thai can ask without a mark. */
export function asksAQuestion(text: string): boolean {
  return /[?？؟¿](?![\w=&])|\p{sc=Greek};|(?:ますか|ですか|[吗嗎]|ไหม|หรือไม่)(?:[。\s]|$)/u.test(text);
}

/** Whether a text uses a label's verb, in any of its forms. */
export function repeatsVerb(text: string, label: string): boolean {
  const { tokens } = clauseOf(label);
  const stem = tokens.join(' ').slice(0, Math.max(STEM, (tokens[0]?.length ?? 0) - 2));
  return stem !== '' && ` ${clauseOf(text).tokens.join(' ')}`.includes(` ${stem}`);
}
