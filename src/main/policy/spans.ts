/** A stretch of a text, in UTF-16 units. `end` is past its last. */
export interface Span {
  start: number;
  end: number;
}

export interface Cover extends Span {
  /** What stands in its place. */
  mark: string;
}

/** By the text that they lie in. */
export type Covers = Map<string, Cover[]>;

/** The mark of a one-time code, until it is given its name. */
export const CODE = '[code]';

export function occurrencesOf(part: string, text: string): Span[] {
  const spans: Span[] = [];
  for (let start = text.indexOf(part); part && start >= 0; start = text.indexOf(part, start + part.length))
    spans.push({ start, end: start + part.length });
  return spans;
}

/** The stretches of neighbours that all pass the test. */
export function runsOf<T>(items: T[], test: (item: T) => boolean): [T, ...T[]][] {
  const runs: [T, ...T[]][] = [];
  let run: [T, ...T[]] | undefined;
  for (const item of items) {
    if (!test(item)) run = undefined;
    else if (run) run.push(item);
    else {
      run = [item];
      runs.push(run);
    }
  }
  return runs;
}

export function spanOf({ index, 0: found }: RegExpExecArray): Span {
  return { start: index, end: index + found.length };
}

/** Covers that overlap become one, under the mark of the longest, or of the earlier in the list when they tie. */
export function covered(text: string, covers: Cover[], markOf = ({ mark }: Cover): string => mark): string {
  const lengthOf = ({ start, end }: Span): number => end - start;
  const groups: { start: number; end: number; longest: Cover }[] = [];
  for (const cover of covers.toSorted((a, b) => a.start - b.start)) {
    const group = groups.at(-1);
    if (!group || cover.start >= group.end) groups.push({ start: cover.start, end: cover.end, longest: cover });
    else {
      group.end = Math.max(group.end, cover.end);
      if (lengthOf(cover) > lengthOf(group.longest)) group.longest = cover;
    }
  }
  const pieces = groups.map(({ start, longest }, at) => text.slice(groups[at - 1]?.end ?? 0, start) + markOf(longest));
  return pieces.join('') + text.slice(groups.at(-1)?.end ?? 0);
}
