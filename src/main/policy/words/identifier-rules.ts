import { clauseOf, tokensOf } from './clauses.ts';
import { ClauseCues } from './cues.ts';
import { matchesOf } from './effects.ts';
import { fillsClause, isAlsoNoun, isNegated, meansSomethingElse } from './grammar.ts';
import type { Role } from './label-rules.ts';
import type { Lexicon, WordHit, WordMatch } from './lexicon.ts';
import { asDisplayed } from './normalize.ts';

const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

// Programmers write identifiers in English, whatever the app's language.
const CONTROL_WORDS = wordSet('button btn cta action fab');
const DECORATION = wordSet('ic icon fill filled circle outline ui id');
const WAYS_OUT = wordSet('cancel close dismiss back deny decline skip');
const NEVER_PRESSED = wordSet(`
  screen page view controller container title subtitle header footer description label hint banner
  field input textfield section modal dialog sheet form spinner error`);
const PARTS_OF_A_THING = wordSet(`
  cell row list item tab bar card text body content image avatar author date time count badge bubble
  thumbnail preview detail more menu options overflow search filter sort edit copy expand toggle nav`);

const ROW_WORDS = wordSet('cell row');
/** Any form's button is called submit, and any row of a share sheet share. */
const HABITUAL = wordSet('submit confirm share');
const HARMLESS_LABEL = /^(?:(?:sign|log) ?in|search|settings|help|learn more|about|edit)$/;

/** `sendButton`, `sign_out`, `URLShareBtn` and `deletebutton`, as words. */
export function identifierWords(identifier: string): string[] {
  const spaced = asDisplayed(identifier)
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .replace(/button|btn/gi, ' $& ');
  return tokensOf(spaced);
}

/** What an identifier says of a control that has a label too. A clear label outvotes words that say less than it. */
export function besideLabel(matches: WordMatch[], identifier: string, label: string): WordMatch[] {
  if (matches.length === 0 || !/\p{L}{2}/u.test(label)) return matches;
  const cues = new ClauseCues(clauseOf(label));
  if (cues.is('back') || HARMLESS_LABEL.test(label)) return [];
  if (cues.is('vague') || cues.is('leadIns') || cues.is('hideKeyboard')) return matches;
  const isRow = ROW_WORDS.has(identifierWords(identifier).at(-1) ?? '');
  return matches.filter(({ question, word }) => !HABITUAL.has(word) && !(isRow && question === 'person'));
}

export function identifierMatches(identifier: string, role: Role, lexicon: Lexicon): WordMatch[] {
  const words = identifierWords(identifier.replace(/(?:menu|bar[ _-]?button)[ _-]?item/gi, 'Button'));
  const tokens = words.filter((word) => !CONTROL_WORDS.has(word) && !DECORATION.has(word) && !/^\d+$/.test(word));
  const clause = clauseOf(tokens.join(' '), tokens);
  const found = lexicon.find(clause);
  if (found.length === 0) return [];

  const isButton = role === 'button' || words.some((word) => CONTROL_WORDS.has(word));
  const last = tokens.at(-1) ?? '';
  const cues = lexicon.cuesOf(clause, found);
  const lastPart = tokens.findLastIndex((word) => PARTS_OF_A_THING.has(word) || NEVER_PRESSED.has(word));

  const counts = (hit: WordHit): boolean => {
    const { list, language } = hit.meaning;
    if (list === 'alert' || list === 'onSwitch' || isNegated(hit, cues) || meansSomethingElse(hit, cues)) return false;
    if (hit.end < tokens.length && (WAYS_OUT.has(last) || (!isButton && NEVER_PRESSED.has(last)))) return false;
    if (WAYS_OUT.has(tokens[hit.start - 1] ?? '')) return false;
    if (list === 'own') return true;
    if (list === 'alone') return isButton && fillsClause(hit, cues);
    if (list === 'asCommand' && language?.code !== 'en') return false;
    if (!isAlsoNoun(hit, cues) && list !== 'asCommand') return true;
    // `post_more_button` belongs to a post; `compose_post_button` makes one.
    const isViewed = cues.opensWith('browsing', hit.start) || ['tab', 'nav'].includes(tokens[0] ?? '');
    return isButton && !isViewed && lastPart < hit.end && (hit.start === 0 || hit.end === tokens.length);
  };
  return matchesOf(found.filter(counts), clause.text, lexicon);
}
