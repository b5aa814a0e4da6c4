import { saysLittle } from '../../screen/drawn-content.ts';
import { pageChange, refind, stateOf } from '../../screen/identity.ts';
import { closest, holdsValue, isField, isScroller } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { isLoading } from '../../screen/scrollers.ts';

/** What an input was expected to do, and did: open a page, move a list, or change the very control that it went to. */
export type Landing = 'page' | 'control' | 'field';

export interface Aim {
  /** The row that it went to, on the screen before. */
  row: Row | undefined;
  scrolls: boolean;
  /** It is text for the focused field, which should have the focus afterwards too. */
  keepsFocus: boolean;
}

const mayBeDone = (screen: Screen): boolean =>
  !screen.alert && screen.capture === 'whole' && !saysLittle(screen) && !isLoading(screen);

/** Nothing if the screen may well have more to do. */
export function landingOf({ row, scrolls }: Aim, before: Screen, after: Screen): Landing | undefined {
  if (!mayBeDone(after)) return undefined;
  if (scrolls || pageChange(before, after)) return 'page';
  // The form has been sent, and something else is in its place.
  if (row && isField(row) && !after.rows.some(isField)) return 'page';
  const found = row && holdsValue(row) && refind(row, before, after);
  if (!found || !('row' in found) || stateOf(found.row) === stateOf(row)) return undefined;
  if (row.kind === 'SearchField' && found.row.value !== row.value) return undefined;
  return isField(row) ? 'field' : 'control';
}

/** A search has landed once its list has changed since an earlier read of the same query. */
export function landingOfSearch(earlier: Screen | undefined, after: Screen): Landing | undefined {
  if (!earlier || !mayBeDone(after)) return undefined;
  const differ = (isMeant: (row: Row) => boolean): boolean =>
    new Set([earlier, after].map(({ rows }) => rows.filter(isMeant).map(stateOf).join())).size > 1;
  return !differ(isField) && differ(({ anchor }) => closest(anchor, isScroller) !== undefined) ? 'page' : undefined;
}
