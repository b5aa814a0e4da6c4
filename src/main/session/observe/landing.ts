import { saysLittle } from '../../screen/drawn-content.ts';
import { pageChange, refind, stateOf } from '../../screen/identity.ts';
import { holdsValue, isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { isLoading } from '../../screen/scrollers.ts';

/** What an input was expected to do, and did: open a page, move a list, or change the very control that it went to. */
export type Landing = 'page' | 'control' | 'field';

export interface Aim {
  /** The row that it went to, on the screen before. */
  row: Row | undefined;
  scrolls: boolean;
}

/** Nothing if the screen may well have more to do. A search, for one, pauses before it shows its results. */
export function landingOf({ row, scrolls }: Aim, before: Screen, after: Screen): Landing | undefined {
  if (after.alert || after.capture !== 'whole' || saysLittle(after) || isLoading(after)) return undefined;
  if (scrolls || pageChange(before, after)) return 'page';
  const found = row && holdsValue(row) && refind(row, before, after);
  if (!found || !('row' in found) || stateOf(found.row) === stateOf(row)) return undefined;
  if (row.kind === 'SearchField' && found.row.value !== row.value) return undefined;
  return isField(row) ? 'field' : 'control';
}
