import { listedRows, type Screen } from '../../screen/screen.ts';
import { alertMatches } from './alert-rules.ts';
import { clauseOf } from './clauses.ts';
import { ClauseCues } from './cues.ts';
import type { Lexicon, WordMatch } from './lexicon.ts';
import { foldForMatching } from './normalize.ts';

/** A heading such as "Save Password?", which turns a plain Save below it into more. */
export interface SecretOffer {
  heading: string;
  match: WordMatch;
}

const LONGEST_HEADING = 200;
/** Enough of a verb to know it in another form: "Kaydet" under "Parola kaydedilsin mi?". */
const STEM = 4;

export function secretOffers(screen: Screen, lexicon: Lexicon): SecretOffer[] {
  const questions = listedRows(screen).flatMap(({ kind, label = '' }) =>
    kind === 'StaticText' && label.length <= LONGEST_HEADING && /[?？؟;]$/.test(label) ? [label] : [],
  );
  return [screen.title ?? '', ...questions].flatMap((heading) =>
    alertMatches(heading, lexicon)
      .filter(({ effect }) => effect === 'secret')
      .map((match) => ({ heading: foldForMatching(heading), match })),
  );
}

/** Whether a button says yes, or repeats the heading's verb. */
export function accepts(label: string, { heading }: SecretOffer): boolean {
  const stem = foldForMatching(label).slice(0, STEM);
  const cues = new ClauseCues(clauseOf(label));
  return (stem.length > 1 && heading.includes(stem)) || cues.is('leadIns') || cues.is('vague');
}
