import { BuiltInIndex } from './built-in-index.ts';
import type { Clause } from './clauses.ts';
import type { Cues, Language } from './language.ts';
import { patternsOf } from './patterns.ts';
import type { Hit } from './phrase-index.ts';

export type Cue = keyof Cues;

const CUES: Cue[] = [
  'negations',
  'negatingEndings',
  'ceases',
  'leadIns',
  'browsing',
  'harmless',
  'alsoNouns',
  'beforeNouns',
  'afterNouns',
  'captions',
  'verbEndings',
  'chat',
  'times',
  'priceTerms',
  'proposals',
  'outcomes',
  'vague',
  'declines',
  'keeps',
  'slides',
  'back',
  'hideKeyboard',
  'paste',
  'money',
  'accounts',
  'eraseKey',
  'minorSettings',
  'resets',
  'actsAtOnce',
  'changesView',
  'needsInput',
  'postsText',
  'savesForm',
  'savesEdits',
  'previews',
  'forwards',
  'needsChoice',
  'asRead',
  'runsSearch',
  'places',
  'edits',
  'bold',
  'folders',
  'hangsUp',
  'inCall',
];

export type CueHit = Hit<{ cue: Cue; language: Language }>;

const INDEX = new BuiltInIndex<CueHit['meaning']>((index, language) => {
  for (const cue of CUES) index.addAll(patternsOf(language[cue], language), { cue, language });
});

/** The cues in one clause, by position. Each question costs the same however long the clause is. */
export class ClauseCues {
  readonly length: number;
  /** The first token that is not an emoji or a sign. */
  readonly firstWord: number;
  private readonly starts = new Map<string, number>();
  private readonly ends = new Set<string>();
  private readonly covered = new Map<Cue, Int32Array>();
  private readonly firstStarts = new Map<Cue, number>();

  constructor(
    readonly clause: Clause,
    applies: (hit: CueHit) => boolean = () => true,
  ) {
    this.length = clause.tokens.length;
    this.firstWord = Math.max(
      0,
      clause.tokens.findIndex((token) => /[\p{L}\p{N}]/u.test(token)),
    );
    for (const { start, end, meaning } of INDEX.find(clause.tokens).filter(applies)) {
      const { cue } = meaning;
      this.starts.set(cue + start, Math.max(end, this.endOf(cue, start) ?? 0));
      this.ends.add(cue + end);
      if (!this.firstStarts.has(cue)) this.firstStarts.set(cue, start);
    }
  }

  has(cue: Cue): boolean {
    return this.firstStarts.has(cue);
  }

  /** Where the longest such cue that starts at `start` ends. */
  endOf(cue: Cue, start: number): number | undefined {
    return this.starts.get(cue + start);
  }

  endsAt(cue: Cue, end: number): boolean {
    return this.ends.has(cue + end);
  }

  /** Whether one such cue spans all of these tokens. */
  covers(cue: Cue, start: number, end: number): boolean {
    if (!this.has(cue)) return false;
    let reach = this.covered.get(cue);
    if (!reach) {
      reach = new Int32Array(this.length);
      for (let at = 0; at < this.length; at++) reach[at] = Math.max(reach[at - 1] ?? 0, this.endOf(cue, at) ?? 0);
      this.covered.set(cue, reach);
    }
    return (reach[start] ?? 0) >= end;
  }

  /** Whether the clause opens with such a cue, and that ends before token `before`. */
  opensWith(cue: Cue, before: number = this.length): boolean {
    return (this.endOf(cue, this.firstWord) ?? Number.POSITIVE_INFINITY) <= before;
  }

  /** Whether the clause is that cue and nothing more. */
  is(cue: Cue): boolean {
    return this.endOf(cue, this.firstWord) === this.length;
  }
}
