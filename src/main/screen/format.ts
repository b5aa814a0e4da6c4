import { centreOf, type Rect } from '../../preload/contract/geometry.ts';
import { isValueTruncated, type Row, VALUE_PREVIEW } from './row.ts';
import type { Screen } from './screen.ts';
import { bare, clip, ellipsize, LONGEST_LABEL, LONGEST_NAME, quote } from './text.ts';

const BUDGET = { rows: 200, bytes: 32 * 1024 };
const HIDDEN_LABELS = { count: 5, length: 24 };

/** Whether pressing a row would need approval. */
export type Asks = (row: Row) => boolean;

/** Text that OCR read from the picture. */
export interface DrawnText {
  text: string;
  rect: Rect;
}

export function formatRow(row: Row, asks: boolean): string {
  const { label, identifier, value, placeholder, rect } = row;
  const repeatsLabel = row.kind === 'TextView' && value === label;
  return [
    `e${row.index}`,
    row.kind,
    label !== undefined && quote(ellipsize(label, LONGEST_LABEL)),
    identifier && identifier !== label && `id=${bare(ellipsize(identifier, LONGEST_NAME))}`,
    value !== undefined && !repeatsLabel && `value=${quote(clip(value, VALUE_PREVIEW))}`,
    placeholder && placeholder !== label && `placeholder=${quote(ellipsize(placeholder, LONGEST_NAME))}`,
    `${rect.x},${rect.y},${rect.width},${rect.height}`,
    row.enabled === false && 'disabled',
    row.selected && 'selected',
    row.focused && 'focused',
    row.secure && 'secure',
    row.hidden && 'hidden',
    isValueTruncated(row) && 'value_truncated',
    asks && 'asks',
  ]
    .filter(Boolean)
    .join(' ');
}

export function formatPlace({ app, title }: Screen): string[] {
  return [...(app ? [`app=${bare(app)}`] : []), ...(title ? [`title=${quote(ellipsize(title, LONGEST_NAME))}`] : [])];
}

/** What comes before the rows and is never cut: the alert, and every reason to distrust the read. */
export function formatBlocks(screen: Screen): string[] {
  const lines: string[] = [];
  if (screen.alert) {
    lines.push(`alert ${quote(screen.alert.text)} buttons: ${screen.alert.buttons.map(quote).join(' ')}`);
  }
  if (screen.capture !== 'whole') lines.push(`notice: ${CAPTURE_NOTICES[screen.capture]}`);
  if (screen.visibilityEstimated)
    lines.push('notice: visibility is estimated from positions; covered rows may be listed.');
  return lines;
}

const CAPTURE_NOTICES = {
  failed: 'the capture failed, so this says nothing about the screen. Read again, or use ocr.',
  empty:
    'the tree is empty, which does not mean the screen is. It may be drawn or in transition: read again, or use ocr.',
  incomplete: 'the tree is incomplete, as it reaches the depth limit. This partial view proves no absence.',
};

export function formatKeyboard({ keyboard }: Screen): string[] {
  if (!keyboard) return [];
  const key = keyboard.returnKey?.label;
  return [key ? `keyboard up, return key ${quote(ellipsize(key, LONGEST_NAME))}` : 'keyboard up'];
}

export function formatHidden(rows: Row[]): string[] {
  if (rows.length === 0) return [];
  const labels = [...new Set(rows.flatMap((row) => row.label ?? []))]
    .slice(0, HIDDEN_LABELS.count)
    .map((label) => quote(ellipsize(label, HIDDEN_LABELS.length)));
  return [labels.length > 0 ? `${rows.length} hidden: ${labels.join(' ')}` : `${rows.length} hidden`];
}

export function formatDrawnText({ text, rect }: DrawnText): string {
  const { x, y } = centreOf(rect);
  return `ocr ${quote(ellipsize(text, LONGEST_LABEL))} x=${x} y=${y}`;
}

/** Formats as many of the items as the budget and `limit` allow, after a notice if any is left out. */
export function withinBudget<T>(
  items: T[],
  format: (item: T) => string,
  limit = Infinity,
): { lines: string[]; kept: T[] } {
  const lines: string[] = [];
  let bytes = 0;
  for (const item of items.slice(0, Math.min(limit, BUDGET.rows))) {
    const line = format(item);
    bytes += Buffer.byteLength(line) + 1;
    if (bytes > BUDGET.bytes) break;
    lines.push(line);
  }
  const kept = items.slice(0, lines.length);
  if (kept.length < items.length) {
    lines.unshift(
      `notice: ${items.length - kept.length} of ${items.length} rows left out. This view is partial: it proves neither absence nor the end of a list. Narrow it with query or selector.`,
    );
  }
  return { lines, kept };
}
