import type { Row } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';
import { filterRows, type RowFilter, type Selector } from '../screen/selector.ts';
import { loosely } from '../screen/text.ts';

/** Text to look for in any case, or a selector. */
export type Sought = string | Selector;

export function filterFor(sought: Sought): RowFilter {
  return typeof sought === 'string' ? { query: sought } : { selector: sought };
}

export function rowsShowing(sought: Sought, screen: Screen): Row[] {
  return filterRows(screen, filterFor(sought));
}

/** The title and the alert are on screen too, though they are no rows. */
export function isInBlocks(sought: Sought, { title, alert }: Screen): boolean {
  const texts = [title, alert?.text, ...(alert?.buttons ?? [])];
  return typeof sought === 'string' && texts.some((text) => text && loosely(text).includes(loosely(sought)));
}
