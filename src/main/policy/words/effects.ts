import { clauseOf } from './clauses.ts';
import { type Lexicon, matchOf, type WordHit, type WordMatch } from './lexicon.ts';
import { findPrice } from './price.ts';

/** Every effect of the words that count in a text, with those that their object adds: "Send $40" also pays. */
export function matchesOf(hits: WordHit[], text: string, lexicon: Lexicon): WordMatch[] {
  const grave = hits.filter(({ meaning }) => meaning.question === 'destructive' && meaning.list !== 'own');
  const [first] = grave;
  if (!first) return hits.map(matchOf);

  const cues = lexicon.objectsOf(clauseOf(text), grave);
  const price = findPrice(text);
  const { question, word } = matchOf(first);
  const added: WordMatch[] = [];
  if (price || cues.has('money')) added.push({ question, effect: 'pay', word: price ?? word });
  if (cues.has('accounts') && grave.some(({ meaning }) => meaning.effect === 'delete')) {
    added.push({ question, effect: 'account', word });
  }
  // "Confirm" has no effect of its own where the text says what is confirmed.
  const isExplained = added.length > 0 || grave.some(({ meaning }) => meaning.effect !== 'other');
  const onlyConfirms = ({ meaning }: WordHit): boolean => meaning.effect === 'other' && meaning.list === 'core';
  return [...hits.filter((hit) => !(isExplained && onlyConfirms(hit))).map(matchOf), ...added];
}
