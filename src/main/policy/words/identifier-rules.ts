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

/** `sendButton`, `sign_out`, `URLShareBtn` and `deletebutton`, as words. */
export function identifierWords(identifier: string): string[] {
  const spaced = asDisplayed(identifier)
    .replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ')
    .replace(/button|btn/gi, ' $& ');
  return tokensOf(spaced);
}

export function identifierMatches(identifier: string, role: Role, lexicon: Lexicon): WordMatch[] {
  const words = identifierWords(identifier.replace(/(?:menu|bar[ _-]?button)[ _-]?item/gi, 'Button'));
  const tokens = words.filter((word) => !CONTROL_WORDS.has(word) && !DECORATION.has(word) && !/^\d+$/.test(word));
  const found = lexicon.find(tokens);
  if (found.length === 0) return [];

  const isButton = role === 'button' || words.some((word) => CONTROL_WORDS.has(word));
  const last = tokens.at(-1) ?? '';
  const cues = new ClauseCues(clauseOf(identifier, tokens));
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
  return matchesOf(found.filter(counts), tokens.join(' '));
}
