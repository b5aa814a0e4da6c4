import {
  type Asks,
  formatBlocks,
  formatHidden,
  formatKeyboard,
  formatPlace,
  formatRow,
  withinBudget,
} from './format.ts';
import type { Row } from './row.ts';
import type { Screen } from './screen.ts';
import { filterRows, type RowFilter } from './selector.ts';

/** Screen text, less its snapshot token, with the rows that it shows. */
export interface Listing {
  /** The words of the first line. */
  head: string[];
  lines: string[];
  rows: Row[];
}

export interface ListingOptions extends RowFilter {
  limit?: number;
}

export function listScreen(screen: Screen, asks: Asks, options: ListingOptions = {}): Listing {
  const matches = filterRows(screen, options);
  const { lines, kept } = withinBudget(matches, (row) => formatRow(row, asks(row)), options.limit);
  const filtered = Boolean(options.query || options.selector);
  const selector = options.selector && { ...options.selector, index: undefined };
  const hidden = options.includeHidden
    ? []
    : filterRows(screen, { ...options, selector, includeHidden: true }).filter((row) => row.hidden);
  return {
    head: [...formatPlace(screen), `size=${screen.size.width}x${screen.size.height}`],
    lines: [
      ...formatBlocks(screen),
      ...lines,
      ...(filtered && matches.length === 0 ? ['no row matches'] : []),
      ...formatKeyboard(screen),
      ...formatHidden(hidden),
    ],
    rows: kept,
  };
}
