import { Refusal } from '../refusal.ts';
import { withinBudget } from './budget.ts';
import { formatMatch } from './format.ts';
import type { DrawnText, ListedRow, Listing } from './listed.ts';
import type { Row } from './row.ts';
import type { Screen } from './screen.ts';
import type { RowFilter } from './selector.ts';
import { filterRows } from './selector.ts';
import { loosely } from './text.ts';

export interface ListingOptions extends RowFilter {
  limit?: number;
  /** Follows the rows, within the same budget. The query filters it; the selector does not. */
  drawn?: DrawnText[];
}

/** Whether pressing a row would need approval. */
export type Asks = (row: Row) => boolean;

const HIDDEN_LABELS = 5;

const isRow = (match: Row | DrawnText): match is Row => 'index' in match;

export function listScreen(screen: Screen, asks: Asks, options: ListingOptions = {}): Listing {
  const query = loosely(options.query ?? '');
  const drawn = options.drawn?.filter(({ text }) => loosely(text).includes(query)) ?? [];
  const matches = [...filterRows(screen, options), ...drawn];
  // The gate is asked only about the rows that are kept.
  const listed = (match: Row | DrawnText): ListedRow | DrawnText =>
    isRow(match) ? listedRow(match, asks(match)) : match;
  const { kept, omitted } = withinBudget(matches, listed, formatMatch, options.limit);
  const selector = options.selector && { ...options.selector, index: undefined };
  const hidden = options.includeHidden
    ? []
    : filterRows(screen, { ...options, selector, includeHidden: true }).filter((row) => row.hidden);
  return {
    ...overviewOf(screen),
    rows: kept.filter((match) => 'index' in match),
    ocr: options.drawn && kept.filter((match) => 'text' in match),
    omitted,
    no_match: (Boolean(options.query || options.selector) && matches.length === 0) || undefined,
    hidden: hiddenSummary(hidden),
  };
}

export function overviewOf(screen: Screen): Omit<Listing, 'rows'> {
  const { app, title, size, alert, capture, visibilityEstimated, keyboard } = screen;
  return {
    app,
    title,
    size,
    alert,
    capture,
    visibility_estimated: visibilityEstimated,
    keyboard: keyboard && { return_key: keyboard.returnKey?.label },
  };
}

export function listedRow(row: Row, asks: boolean): ListedRow {
  const { index, kind, label, identifier, value, placeholder, rect, enabled, selected, focused, secure, hidden } = row;
  const states = { enabled, selected, focused, secure, hidden, value_truncated: row.valueCut, asks };
  return {
    index,
    kind,
    label,
    identifier,
    value,
    placeholder,
    rect,
    ...states,
    adjustable: row.adjustable || undefined,
  };
}

export function hiddenSummary(rows: Row[]): Listing['hidden'] {
  if (rows.length === 0) return undefined;
  return { count: rows.length, labels: [...new Set(rows.flatMap((row) => row.label ?? []))].slice(0, HIDDEN_LABELS) };
}

/** A failed capture is no screen. An alert is read apart from the tree, and is worth an answer without one. */
export function refusalToList({ capture, alert }: Screen): Refusal | undefined {
  if (capture !== 'failed' || alert) return undefined;
  const message =
    'The capture failed: the phone gave a tree with no usable elements, which says nothing about the screen.';
  return new Refusal('device_error', message, 'Read again, or use ocr="auto" or phone_screenshot.');
}
