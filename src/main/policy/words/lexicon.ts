import { EFFECTS, type Effect } from '../../../preload/contract/effect.ts';
import type { PolicySettings } from '../../config/settings.ts';
import { mayBeIn } from '../language/identify.ts';
import { BuiltInIndex } from './built-in-index.ts';
import type { Clause } from './clauses.ts';
import { ClauseCues, type CueHit } from './cues.ts';
import type { GatedWords, Language } from './language.ts';
import { LATIN, scriptOf } from './languages/index.ts';
import { listOf, patternsOf } from './patterns.ts';
import { type Hit, PhraseIndex } from './phrase-index.ts';
import { OWN_EFFECTS, QUESTIONS, type Question, TOPICS, type Topic } from './topics.ts';

export interface WordMatch {
  /** Which switch it belongs to. */
  question: Question;
  effect: Effect;
  word: string;
  /** Beside one of these effects, it names none of its own. */
  goesWith?: Effect[];
}

export interface Sense {
  question: Question;
  effect: Effect;
  /** The list that it came from. `own` is the owner's. */
  list: keyof GatedWords | 'own';
  language?: Language;
}

export type WordHit = Hit<Sense>;

const BUILT_IN = new BuiltInIndex<Sense>((index, language) => {
  for (const [topic, lists] of Object.entries(language.words) as [Topic, GatedWords][]) {
    for (const list of Object.keys(lists) as (keyof GatedWords)[]) {
      index.addAll(patternsOf(lists[list], language), { ...TOPICS[topic], list, language });
    }
  }
});

/** The gated words in force: the built-in ones, less the lists that the owner replaced, plus the owner's. */
export class Lexicon {
  private readonly own = new PhraseIndex<Sense>();
  private readonly replaced = new Set<Question>();

  /** `spoken` gives the codes of the languages that the screen may be in, or none if that is not known. */
  constructor(
    policy: PolicySettings,
    private readonly spoken: () => string[],
  ) {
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

  find(clause: Clause): WordHit[] {
    const { tokens } = clause;
    const hits = BUILT_IN.find(tokens);
    // Japanese shares characters with Chinese but not their grammar; kana tell the two apart.
    const isJapanese = hits.length > 0 && tokens.some((token) => /[\p{sc=Hiragana}\p{sc=Katakana}]/u.test(token));
    const applies = (hit: WordHit): boolean =>
      this.usesBuiltIn(hit.meaning.question) &&
      !(isJapanese && hit.meaning.language?.code === 'zh') &&
      !this.isCoincidence(hit, clause);
    return [...this.own.find(tokens), ...hits.filter(applies)];
  }

  /** Whether a label could be in this language. English turns up in all apps, and another script speaks for itself. */
  mayBeIn(label: string, language: Language): boolean {
    if (language.code === 'ja' || language.code === 'zh')
      return !this.isForeign(language) || !this.spoken().some(isHan);
    if (language.code === 'en' || scriptOf(language) !== LATIN) return true;
    if (!this.isForeign(language)) return true;
    return mayBeIn(label, language.code) && !(this.spoken().includes('en') && mayBeIn(label, 'en'));
  }

  /** The cues that bear on these hits. Romanian "nu" must not undo Dutch "Nu kopen". With no hits, all cues do. */
  cuesOf(clause: Clause, hits: WordHit[] = []): ClauseCues {
    const languages = new Set(hits.map(({ meaning }) => meaning.language));
    const isOpen = hits.length === 0 || languages.has(undefined);
    return new ClauseCues(clause, (hit) => {
      const { cue, language } = hit.meaning;
      if (this.isHomograph(hit)) return false;
      return isOpen || cue === 'harmless' || languages.has(language) || this.spoken().includes(language.code);
    });
  }

  /** What these hits act on, in any language, as in "Send Pix". But Indonesian "dana" must not make "Send to Dana" pay. */
  objectsOf(clause: Clause, hits: WordHit[]): ClauseCues {
    const isSpoken = (language: Language): boolean =>
      hits.some(({ meaning }) => meaning.language === language) || this.spoken().includes(language.code);
    return new ClauseCues(
      clause,
      ({ phrase, meaning: { language } }) => !listOf(language.homographs).includes(phrase) || isSpoken(language),
    );
  }

  /**
   * Whether a word of another language only happens to be spelt like one of the clause's own. Both the screen and the
   * clause must say so, since apps mix languages. English turns up in all of them.
   */
  private isCoincidence(hit: WordHit, { text, tokens }: Clause): boolean {
    const { language } = hit.meaning;
    if (!language || language.code === 'en' || scriptOf(language) !== LATIN || !this.isForeign(language)) return false;
    return this.isHomograph(hit) || (hit.end - hit.start === 1 && tokens.length > 1 && !mayBeIn(text, language.code));
  }

  private isHomograph({ phrase, meaning: { language } }: WordHit | CueHit): boolean {
    return (
      language?.homographs !== undefined && listOf(language.homographs).includes(phrase) && this.isForeign(language)
    );
  }

  private isForeign({ code }: Language): boolean {
    const spoken = this.spoken();
    return spoken.length > 0 && !spoken.includes(code);
  }
}

const isHan = (code: string): boolean => code === 'ja' || code === 'zh';

/** Of the words for `other`, "Confirm" only agrees to a deed, and "cannot be undone" only warns of a deletion. */
const GOES_WITH: Partial<Record<Sense['list'], Effect[]>> = { core: ['delete', 'pay', 'send'], alert: ['delete'] };

export function matchOf({ meaning: { question, effect, list }, phrase }: WordHit): WordMatch {
  const word = list === 'own' ? phrase : phrase.replaceAll('-', ' ');
  return { question, effect, word, goesWith: effect === 'other' ? GOES_WITH[list] : undefined };
}

/** The first match for each effect under each switch, the gravest first. */
export function distinct(matches: WordMatch[]): WordMatch[] {
  if (matches.length < 2) return matches;
  return QUESTIONS.flatMap((question) =>
    EFFECTS.flatMap((effect) => {
      const alike = matches.filter((match) => match.question === question && match.effect === effect);
      // A mere warning must not stand for a second deed.
      return alike.find(({ goesWith }) => !goesWith) ?? alike[0] ?? [];
    }),
  );
}
