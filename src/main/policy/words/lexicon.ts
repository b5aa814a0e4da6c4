import { EFFECTS, type Effect } from '../../../preload/contract/effect.ts';
import type { PolicySettings } from '../../config/settings.ts';
import type { GatedWords, Language } from './language.ts';
import { LANGUAGES } from './languages/index.ts';
import { type Hit, PhraseIndex } from './phrase-index.ts';
import { OWN_EFFECTS, QUESTIONS, type Question, TOPICS, type Topic } from './topics.ts';

export interface WordMatch {
  /** Which switch it belongs to. */
  question: Question;
  effect: Effect;
  word: string;
}

export interface Sense {
  question: Question;
  effect: Effect;
  /** The list that it came from. `own` is the owner's. */
  list: keyof GatedWords | 'own';
  language?: Language;
}

export type WordHit = Hit<Sense>;

let builtIn: PhraseIndex<Sense> | undefined;

function builtInWords(): PhraseIndex<Sense> {
  if (builtIn) return builtIn;
  builtIn = new PhraseIndex();
  for (const language of LANGUAGES) {
    for (const [topic, lists] of Object.entries(language.words) as [Topic, GatedWords][]) {
      for (const list of Object.keys(lists) as (keyof GatedWords)[]) {
        builtIn.addAll(lists[list], { ...TOPICS[topic], list, language });
      }
    }
  }
  return builtIn;
}

/** The gated words in force: the built-in ones, less the lists that the owner replaced, plus the owner's. */
export class Lexicon {
  private readonly own = new PhraseIndex<Sense>();
  private readonly replaced = new Set<Question>();

  constructor(policy: PolicySettings) {
    for (const question of QUESTIONS) {
      const replacement = policy[`${question}_labels`];
      if (replacement) this.replaced.add(question);
      for (const phrase of [...(replacement ?? []), ...policy[`extra_${question}_labels`]]) {
        this.own.add(phrase, { question, effect: OWN_EFFECTS[question], list: 'own' });
      }
    }
  }

  usesBuiltIn(question: Question): boolean {
    return !this.replaced.has(question);
  }

  find(tokens: string[]): WordHit[] {
    const hits = builtInWords().find(tokens);
    // Japanese shares characters with Chinese but not their grammar; kana tell the two apart.
    const isJapanese = hits.length > 0 && tokens.some((token) => /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(token));
    const applies = ({ meaning }: WordHit): boolean =>
      this.usesBuiltIn(meaning.question) && !(isJapanese && meaning.language?.code === 'zh');
    return [...this.own.find(tokens), ...hits.filter(applies)];
  }
}

export function matchOf({ meaning: { question, effect, list }, phrase }: WordHit): WordMatch {
  return { question, effect, word: list === 'own' ? phrase : phrase.replaceAll('-', ' ') };
}

/** The first match for each effect under each switch, the gravest first. */
export function distinct(matches: WordMatch[]): WordMatch[] {
  if (matches.length < 2) return matches;
  return QUESTIONS.flatMap((question) =>
    EFFECTS.flatMap((effect) => matches.find((match) => match.question === question && match.effect === effect) ?? []),
  );
}
