import { isUnspaced, tokensOf } from './clauses.ts';
import type { Phrases } from './language.ts';

/** A phrase found from token `start` up to, but not including, token `end`. */
export interface Hit<Meaning> {
  start: number;
  end: number;
  /** As its list spells it. */
  phrase: string;
  meaning: Meaning;
  hasGap: boolean;
}

/** The two halves of a phrase with a gap share one `gap` object. */
type Entry<Meaning> = { phrase: string; meaning: Meaning } & (
  | { half?: never }
  | { half: 'head' | 'tail'; gap: object }
);

interface TrieNode<Meaning> {
  next?: Map<string, TrieNode<Meaning>>;
  entries?: Entry<Meaning>[];
}

function spellingsOf(pattern: string): string[] {
  const joined = (before: string, word: string): string =>
    before === '' || (isUnspaced(word) && !/\p{sc=Hangul}/u.test(word)) ? before + word : `${before} ${word}`;
  return pattern
    .trim()
    .split(/ +/)
    .reduce((all, choice) => all.flatMap((before) => choice.split('|').map((word) => joined(before, word))), ['']);
}

/** Finds whole-word phrases in time that grows with the text, not with the number of phrases. */
export class PhraseIndex<Meaning> {
  private readonly root: TrieNode<Meaning> = {};

  addAll(phrases: Phrases | undefined, meaning: Meaning): void {
    for (const pattern of (phrases ?? '').replace(/(?<=[|…])\s+/g, '').split(/[,\n]/)) {
      const [heads = [], tails] = pattern.split('…').map(spellingsOf);
      const gap = {};
      for (const phrase of heads) this.insert(tails ? { phrase, meaning, half: 'head', gap } : { phrase, meaning });
      for (const phrase of tails ?? []) this.insert({ phrase, meaning, half: 'tail', gap });
    }
  }

  /** Adds a phrase as it stands, with no pattern syntax. */
  add(phrase: string, meaning: Meaning): void {
    this.insert({ phrase, meaning });
  }

  /** Every hit, in order of start. */
  find(tokens: string[]): Hit<Meaning>[] {
    const hits: Hit<Meaning>[] = [];
    const nearestTails = new Map<object, Hit<Meaning>>();
    // Backwards, so that each head finds its tail already seen.
    for (let start = tokens.length - 1; start >= 0; start--) {
      let node = this.root.next?.get(tokens[start] ?? '');
      for (let end = start + 1; node; node = node.next?.get(tokens[end++] ?? '')) {
        for (const entry of node.entries ?? []) {
          const hit = { start, end, phrase: entry.phrase, meaning: entry.meaning, hasGap: entry.half !== undefined };
          if (entry.half === undefined) hits.push(hit);
          else if (entry.half === 'tail') nearestTails.set(entry.gap, hit);
          else {
            const tail = nearestTails.get(entry.gap);
            if (tail && tail.start >= end) hits.push({ ...hit, end: tail.end, phrase: `${hit.phrase} ${tail.phrase}` });
          }
        }
      }
    }
    return hits.reverse();
  }

  private insert(entry: Entry<Meaning>): void {
    let node = this.root;
    for (const token of tokensOf(entry.phrase)) {
      node.next ??= new Map();
      const child = node.next.get(token) ?? {};
      node.next.set(token, child);
      node = child;
    }
    node.entries = [...(node.entries ?? []), entry];
  }
}
