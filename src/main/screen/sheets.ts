// How an action sheet or a popover is closed without pressing any of its actions.
import { areaOf, grown, intersection, type Point, type Rect } from '../../preload/contract/geometry.ts';
import { clearPoint } from './clear-point.ts';
import { descendantsOf, isControl, type UiNode } from './node.ts';
import { appBoundsOf, boundsOf, type Screen } from './screen.ts';

const MARGIN = { sheet: 12, rows: 36 };
/** A touch on the status bar scrolls to the top, and the bottom edge is the system's. */
const SYSTEM_EDGES = { top: 54, bottom: 34 };
const CANCEL_GAP = 4;

export const isDismissRegion = ({ identifier }: UiNode): boolean => identifier === 'PopoverDismissRegion';
export const dismissRegionOf = (screen: Screen): UiNode | undefined => [...screen.shown].findLast(isDismissRegion);

/** The sheet's last button, if it stands apart from the actions as Cancel does. A popover has none. */
export function cancelButtonOf(sheet: UiNode, screen: Screen): UiNode | undefined {
  const buttons = descendantsOf(sheet, screen.source).filter(({ kind }) => kind === 'Button');
  const [last, before] = [buttons.at(-1), buttons.at(-2)];
  if (last?.label === 'Cancel') return last;
  if (!last || !before || dismissRegionOf(screen)) return undefined;
  return last.rect.y - before.rect.y - before.rect.height >= CANCEL_GAP ? last : undefined;
}

/** Where a touch closes the sheet or popover that is up. If it can be, that is also clear of the page behind. */
export function pointOutside(screen: Screen): Point | undefined {
  const { sheet, size, shown, keyboard } = screen;
  const region = dismissRegionOf(screen);
  const front = region ?? sheet;
  const open = { ...boundsOf(size), y: SYSTEM_EDGES.top, height: size.height - SYSTEM_EDGES.top - SYSTEM_EDGES.bottom };
  const area = intersection(region?.rect ?? appBoundsOf(screen), open);
  if (!front || !area) return undefined;
  const isBackdrop = (node: UiNode): boolean => !isControl(node) && areaOf(node.rect) >= areaOf(size) * 0.95;
  const parts = [...shown].filter(
    (node) =>
      !isDismissRegion(node) &&
      !isBackdrop(node) &&
      (node.order >= Math.min(front.order, sheet?.order ?? Infinity) || node.kind === 'Popover'),
  );
  const taken: Rect[] = parts.flatMap(({ rect, otherRect }) => (otherRect ? [rect, otherRect] : [rect]));
  const presented = [...taken, ...(keyboard ? [keyboard.area] : [])].map((rect) => grown(rect, MARGIN.sheet));
  const rows = screen.rows.filter((row) => !row.minor && !row.nodes.some(isDismissRegion));
  const clearOf = (rects: Rect[]): Point | undefined => clearPoint(area, [...presented, ...rects]);
  return (
    clearOf(rows.map(({ rect }) => grown(rect, MARGIN.rows))) ??
    clearOf(rows.filter((row) => row.interactive || !row.hidden).map(({ rect }) => rect)) ??
    clearOf([])
  );
}

/** The one touch that is let through while a sheet is up. */
export function closesSheet(at: Point, screen: Screen): boolean {
  const outside = screen.sheet && pointOutside(screen);
  return outside?.x === at.x && outside.y === at.y;
}
