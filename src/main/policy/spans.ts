/** A stretch of a text, in UTF-16 units. `end` is past its last. */
export interface Span {
  start: number;
  end: number;
}

export interface Cover extends Span {
  /** What stands in its place. */
  mark: string;
}

export function spanOf({ index, 0: found }: RegExpExecArray): Span {
  return { start: index, end: index + found.length };
}

/** Covers that overlap become one, under the mark of the longest, or of the earlier in the list when they tie. */
export function covered(text: string, covers: Cover[]): string {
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
  const pieces = groups.map(({ start, longest }, at) => text.slice(groups[at - 1]?.end ?? 0, start) + longest.mark);
  return pieces.join('') + text.slice(groups.at(-1)?.end ?? 0);
}
