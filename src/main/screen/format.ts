import { centreOf } from '../../preload/contract/geometry.ts';
import { UNKNOWN_SITE } from '../sites/hosts.ts';
import type { Changes, DrawnText, ListedRow, Listing, Omitted, ScreenReport } from './listed.ts';
import { isValueTruncated, VALUE_PREVIEW } from './row.ts';
import { bare, clip, ellipsize, LONGEST_LABEL, LONGEST_NAME, quote } from './text.ts';

const LONGEST_HIDDEN_LABEL = 24;
const MOST_REMOVALS = { named: 4, numbered: 200 };
const CHANGE_MARKS = { added: '+', changed: '~' };

const CAPTURE_NOTICES = {
  failed: 'the capture failed, so this says nothing about the screen. Read again, or use ocr.',
  empty:
    'the tree is empty, which does not mean the screen is. It may be drawn or in transition: read again, or use ocr.',
  incomplete: 'the tree is incomplete, as it reaches the depth limit. This partial view proves no absence.',
};

/** The lines of a screen. `lead` are words for the start of the first line, and `below` the lines right under it. */
export function formatScreen(report: ScreenReport, lead: string[] = [], below: string[] = []): string[] {
  const { head, lines } = formatListing(report, report.flow_offer, report.omitsRects);
  return [[...lead, `snapshot=${report.snapshot}`, ...head].join(' '), ...below, ...lines];
}

/**
 * A listing as text: the words of its first line, and the lines below.
 * The alert, every reason to distrust the read and `preface` come before the rows, since some clients cut long text.
 */
export function formatListing(
  listing: Listing,
  preface: string[] = [],
  omitsRects = false,
): { head: string[]; lines: string[] } {
  const { changes, rows, ocr = [], omitted } = listing;
  const keyboard = formatKeyboard(listing);
  const lines = [
    ...formatWarnings(listing),
    ...preface,
    changes?.alert_gone && 'alert gone',
    omitted && formatOmitted(omitted),
    ...formatRows(rows, omitsRects),
    ...ocr.map(formatDrawnText),
    listing.no_match && 'no row matches',
    ...(changes ? formatChanges(changes, keyboard) : [keyboard]),
    formatHidden(listing),
  ];
  return { head: changes ? [] : formatPlace(listing), lines: lines.filter((line) => typeof line === 'string') };
}

export function formatMatch(match: ListedRow | DrawnText): string {
  return 'index' in match ? formatRow(match) : formatDrawnText(match);
}

function formatRows(rows: ListedRow[], omitsRects: boolean): string[] {
  const lines: string[] = [];
  for (const [at, row] of rows.entries()) {
    const before = rows[at - 1];
    const words = `e${row.index} ${quote(ellipsize(row.label ?? '', LONGEST_LABEL))}`;
    // A control keeps its line to itself, so that its states are the last thing there.
    const sharesLine = before?.kind === 'StaticText' && !before.asks;
    if (!row.runs_on || !before) lines.push(formatRow(row, omitsRects));
    else lines.push(sharesLine ? `${lines.pop()} ${words}` : words);
  }
  return lines;
}

export function formatRow(row: ListedRow, omitsRect = false): string {
  const { label, identifier, value, placeholder, rect } = row;
  // Its place is all that tells one unnamed row from another.
  const isNamed = Boolean(label ?? identifier ?? placeholder);
  const repeatsLabel = row.kind === 'TextView' && value === label;
  return [
    row.change && CHANGE_MARKS[row.change],
    `e${row.index}`,
    row.kind,
    label !== undefined && quote(ellipsize(label, LONGEST_LABEL)),
    identifier && identifier !== label && `id=${bare(ellipsize(identifier, LONGEST_NAME))}`,
    value !== undefined && !repeatsLabel && `value=${quote(clip(value, VALUE_PREVIEW))}`,
    placeholder && placeholder !== label && `placeholder=${quote(ellipsize(placeholder, LONGEST_NAME))}`,
    !(omitsRect && isNamed) && `${rect.x},${rect.y},${rect.width},${rect.height}`,
    row.enabled === false && 'disabled',
    row.selected && 'selected',
    row.focused && 'focused',
    row.secure && 'secure',
    row.hidden && 'hidden',
    row.adjustable && 'adjustable',
    isValueTruncated({ value, valueCut: row.value_truncated }) && 'value_truncated',
    row.asks && 'asks',
  ]
    .filter(Boolean)
    .join(' ');
}

export function formatNotices(notices: string[]): string[] {
  return notices.map((notice) => `notice: ${notice}`);
}

export function formatOmitted({ count, of, next_offset: next, limit_capped_at: cap }: Omitted): string {
  const capped = cap === undefined ? '' : ` limit was capped at ${cap}.`;
  const more = next === undefined ? '' : `, or go on with offset=${next}`;
  return `notice: ${count} of ${of} rows left out.${capped} This view is partial: it proves neither absence nor the end of a list. Narrow it with query or selector${more}.`;
}

export function formatKeyboard({ keyboard }: Pick<Listing, 'keyboard'>): string | undefined {
  const key = keyboard?.return_key;
  return keyboard && (key ? `keyboard up, return key ${quote(ellipsize(key, LONGEST_NAME))}` : 'keyboard up');
}

function formatPlace({ app, site, title, size }: Listing): string[] {
  return [
    ...(app ? [`app=${bare(app)}`] : []),
    ...(site ? [`site=${site === UNKNOWN_SITE ? site : bare(site)}`] : []),
    ...(title ? [`title=${quote(ellipsize(title, LONGEST_NAME))}`] : []),
    `size=${size.width}x${size.height}`,
  ];
}

function formatWarnings({ alert, capture, visibility_estimated: isEstimated }: Listing): string[] {
  const lines: string[] = [];
  if (alert) lines.push(`alert ${quote(alert.text)} buttons: ${alert.buttons.map(quote).join(' ')}`);
  if (capture !== 'whole') lines.push(`notice: ${CAPTURE_NOTICES[capture]}`);
  if (isEstimated) lines.push('notice: visibility is estimated from positions; covered rows may be listed.');
  return lines;
}

function formatChanges(
  { removed, moved, keyboard_changed: keyboardChanged }: Changes,
  keyboard = 'keyboard down',
): string[] {
  return [
    ...formatRemoved(removed),
    ...(moved > 0 ? [`${moved} rows moved and keep their indexes`] : []),
    ...(keyboardChanged ? [keyboard] : []),
  ];
}

function formatRemoved(rows: Changes['removed']): string[] {
  if (rows.length <= MOST_REMOVALS.named)
    return rows.map(({ index, kind, label }) => `- e${index} ${kind}${label ? ` ${quote(ellipsize(label, 40))}` : ''}`);
  return [['-', ...rows.slice(0, MOST_REMOVALS.numbered).map(({ index }) => `e${index}`)].join(' ')];
}

function formatHidden({ hidden }: Listing): string | undefined {
  if (!hidden) return undefined;
  const labels = hidden.labels.map((label) => quote(ellipsize(label, LONGEST_HIDDEN_LABEL)));
  return labels.length > 0 ? `${hidden.count} hidden: ${labels.join(' ')}` : `${hidden.count} hidden`;
}

function formatDrawnText({ text, rect }: DrawnText): string {
  const { x, y } = centreOf(rect);
  return `ocr ${quote(ellipsize(text, LONGEST_LABEL))} x=${x} y=${y}`;
}
