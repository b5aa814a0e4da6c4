import { areaOf, centreOf, contains, grown, type Point, type Rect } from '../../preload/contract/geometry.ts';
import { closest, descendantsOf, holdsValue, isDrawnAdjustable, isScroller, isWithin, type UiNode } from './node.ts';
import type { Screen } from './screen.ts';

const PAGE_DOTS_REACH = 40;
/** Of a list's height. A keyboard or a bar may cover the rest, and cells are made beneath those too. */
const SHORT_LIST = 0.75;

/** A pager, or a strip whose content runs past its sides and not past its top or bottom. */
export function scrollsSideways(scroller: UiNode, screen: Screen): boolean {
  if (scroller.kind === 'Table' || scroller.kind === 'WebView') return false;
  const { rect } = scroller;
  const own = descendantsOf(scroller, screen.source).filter(
    (node) => areaOf(node.rect) > 0 && closest(node.parent, isScroller) === scroller,
  );
  const content = own.map((node) => node.rect);
  const runsDown = content.some(({ y, height }) => y < rect.y - 2 || y + height > rect.y + rect.height + 2);
  if (runsDown) return false;
  if (content.some(({ x, width }) => x < rect.x - 2 || x + width > rect.x + rect.width + 2)) return true;
  // Page dots in a short list belong to the carousel in it, and do not make the list a pager.
  if (own.some((node) => isScroller(node) && scrollsSideways(node, screen))) return false;
  return [...screen.shown].some(
    (node) =>
      node.kind === 'PageIndicator' &&
      contains(grown(rect, PAGE_DOTS_REACH), centreOf(node.rect)) &&
      (node.parent === scroller || !isWithin(node, scroller)),
  );
}

/** Whether a scroller's tree holds anything that lies wholly past one of its sides. */
export function holdsMore(scroller: UiNode, side: 'up' | 'down' | 'left' | 'right', screen: Screen): boolean {
  const frame = scroller.rect;
  const isPast = ({ x, y, width, height }: Rect): boolean =>
    ({
      up: y + height <= frame.y,
      down: y >= frame.y + frame.height,
      left: x + width <= frame.x,
      right: x >= frame.x + frame.width,
    })[side];
  return screen.rows.some(
    ({ anchor, minor, rect }) =>
      !minor && areaOf(rect) > 0 && isPast(rect) && closest(anchor.parent, isScroller) === scroller,
  );
}

/** Whether a list's cells stop so far short of its foot that it can have no more to make. */
export function endsInView(list: UiNode): boolean {
  const { y, height } = list.rect;
  const cells = list.children.filter(({ kind }) => kind === 'Cell');
  return cells.length > 0 && cells.every(({ rect }) => rect.y + rect.height < y + height * SHORT_LIST);
}

/** A drag that starts on one of these moves it, and not the page around it. */
export function keepsDrags(node: UiNode): boolean {
  return ['Map', 'PickerWheel', 'Slider'].includes(node.kind) || isDrawnAdjustable(node);
}

/** The list at a point, if nothing in it, on screen or off, could take an upright drag for itself. */
export function plainListAt(point: Point, screen: Screen): UiNode | undefined {
  const list = [...screen.shown].findLast((node) => isScroller(node) && contains(node.rect, point));
  if (!list || screen.capture !== 'whole' || screen.alert || closest(list, ({ kind }) => kind === 'WebView'))
    return undefined;
  const couldTakeDrag = (node: UiNode): boolean =>
    keepsDrags(node) || (holdsValue(node) && !node.kind.endsWith('Field')) || isScroller(node);
  return descendantsOf(list, screen.source).some(couldTakeDrag) ? undefined : list;
}

/** A spinner is on screen. One that has stopped stays in some trees, and says so with a value of 0. */
export function isLoading({ shown }: Screen): boolean {
  return [...shown].some(({ kind, value }) => kind === 'ActivityIndicator' && value !== '0');
}

/** The largest scroller on screen that moves along the given axis. */
export function mainScroller(screen: Screen, sideways: boolean): UiNode | undefined {
  return [...screen.shown]
    .filter(isScroller)
    .sort((a, b) => areaOf(b.rect) - areaOf(a.rect) || b.order - a.order)
    .find((node) => scrollsSideways(node, screen) === sideways);
}
