import { clauseOf } from './clauses.ts';
import { matchesOf } from './effects.ts';
import { isAlsoNoun, isNegated, meansSomethingElse, namesAnAction, standsAsCommand } from './grammar.ts';
import type { Lexicon, WordHit, WordMatch } from './lexicon.ts';
import { foldForMatching } from './normalize.ts';
import { findPrice } from './price.ts';

const SENTENCE_END = /(?<=[?؟!。।]|\p{sc=Greek};)|(?<=\.) /u;
const TITLE_SIZE = 8;

/** What agreeing to an alert would do. Prose never raises the question about reaching a person. */
export function alertMatches(text: string, lexicon: Lexicon): WordMatch[] {
  const sentences = text.split('\n').flatMap((line) => foldForMatching(line).split(SENTENCE_END));
  const matches = sentences.flatMap((sentence) => sentenceMatches(sentence, lexicon));
  const price = lexicon.usesBuiltIn('destructive') && sentences.some(isQuestion) ? findPrice(text) : undefined;
  return price ? [...matches, { question: 'destructive', effect: 'pay', word: price }] : matches;
}

function isQuestion(sentence: string): boolean {
  return /[?؟]$|\p{sc=Greek};$/u.test(sentence);
}

function sentenceMatches(sentence: string, lexicon: Lexicon): WordMatch[] {
  const clause = clauseOf(sentence);
  const found = lexicon.find(clause);
  const cues = lexicon.cuesOf(clause, found);
  const proposes = isQuestion(sentence) || cues.has('proposals');

  const counts = (hit: WordHit): boolean => {
    const { question, list, language } = hit.meaning;
    if (question === 'person' || list === 'alone' || list === 'onSwitch') return false;
    if (list === 'alert')
      return !isNegated(hit, cues) && (question === 'destructive' || proposes || !cues.has('outcomes'));
    if (list === 'own') return !isNegated(hit, cues);
    if (!proposes) {
      const isTitle = clause.size <= TITLE_SIZE && !cues.has('outcomes');
      return isTitle && namesAnAction(hit, cues) && standsAsCommand(hit, cues);
    }
    if (isNegated(hit, cues) || meansSomethingElse(hit, cues)) return false;
    const needsItsPlace = list === 'asCommand' || (language?.code === 'en' && isAlsoNoun(hit, cues));
    return !needsItsPlace || standsAsCommand(hit, cues);
  };
  return matchesOf(found.filter(counts), sentence, lexicon);
}
