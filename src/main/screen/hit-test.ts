import { areaOf, centreOf, contains, intersection, type Point, type Rect } from '../../preload/contract/geometry.ts';
import { closest, isControl, isScroller, isSwitch, isWithin, type UiNode } from './node.ts';
import type { Row } from './row.ts';
import { boundsOf, type Screen } from './screen.ts';

const BARS = new Set(['NavigationBar', 'TabBar', 'Toolbar', 'Sheet', 'Popover', 'Menu']);
/** Tried in turn, as fractions of a row's visible part. */
const AIMS = [0.5, 0.25, 0.75, 0.1, 0.9];
const TOGGLE_WIDTH = 80;

export const isBanner = (node: UiNode): boolean => node.identifier === 'NotificationShortLookView';

/** Where to touch a row so that nothing else takes the touch, or what is in the way. */
export function aimAt(row: Row, screen: Screen): { point: Point } | { cover: UiNode } {
  const { rect } = row;
  // A labelled switch can span its row while only its trailing end toggles.
  const spansRow = isSwitch(row) && rect.width > 2 * TOGGLE_WIDTH;
  const live = spansRow ? { ...rect, x: rect.x + rect.width - TOGGLE_WIDTH, width: TOGGLE_WIDTH } : rect;
  const visible = intersection(live, boundsOf(screen.size)) ?? live;
  const covers = coversOf(row, screen);
  for (const down of AIMS) {
    for (const across of AIMS) {
      const point = {
        x: within(visible.x, visible.width, across),
        y: within(visible.y, visible.height, down),
      };
      if (!covers.some((cover) => contains(cover.area, point))) return { point };
    }
  }
  const centre = centreOf(visible);
  return { cover: covers.find((cover) => contains(cover.area, centre))?.node ?? row.anchor };
}

/** Rounding must not carry the point off a sliver. */
function within(start: number, length: number, share: number): number {
  return Math.round(start + Math.min(length * share, Math.max(0, length - 1)));
}

/** Bars float over scrolling content wherever they stand in the tree; other controls cover only what comes before them. */
function coversOf(row: Row, screen: Screen): { node: UiNode; area: Rect }[] {
  const { anchor } = row;
  const outermost = row.nodes[0] ?? anchor;
  const scroller = closest(outermost.parent, isScroller);
  const covers = screen.keyboard ? [{ node: screen.keyboard.node, area: screen.keyboard.area }] : [];
  for (const node of screen.shown) {
    if (!intersection(node.rect, row.rect) || isWithin(anchor, node) || isWithin(node, outermost)) continue;
    const later = node.order > anchor.order;
    const floats = later && isControl(node) && (!scroller || !isWithin(node, scroller));
    const isBar = BARS.has(node.kind) && (later || (scroller !== undefined && !isPresentedOver(scroller, node)));
    if (isBanner(node) || isBar || (floats && !sharesParent(node, outermost))) covers.push({ node, area: node.rect });
  }
  return covers;
}

/** Neighbours in one group often overlap by design, like a field and its clear button. */
function sharesParent(a: UiNode, b: UiNode): boolean {
  return a.parent === b.parent && areaOf(a.rect) < areaOf(b.rect) / 2;
}

function isPresentedOver(scroller: UiNode, bar: UiNode): boolean {
  const layer = closest(scroller, (node) => BARS.has(node.kind) || node.kind === 'Window' || node.kind === 'Alert');
  return layer !== undefined && !isWithin(bar, layer);
}

/** The rows that have any of their nodes at a point, smallest first. */
function rowsAt(screen: Screen, point: Point): Row[] {
  return screen.rows
    .filter((row) => row.nodes.some((node) => contains(node.rect, point)))
    .sort((a, b) => areaOf(a.rect) - areaOf(b.rect));
}

/** The row that a person would say is at a point. */
export function rowAt(screen: Screen, point: Point): Row | undefined {
  const drawn = rowsAt(screen, point).filter((row) => !row.hidden && !row.minor);
  const onKeyboard = screen.keyboard && contains(screen.keyboard.area, point);
  return onKeyboard ? undefined : (drawn.find((row) => row.interactive) ?? drawn[0]);
}
