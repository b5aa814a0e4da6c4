import { tokensOf } from './clauses.ts';
import type { Pattern } from './patterns.ts';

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
  /** By token, or by a stem and its `*`. */
  next?: Map<string, TrieNode<Meaning>>;
  stemLengths?: Set<number>;
  entries?: Entry<Meaning>[];
}

/** Finds whole-word phrases in time that grows with the text, not with the number of phrases. */
export class PhraseIndex<Meaning> {
  private readonly root: TrieNode<Meaning> = {};

  addAll(patterns: Pattern[], meaning: Meaning): void {
    for (const { heads, tails } of patterns) {
      const gap = {};
      for (const spelling of heads) {
        const phrase = spelling.replaceAll('*', '');
        this.insert(keysOf(spelling), tails ? { phrase, meaning, half: 'head', gap } : { phrase, meaning });
      }
      for (const spelling of tails ?? []) {
        this.insert(keysOf(spelling), { phrase: spelling.replaceAll('*', ''), meaning, half: 'tail', gap });
      }
    }
  }

  /** Adds a phrase as it stands, with no pattern syntax. */
  add(phrase: string, meaning: Meaning): void {
    this.insert(tokensOf(phrase), { phrase, meaning });
  }

  /** Every hit, in order of start. */
  find(tokens: string[]): Hit<Meaning>[] {
    const hits: Hit<Meaning>[] = [];
    const nearestTails = new Map<object, Hit<Meaning>>();
    const follow = (node: TrieNode<Meaning> | undefined, start: number, end: number): void => {
      if (!node) return;
      for (const entry of node.entries ?? []) {
        const hit = { start, end, phrase: entry.phrase, meaning: entry.meaning, hasGap: entry.half !== undefined };
        if (entry.half === undefined) hits.push(hit);
        else if (entry.half === 'tail') nearestTails.set(entry.gap, hit);
        else {
          const tail = nearestTails.get(entry.gap);
          if (tail && tail.start >= end) hits.push({ ...hit, end: tail.end, phrase: `${hit.phrase} ${tail.phrase}` });
        }
      }
      const token = tokens[end];
      if (token === undefined) return;
      follow(node.next?.get(token), start, end + 1);
      for (const length of node.stemLengths ?? []) {
        if (length <= token.length) follow(node.next?.get(`${token.slice(0, length)}*`), start, end + 1);
      }
    };
    // Backwards, so that each head finds its tail already seen.
    for (let start = tokens.length - 1; start >= 0; start--) follow(this.root, start, start);
    return hits.reverse();
  }

  private insert(keys: string[], entry: Entry<Meaning>): void {
    if (keys.length === 0) return;
    let node = this.root;
    for (const key of keys) {
      if (key.endsWith('*')) node.stemLengths = (node.stemLengths ?? new Set<number>()).add(key.length - 1);
      node.next ??= new Map();
      const child = node.next.get(key) ?? {};
      node.next.set(key, child);
      node = child;
    }
    node.entries ??= [];
    node.entries.push(entry);
  }
}

/** Thousands of spellings share a few words, and folding each anew was most of the time that indexing took. */
const KEYS_BY_WORD = new Map<string, string[]>();

function keysOf(spelling: string): string[] {
  const keys: string[] = [];
  for (const word of spelling.split(' ')) {
    let known = KEYS_BY_WORD.get(word);
    if (!known) {
      known = tokensOf(word);
      if (word.endsWith('*')) known.push(`${known.pop()}*`);
      KEYS_BY_WORD.set(word, known);
    }
    keys.push(...known);
  }
  return keys;
}
