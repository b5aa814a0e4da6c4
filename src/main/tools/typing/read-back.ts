import { refind } from '../../screen/identity.ts';
import { afterTyping, graphemesOf } from '../../screen/keystrokes.ts';
import type { Row } from '../../screen/row.ts';
import { placeholderOf } from '../../screen/values.ts';
import type { Scene } from '../../session/output/snapshots.ts';

/** `partly` is all that can be said of a value that iOS cut short. A `placeholder` reads the same typed or not. */
export type ReadBack = 'right' | 'reformatted' | 'partly' | 'placeholder' | 'wrong';

/** An unredacted row of one read, on a later one. A field may change its label or its page as it is used. */
export function followRow(row: Row, before: Scene, after: Scene): Row | undefined {
  const found = refind(row, before.raw, after.raw);
  if ('row' in found) return found.row;
  const stillFocused = (other: Row): boolean =>
    other.focused && other.kind === row.kind && other.identifier === row.identifier;
  return row.focused && before.raw.app === after.raw.app ? after.raw.rows.find(stillFocused) : undefined;
}

export function readBack(before: Row, typed: string, after: Row): ReadBack {
  if (after.secure) {
    // iOS may empty a secure field when typing starts again.
    const counts = ['', 'x'.repeat(bulletsIn(before))].flatMap((held) => {
      const text = afterTyping(held, typed);
      return [text.length, graphemesOf(text).length];
    });
    // Then a count that stayed the same cannot be told from keys that never arrived.
    return counts.includes(bulletsIn(after)) && bulletsIn(after) !== bulletsIn(before) ? 'right' : 'wrong';
  }
  const result = compare(before.value ?? '', typed, before, after);
  const mayHaveHeld = result === 'wrong' && before.mayHoldPlaceholder && placeholderOf(before.anchor);
  return mayHaveHeld ? compare(mayHaveHeld, typed, before, after) : result;
}

function compare(start: string, typed: string, before: Row, after: Row): ReadBack {
  const [held, added, actual] = [straightened(start), straightened(typed), straightened(after.value ?? '')];
  const expected = afterTyping(held, added);
  if (after.mayHoldPlaceholder && expected === straightened(placeholderOf(after.anchor) ?? '')) return 'placeholder';
  if (after.valueCut) return before.valueCut || expected.startsWith(actual.slice(0, -2)) ? 'partly' : 'wrong';
  const wentInAtCaret = actual.length === expected.length && actual.includes(added) && isSubsequence(held, actual);
  if (actual === expected || wentInAtCaret) return 'right';
  return essence(actual) === essence(expected) && actual !== held && isSubsequence(added, actual)
    ? 'reformatted'
    : 'wrong';
}

function bulletsIn({ anchor }: Row): number {
  return anchor.value === anchor.placeholder ? 0 : (anchor.value?.length ?? 0);
}

/** Smart punctuation and Unicode composition change the bytes, not the text. */
function straightened(text: string): string {
  return text.normalize().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replaceAll('\u00a0', ' ');
}

function essence(text: string): string {
  return text.replace(/[\s\p{P}]/gu, '');
}

function isSubsequence(part: string, whole: string): boolean {
  let found = 0;
  for (let at = 0; at < whole.length; at++) if (whole[at] === part[found]) found++;
  return found >= part.length;
}
