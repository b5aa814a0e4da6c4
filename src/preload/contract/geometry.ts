/** Coordinates are points everywhere. */
export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export interface Rect extends Point, Size {}

export function contains(rect: Rect, { x, y }: Point): boolean {
  return x >= rect.x && x <= rect.x + rect.width && y >= rect.y && y <= rect.y + rect.height;
}

export function centreOf(rect: Rect): Point {
  return { x: Math.round(rect.x + rect.width / 2), y: Math.round(rect.y + rect.height / 2) };
}

export function areaOf(size: Size): number {
  return size.width * size.height;
}

export function intersection(a: Rect, b: Rect): Rect | undefined {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(a.x + a.width, b.x + b.width) - x;
  const height = Math.min(a.y + a.height, b.y + b.height) - y;
  return width > 0 && height > 0 ? { x, y, width, height } : undefined;
}

export function grown(rect: Rect, margin: number): Rect {
  return { x: rect.x - margin, y: rect.y - margin, width: rect.width + 2 * margin, height: rect.height + 2 * margin };
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

/** Two rects are about the same when they share most of the larger. */
export function overlapsMostly(a: Rect, b: Rect): boolean {
  const shared = intersection(a, b);
  return shared !== undefined && areaOf(shared) >= 0.7 * Math.max(areaOf(a), areaOf(b));
}

/** Whether the middle of `rect` lies between the top and the bottom of `line`. */
export function isLevelWith(rect: Rect, line: Rect): boolean {
  const middle = rect.y + rect.height / 2;
  return middle >= line.y && middle <= line.y + line.height;
}
