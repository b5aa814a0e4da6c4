import type { Alert } from '../driver/driver.ts';
import { Refusal } from '../refusal.ts';
import { type Paging, withinBudget } from './budget.ts';
import { formatMatch } from './format.ts';
import type { DrawnText, ListedRow, Listing } from './listed.ts';
import type { Row } from './row.ts';
import { listedRows, type Screen } from './screen.ts';
import type { RowFilter } from './selector.ts';
import { filterRows } from './selector.ts';
import { ellipsize, LONGEST_LABEL, LONGEST_NAME, loosely } from './text.ts';
import { runOnTexts } from './text-runs.ts';

export interface ListingOptions extends RowFilter, Paging {
  /** Follows the rows, within the same budget. The query filters it; the selector does not. */
  drawn?: DrawnText[];
}

/** Whether pressing a row would need approval. */
export type Asks = (row: Row) => boolean;

const HIDDEN_LABELS = 3;

const isRow = (match: Row | DrawnText): match is Row => 'index' in match;

export function listScreen(screen: Screen, asks: Asks, options: ListingOptions = {}): Listing {
  const query = loosely(options.query ?? '');
  const drawn = options.drawn?.filter(({ text }) => loosely(text).includes(query)) ?? [];
  const matches = [...filterRows(screen, options), ...drawn];
  const runOns = runOnTexts(options.query || options.selector ? [] : matches.filter(isRow));
  // The gate is asked only about the rows that are kept.
  const listed = (match: Row | DrawnText): ListedRow | DrawnText => {
    if (!isRow(match)) return match;
    const row = listedRow(match, asks(match));
    return runOns.has(match) && !row.asks ? { ...row, runs_on: true } : row;
  };
  const { kept, omitted } = withinBudget(matches, listed, (match) => formatMatch(match), options);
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
    hidden: hiddenSummary(hidden, matches.filter(isRow)),
  };
}

/** What OCR read that the tree does not already say. */
export function drawnBeyondRows(drawn: DrawnText[], screen: Screen): DrawnText[] {
  const said = new Set(
    [screen.title, ...listedRows(screen).map(({ label }) => label)].map((text) => loosely(text ?? '')),
  );
  const fresh = drawn.filter(({ text }) => !said.has(loosely(text)));
  return withinBudget(
    fresh,
    (text) => text,
    (text) => formatMatch(text),
  ).kept;
}

export function overviewOf(screen: Screen): Omit<Listing, 'rows'> {
  const { app, site, title, size, alert, capture, visibilityEstimated, keyboard } = screen;
  return {
    app,
    site,
    title,
    size,
    alert: alert && shortened(alert),
    capture,
    visibility_estimated: visibilityEstimated,
    keyboard: keyboard && { return_key: keyboard.returnKey?.label },
  };
}

/** An alert comes before the rows, outside their budget. */
function shortened({ text, buttons }: Alert): Alert {
  return { text: ellipsize(text, LONGEST_LABEL), buttons: buttons.map((label) => ellipsize(label, LONGEST_NAME)) };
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

/** A label that is listed already would tell nothing of what is hidden. */
export function hiddenSummary(rows: Row[], listed: Row[]): Listing['hidden'] {
  if (rows.length === 0) return undefined;
  const known = new Set(listed.map(({ label }) => label));
  const labels = new Set(rows.flatMap(({ label }) => (label === undefined || known.has(label) ? [] : label)));
  return { count: rows.length, labels: [...labels].slice(0, HIDDEN_LABELS) };
}

/** A failed capture is no screen. An alert is read apart from the tree, and is worth an answer without one. */
export function refusalToList({ capture, alert }: Screen): Refusal | undefined {
  if (capture !== 'failed' || alert) return undefined;
  const message =
    'The capture failed: the phone gave a tree with no usable elements, which says nothing about the screen.';
  return new Refusal('device_error', message, 'Read again, or use ocr="auto" or phone_screenshot.');
}
