import { isUnspaced } from './clauses.ts';
import type { ClauseCues } from './cues.ts';
import type { WordHit } from './lexicon.ts';

/** The farthest apart, in tokens, that the halves of "cancel … subscription" still belong together. */
const LONGEST_GAP = 12;

export function isNegated({ start, end, hasGap, meaning }: WordHit, cues: ClauseCues): boolean {
  if (cues.has('ceases') && meaning.list !== 'alert') return false;
  if (cues.endsAt('negations', start) || cues.endOf('negatingEndings', end) !== undefined) return true;
  // "Abo nicht beenden". A warning may be negative by nature: "no se puede deshacer".
  return hasGap && meaning.list !== 'alert' && end - start > 2 && cues.endsAt('negations', end - 1);
}

export function isAlsoNoun({ start, end, meaning }: WordHit, cues: ClauseCues): boolean {
  return meaning.list !== 'own' && cues.covers('alsoNouns', start, end);
}

export function fillsClause({ start, end }: WordHit, cues: ClauseCues): boolean {
  return start <= cues.firstWord && end === cues.length;
}

/** "Trash 3 items" is a command. "Trash 3 unread" is a folder, and "Get 3 quotes" installs nothing. */
function takesCount({ start, end, meaning }: WordHit, cues: ClauseCues): boolean {
  const [count = '', noun = ''] = cues.clause.tokens.slice(end);
  const isCounted = /^\d+$/.test(count) && /\p{L}/u.test(noun) && !cues.has('times');
  return isCounted && start <= cues.firstWord && meaning.question !== 'permission';
}

function opensCommand({ start }: WordHit, cues: ClauseCues): boolean {
  return start <= cues.firstWord || cues.endsAt('leadIns', start);
}

/** Whether it stands where its language puts the verb of a command. */
export function standsAsCommand(hit: WordHit, cues: ClauseCues): boolean {
  const place = hit.meaning.language?.verbPlace ?? 'first or last';
  const closes = hit.end === cues.length || cues.endOf('verbEndings', hit.end) === cues.length;
  return (place !== 'suffixed' && opensCommand(hit, cues)) || (place !== 'first' && closes);
}

/** Whether the words around it give it another meaning altogether: "Sort Order", "Order History". */
export function meansSomethingElse(hit: WordHit, cues: ClauseCues): boolean {
  if (hit.meaning.list === 'own') return false;
  if (cues.covers('harmless', hit.start, hit.end)) return true;
  const topicEnd = cues.endOf('afterNouns', hit.end);
  if (hit.hasGap) return hit.end - hit.start > LONGEST_GAP || topicEnd === cues.length;
  const isNumbered = /^\d{5,}$/.test(cues.clause.tokens[hit.end] ?? '');
  return isAlsoNoun(hit, cues) && (topicEnd !== undefined || isNumbered);
}

/** Whether the clause says to do what the word names, rather than to refuse, view or describe it. */
export function namesAnAction(hit: WordHit, cues: ClauseCues): boolean {
  const { list, language } = hit.meaning;
  if (list === 'alert' || list === 'onSwitch' || isNegated(hit, cues) || meansSomethingElse(hit, cues)) return false;
  if (list === 'own') return true;
  if (list === 'alone') return fillsClause(hit, cues) || takesCount(hit, cues);
  if (list === 'asCommand' && !standsAsCommand(hit, cues)) return false;
  if (language?.verbPlace === 'suffixed' && isUnspaced(cues.clause.tokens[hit.end])) {
    return cues.endOf('verbEndings', hit.end) !== undefined;
  }
  if (opensCommand(hit, cues)) return true;
  return !cues.opensWith('browsing', hit.start) && !(isAlsoNoun(hit, cues) && cues.opensWith('beforeNouns', hit.start));
}
