export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

export function at(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function right(rect: Rect): number {
  return rect.x + rect.width;
}

export function bottom(rect: Rect): number {
  return rect.y + rect.height;
}

export function centre(rect: Rect): Point {
  return { x: rect.x + rect.width / 2, y: rect.y + rect.height / 2 };
}

export function centred(rect: Rect, width: number, height: number = width): Rect {
  return at(rect.x + (rect.width - width) / 2, rect.y + (rect.height - height) / 2, width, height);
}

export function inset(rect: Rect, dx: number, dy: number = dx): Rect {
  return at(rect.x + dx, rect.y + dy, rect.width - 2 * dx, rect.height - 2 * dy);
}

/** A box at the right end of a row, centred vertically. */
export function trailing(row: Rect, width: number, height: number, margin: number = 16): Rect {
  return at(right(row) - margin - width, row.y + (row.height - height) / 2, width, height);
}

/** A box at the left end of a row, centred vertically. */
export function leading(row: Rect, width: number, height: number, margin: number = 16): Rect {
  return at(row.x + margin, row.y + (row.height - height) / 2, width, height);
}

export function contains(rect: Rect, point: Point): boolean {
  return point.x >= rect.x && point.x < right(rect) && point.y >= rect.y && point.y < bottom(rect);
}

export function encloses(outer: Rect, inner: Rect): boolean {
  return inner.x >= outer.x && inner.y >= outer.y && right(inner) <= right(outer) && bottom(inner) <= bottom(outer);
}

export function intersection(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  return at(x, y, Math.max(0, Math.min(right(a), right(b)) - x), Math.max(0, Math.min(bottom(a), bottom(b)) - y));
}

export function isEmpty(size: Size): boolean {
  return !(size.width > 0 && size.height > 0);
}

export function rounded(rect: Rect): Rect {
  return at(Math.round(rect.x), Math.round(rect.y), Math.round(rect.width), Math.round(rect.height));
}

export function clamp(value: number, low: number, high: number): number {
  return Math.min(high, Math.max(low, value));
}
