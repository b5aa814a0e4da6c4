import type { PolicySettings } from '../../config/settings.ts';
import type { Language } from './language.ts';
import { LANGUAGES } from './languages/index.ts';
import { type Hit, PhraseIndex } from './phrase-index.ts';

const QUESTIONS = ['destructive', 'person', 'permission'] as const;
export type Question = (typeof QUESTIONS)[number];

export interface WordMatch {
  question: Question;
  word: string;
}

export interface Sense {
  question: Question;
  /** The list that it came from: see `Language`. `own` is the owner's, and `alert` is for an alert's prose. */
  list: 'core' | 'anywhere' | 'asCommand' | 'alone' | 'alert' | 'own';
  language?: Language;
}

export type WordHit = Hit<Sense>;

let builtIn: PhraseIndex<Sense> | undefined;

function builtInWords(): PhraseIndex<Sense> {
  if (builtIn) return builtIn;
  builtIn = new PhraseIndex();
  for (const language of LANGUAGES) {
    builtIn.addAll(language.core, { question: 'destructive', list: 'core', language });
    builtIn.addAll(language.warnings, { question: 'destructive', list: 'alert', language });
    builtIn.addAll(language.requests, { question: 'permission', list: 'alert', language });
    for (const question of QUESTIONS) {
      for (const list of ['anywhere', 'asCommand', 'alone'] as const) {
        builtIn.addAll(language[question][list], { question, list, language });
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
        this.own.add(phrase, { question, list: 'own' });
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

export function matchOf({ meaning, phrase }: WordHit): WordMatch {
  return { question: meaning.question, word: meaning.list === 'own' ? phrase : phrase.replaceAll('-', ' ') };
}

/** The first match for each question, in the order in which the questions outrank each other. */
export function onePerQuestion(matches: WordMatch[]): WordMatch[] {
  return QUESTIONS.flatMap((question) => matches.find((match) => match.question === question) ?? []);
}
