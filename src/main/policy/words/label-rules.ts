import { type Clause, clauseOf, clausesOf, withoutNames } from './clauses.ts';
import { ClauseCues } from './cues.ts';
import { matchesOf } from './effects.ts';
import { fillsClause, isAlsoNoun, namesAnAction, standsAsCommand } from './grammar.ts';
import { type Lexicon, matchOf, type WordHit, type WordMatch } from './lexicon.ts';
import { findPrice, withoutPrices } from './price.ts';

/** How sure its kind makes us that a label names an action. `custom` may be a button or a mere container. */
export type Role = 'button' | 'custom' | 'row' | 'text';

// Sizes are in words.
const SHORT_LABEL = 5;
const LONG_BUTTON = 14;
const SHORTEST_SENTENCE = 4;
const CLOCK_OR_DATE = /\d:\d\d|\d[./-]\d{1,2}[./-]\d|^\d{1,2}\/\d{1,2}$|^\d{1,2} ?(?:[smhdw]|min|hr)$|\d ?[月월] ?\d/;
const COUNTED = /^(\D{1,40})[(,] ?(\d+)\)?$/;
/** What VoiceOver appends to the name of a landmark or a heading. */
const LANDMARK = /^(?:region|landmark|navigation|banner|main|heading|web dialog|article|complementary)$/;

/** Punctuation in an item's name must not hide the verb, so the label is read both with the name and without. */
export function labelMatches(label: string, role: Role, lexicon: Lexicon): WordMatch[] {
  if (isFolder(label, role, lexicon)) return [];
  return [...new Set([label, withoutNames(label)])].flatMap((reading) => matchesIn(reading, role, lexicon));
}

/** "Trash (12)" counts what it holds. On a button the number may be of what it would trash, unless that is none. */
function isFolder(label: string, role: Role, lexicon: Lexicon): boolean {
  const [, name = '', count] = COUNTED.exec(label) ?? [];
  const hits = lexicon.find(clauseOf(name));
  const isPlace = ({ meaning }: WordHit): boolean => meaning.list === 'alone' && meaning.effect === 'delete';
  return hits.length > 0 && hits.every(isPlace) && (role !== 'button' || count === '0');
}

function matchesIn(label: string, role: Role, lexicon: Lexicon): WordMatch[] {
  const clauses = clausesOf(label);
  const wholeLabel = clauses.flatMap(({ tokens }) => tokens);
  const opening = lexicon.find(clauseOf(label, wholeLabel)).filter(({ start }) => start === 0);
  // A phrase of the owner's may have punctuation inside, and asks whatever the rules would say.
  const exact = opening.filter(({ end, meaning }) => meaning.list === 'own' && end === wholeLabel.length);
  if (exact.length === 0 && isNotAControl(clauses, role)) return [];
  // So may one that starts with an answer: "Yes, cancel".
  const answers = opening.filter(({ end }) => end > (clauses[0]?.tokens.length ?? 0) && isAnswer(clauses[0]));

  let isDated: boolean | undefined;
  const hits = clauses.flatMap((clause, position) => {
    const found = lexicon.find(clause);
    if (found.length === 0) return [];
    const cues = lexicon.cuesOf(clause, found);
    const actions = found.filter((hit) => namesAnAction(hit, cues));
    isDated ??= clauses.length >= 3 && clauses.some(isTimestamp);
    if (position === 0 || (position === 1 && isAnswer(clauses[0]))) {
      // "Transfer to Savings, Completed, Mar 2" is a record of one.
      const isRecord = (hit: WordHit): boolean => isDated === true && role !== 'button' && isAlsoNoun(hit, cues);
      return actions.filter((hit) => countsInTitle(hit, cues, role) && !isRecord(hit));
    }
    // A dated row previews a message, and only a button's closing word can be its own: "Table for 2, 19:30, Reserve".
    if (!isDated) return actions.filter((hit) => countsInDetail(hit, cues, role));
    return actions.filter((hit) => role === 'button' && position === clauses.length - 1 && fillsClause(hit, cues));
  });
  const price = lexicon.usesBuiltIn('destructive') ? offeredPrice(label, role) : undefined;
  return [
    ...matchesOf([...exact, ...answers, ...hits], label, lexicon),
    ...(price ? [{ question: 'destructive', effect: 'pay', word: price } as const] : []),
  ];
}

/** A switch does what its name says, with no verb: "Find My iPhone". */
export function switchMatches(label: string, lexicon: Lexicon): WordMatch[] {
  const hits = lexicon.find(clauseOf(label));
  return hits.filter(({ meaning }) => meaning.list === 'onSwitch').map(matchOf);
}

function isNotAControl(clauses: Clause[], role: Role): boolean {
  const isMarked = (text: string): boolean => text === 'tab' || (role !== 'button' && LANDMARK.test(text));
  if (clauses.slice(1).some(({ text }) => isMarked(text))) return true;
  if (role !== 'text') return false;
  const size = clauses.reduce((sum, clause) => sum + clause.size, 0);
  return size > LONG_BUTTON || (size >= SHORTEST_SENTENCE && clauses.some(({ stop }) => stop));
}

/** "Yes, …" and "No, …" leave the action to the next clause. */
function isAnswer(clause: Clause | undefined): boolean {
  const cues = clause && new ClauseCues(clause);
  return cues !== undefined && (cues.is('leadIns') || cues.is('declines'));
}

function isTimestamp(clause: Clause): boolean {
  return clause.size <= SHORT_LABEL && (CLOCK_OR_DATE.test(clause.text) || new ClauseCues(clause).has('times'));
}

function countsInTitle(hit: WordHit, cues: ClauseCues, role: Role): boolean {
  const { size, stop } = cues.clause;
  const isCommand = standsAsCommand(hit, cues);
  if (role === 'button') return isCommand || size <= (isAlsoNoun(hit, cues) ? SHORT_LABEL : LONG_BUTTON);
  const isChat = cues.has('chat') && !fillsClause(hit, cues);
  // "Log out?" may well be a control, and "Did you log out?" is not.
  if (stop === '?' && (!isCommand || isChat || ((role === 'text' || isAlsoNoun(hit, cues)) && !fillsClause(hit, cues))))
    return false;
  const leadsLongLabel = isCommand && (hit.start <= cues.firstWord || !isChat);
  if (role === 'custom') return size <= SHORT_LABEL || leadsLongLabel;
  if ((stop === '.' && size >= SHORTEST_SENTENCE) || hit.meaning.list === 'alone' || cues.is('captions')) return false;
  if (isChat && (role === 'text' || !isCommand)) return false;
  if (size > SHORT_LABEL) return leadsLongLabel;
  return isCommand || !isAlsoNoun(hit, cues);
}

/** After its title a label gives a value, a hint or somebody's words, and only sometimes the action. */
function countsInDetail(hit: WordHit, cues: ClauseCues, role: Role): boolean {
  const { size, stop } = cues.clause;
  if (stop === '?' || cues.has('chat') || !standsAsCommand(hit, cues)) return false;
  if (role === 'button') return size <= LONG_BUTTON;
  return hit.meaning.list !== 'alone' && !cues.is('captions') && !stop && size < SHORT_LABEL;
}

/** A price with nothing beside it but its terms: "$4.99", "Yearly, 39,99 €". "Under $10" and "-$4.99" offer nothing. */
function offeredPrice(label: string, role: Role): string | undefined {
  const price = role === 'text' ? undefined : findPrice(label);
  if (!price) return undefined;
  const rest = withoutPrices(label).trim();
  if (rest === '') return price;
  if (role === 'row' || /^[-−+]$/.test(rest)) return undefined;
  const cues = new ClauseCues(clauseOf(rest));
  const isTerm = (token: string, at: number): boolean => !/\p{L}/u.test(token) || cues.covers('priceTerms', at, at + 1);
  if (cues.clause.tokens.every(isTerm)) return price;
  if (role !== 'button' || cues.clause.size > LONG_BUTTON || cues.opensWith('browsing')) return undefined;
  // "Get 500 coins for $4.99" is an offer; "Plus Market, $4.99, Monday" is a statement's row.
  const hasTerms = cues.opensWith('priceTerms') || cues.endsAt('priceTerms', cues.length);
  return hasTerms && !cues.has('times') ? price : undefined;
}
