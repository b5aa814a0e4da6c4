import { afterTyping, essenceOf, graphemesOf } from '../../screen/keystrokes.ts';
import type { Row } from '../../screen/row.ts';
import { isAddressBar } from '../../screen/site.ts';
import { placeholderOf } from '../../screen/values.ts';

export type ReadBack =
  | 'right'
  /** Right apart from capitals, which a keyboard adds by itself. */
  | 'recased'
  /** The field holds the new text alone, since the old was selected. */
  | 'replaced'
  /** The field suggests more after the text. */
  | 'completed'
  | 'reformatted'
  /** All that can be said of a value that iOS cut short. */
  | 'partly'
  /** It reads the same typed or not. */
  | 'placeholder'
  | 'wrong';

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

/** A WDA from before 2025 gives neither traits nor placeholders, so only typing can tell one from text. */
export function mayBePlaceholder({ anchor, secure }: Row): boolean {
  const isOld = anchor.traits === undefined && anchor.placeholder === undefined;
  return isOld && (!secure || /\p{L}/u.test(anchor.value ?? ''));
}

function compare(start: string, typed: string, before: Row, after: Row): ReadBack {
  const [held, added, actual] = [straightened(start), straightened(typed), straightened(after.value ?? '')];
  const expected = afterTyping(held, added);
  if (after.mayHoldPlaceholder && expected === straightened(placeholderOf(after.anchor) ?? '')) return 'placeholder';
  if (after.valueCut)
    return before.valueCut || folded(expected).startsWith(folded(actual.slice(0, -2))) ? 'partly' : 'wrong';
  if (holdsBoth(held, added, actual) || (isAddressBar(after.anchor) && actual === added)) return 'right';
  if (actual === held) return 'wrong';
  const [old, fresh, now] = [folded(held), folded(added), folded(actual)];
  if (holdsBoth(old, fresh, now)) return 'recased';
  // If the new text starts with the old, lost keys would leave the same.
  if (now === fresh && !fresh.startsWith(old)) return 'replaced';
  const suggests = isAddressBar(after.anchor) || after.kind === 'SearchField';
  const wasSuggestedAfter = (text: string): boolean => text !== '' && now.startsWith(text);
  if (suggests && [folded(expected), fresh].some(wasSuggestedAfter)) return 'completed';
  return essenceOf(actual) === essenceOf(expected) && isSubsequence(fresh, now) ? 'reformatted' : 'wrong';
}

/** The new text went in at the end of the old, or at a caret inside it. */
function holdsBoth(held: string, added: string, actual: string): boolean {
  const expected = afterTyping(held, added);
  return (
    actual === expected || (actual.length === expected.length && actual.includes(added) && isSubsequence(held, actual))
  );
}

function bulletsIn({ anchor }: Row): number {
  return anchor.value === anchor.placeholder ? 0 : (anchor.value?.length ?? 0);
}

/** Smart punctuation and Unicode composition change the bytes, not the text. */
export function straightened(text: string): string {
  return text.normalize().replace(/[‘’]/g, "'").replace(/[“”]/g, '"').replaceAll('\u00a0', ' ');
}

/** A Turkish keyboard's capital of i is İ. */
export function folded(text: string): string {
  return text.replaceAll('İ', 'i').toLowerCase();
}

function isSubsequence(part: string, whole: string): boolean {
  let found = 0;
  for (let at = 0; at < whole.length; at++) if (whole[at] === part[found]) found++;
  return found >= part.length;
}
