import { Refusal } from '../refusal.ts';
import {
  type Asks,
  type DrawnText,
  formatBlocks,
  formatDrawnText,
  formatHidden,
  formatKeyboard,
  formatPlace,
  formatRow,
  withinBudget,
} from './format.ts';
import type { Row } from './row.ts';
import type { Screen } from './screen.ts';
import { filterRows, type RowFilter } from './selector.ts';
import { loosely } from './text.ts';

/** Screen text, less its snapshot token, with the rows that it shows. */
export interface Listing {
  /** The words of the first line. */
  head: string[];
  lines: string[];
  rows: Row[];
}

export interface ListingOptions extends RowFilter {
  limit?: number;
  /** Follows the rows, within the same budget. The query filters it; the selector does not. */
  drawn?: DrawnText[];
}

const isRow = (match: Row | DrawnText): match is Row => 'index' in match;

export function listScreen(screen: Screen, asks: Asks, options: ListingOptions = {}): Listing {
  const query = loosely(options.query ?? '');
  const drawn = options.drawn?.filter(({ text }) => loosely(text).includes(query)) ?? [];
  const matches = [...filterRows(screen, options), ...drawn];
  const format = (match: Row | DrawnText): string =>
    isRow(match) ? formatRow(match, asks(match)) : formatDrawnText(match);
  const { lines, kept } = withinBudget(matches, format, options.limit);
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
    rows: kept.filter(isRow),
  };
}

/** A failed capture is no screen. An alert is read apart from the tree, and is worth an answer without one. */
export function refusalToList({ capture, alert }: Screen): Refusal | undefined {
  if (capture !== 'failed' || alert) return undefined;
  const message =
    'The capture failed: the phone gave a tree with no usable elements, which says nothing about the screen.';
  return new Refusal('device_error', message, 'Read again, or use ocr="auto" or phone_screenshot.');
}
