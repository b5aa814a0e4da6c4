import {
  areaOf,
  centreOf,
  contains,
  grown,
  intersection,
  type Point,
  type Rect,
} from '../../preload/contract/geometry.ts';
import { clearPoint } from './clear-point.ts';
import { isClutter } from './clutter.ts';
import { closest, isBar, isControl, isScroller, isSwitch, isWithin, type UiNode } from './node.ts';
import { isListed, type Row } from './row.ts';
import { boundsOf, type Screen } from './screen.ts';
import { isDismissRegion, pointOutside } from './sheets.ts';
import { isReadable, says } from './text.ts';

const OVERLAYS = ['Sheet', 'Popover', 'Menu'];
const TOGGLE_WIDTH = 80;
/** iOS gives a touch that just misses a control to that control. */
const TOUCH_SLOP = 10;
/** A sliver beside a floating bar is no place to tap. */
const BAR_MARGIN = 4;

export type TouchKind = 'tap' | 'drag';

interface Obstacle {
  node: UiNode;
  area: Rect;
  /** Otherwise it may lie beneath, since the tree is in reading order and not always from back to front. */
  takesTouch: boolean;
}

export const isBanner = (node: UiNode): boolean => node.identifier === 'NotificationShortLookView';
const floats = (node: UiNode): boolean => isBar(node) || OVERLAYS.includes(node.kind);

/** Where to touch a row so that nothing else takes the touch, or what is in the way. A drag may start on the row's own controls. */
export function aimAt(row: Row, screen: Screen, touch: TouchKind = 'tap'): { point: Point } | { cover: UiNode } {
  const outside = row.nodes.some(isDismissRegion) && pointOutside(screen);
  if (outside) return { point: outside };
  const rect = certainPartOf(row) ?? row.rect;
  // A labelled switch can span its row while only its trailing end toggles.
  const spansRow = isSwitch(row) && rect.width > 2 * TOGGLE_WIDTH;
  const live = spansRow ? { ...rect, x: rect.x + rect.width - TOGGLE_WIDTH, width: TOGGLE_WIDTH } : rect;
  const visible = intersection(live, boundsOf(screen.size)) ?? live;
  const obstacles = obstaclesTo(row, screen).filter(
    ({ node }) => touch === 'tap' || !isWithin(node, row.nodes[0] ?? row.anchor),
  );
  const covers = obstacles.filter(({ takesTouch }) => takesTouch);
  const clearOf = (among: Obstacle[], margin: number): Point | undefined =>
    clearPoint(
      visible,
      among.map(({ node, area }) => grown(area, isControl(node) ? margin : BAR_MARGIN)),
    );
  const point = clearOf(obstacles, TOUCH_SLOP) ?? clearOf(obstacles, 0) ?? clearOf(covers, 0);
  if (point) return { point };
  const centre = centreOf(visible);
  return { cover: (covers.find(({ area }) => contains(area, centre)) ?? covers[0])?.node ?? row.anchor };
}

/** The row's rect, or what its two possible places share, if they share anything. */
export function certainPartOf({ rect, anchor }: Row): Rect | undefined {
  return anchor.otherRect ? intersection(rect, anchor.otherRect) : rect;
}

/** The rows that are at a point if their frames are measured from their sheet's corner, where that cannot be told. */
export function rowsThatMayBeAt(screen: Screen, point: Point): Row[] {
  return screen.rows.filter((row) => row.nodes.some(({ otherRect }) => otherRect && contains(otherRect, point)));
}

/** Bars float over scrolling content wherever they stand in the tree; other controls cover what comes before or around them. */
function obstaclesTo(row: Row, screen: Screen): Obstacle[] {
  const { anchor } = row;
  const outermost = row.nodes[0] ?? anchor;
  const scroller = closest(outermost.parent, isScroller);
  const ownBar = closest(outermost.parent, isBar);
  const { keyboard } = screen;
  const obstacles = keyboard ? [{ node: keyboard.node, area: keyboard.area, takesTouch: true }] : [];
  for (const node of screen.shown) {
    if (!intersection(node.rect, row.rect) || isWithin(anchor, node) || row.nodes.includes(node)) continue;
    const later = node.order > anchor.order;
    const liesOver = floats(node) && (later || (scroller !== undefined && !isPresentedOver(scroller, node)));
    const add = (takesTouch: boolean): number => obstacles.push({ node, area: node.rect, takesTouch });
    if (isDismissRegion(node)) {
      if (later && node.parent && !isWithin(anchor, node.parent)) add(true);
    } else if (isBanner(node) || (liesOver && !isWithin(node, outermost))) add(true);
    else if (isControl(node) && !isClutter(node)) {
      const isInside = isWithin(node, outermost);
      if (isInside && !row.interactive && !row.label) {
        // A nameless container means the control that fills it, if one does.
        if (areaOf(node.rect) < areaOf(row.rect) / 2) add(false);
      } else if (later ? !standsFor(node, row, isInside, scroller) : !spans(node, row))
        add(later && !(ownBar && scrollsBeneath(node, ownBar)));
    } else if (node.kind === 'Other' && node.label && node.children.length === 0 && !spans(node, row)) add(false);
  }
  return obstacles;
}

/** A control that is laid over a row to take its touches, and says nothing else. */
function standsFor(control: UiNode, row: Row, isInside: boolean, scroller: UiNode | undefined): boolean {
  if (isInside && isSwitch(control) && isSwitch(row)) return true;
  const isOverlay = !row.interactive && scroller !== undefined && isWithin(control, scroller);
  const agrees = !isReadable(control.label) || says(control.label, row.label) || says(row.label, control.label);
  return (isInside || isOverlay) && agrees && spans(control, row);
}

function spans(node: UiNode, { rect }: Row): boolean {
  return areaOf(intersection(node.rect, rect) ?? { width: 0, height: 0 }) >= areaOf(rect) * 0.9;
}

function scrollsBeneath(node: UiNode, bar: UiNode): boolean {
  const scroller = closest(node.parent, isScroller);
  return scroller !== undefined && !isWithin(node, bar) && !isPresentedOver(scroller, bar);
}

function isPresentedOver(scroller: UiNode, bar: UiNode): boolean {
  const layer = closest(scroller, (node) => floats(node) || node.kind === 'Window' || node.kind === 'Alert');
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
  const drawn = rowsAt(screen, point).filter(isListed);
  const onKeyboard = screen.keyboard && contains(screen.keyboard.area, point);
  return onKeyboard ? undefined : (drawn.find((row) => row.interactive) ?? drawn[0]);
}
