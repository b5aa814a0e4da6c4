// A system sheet or menu is drawn by another process, which gives frames from the sheet's corner and not the screen's.
import { areaOf, grown, intersection, type Point, type Rect } from '../../preload/contract/geometry.ts';
import { isScroller, type UiNode } from './node.ts';

type Origin = 'local' | 'screen' | 'either';

const ROUNDING = 2;
const MOST_WEIGHED = 500;
/** How far the evidence for one origin must outweigh that for the other. */
const CLEAR_MAJORITY = 3;

/** Moves such nodes to their true place. Where the tree cannot tell, a node stays and gets an `otherRect`. */
export function placeLocalFrames(root: UiNode): void {
  const place = (node: UiNode, shift: Point | undefined, otherShift: Point | undefined): void => {
    const origins = originsUnder(node);
    if (otherShift && areaOf(node.rect) > 0) node.otherRect = moved(node.rect, otherShift);
    if (shift && areaOf(node.rect) > 0) [node.reportedRect, node.rect] = [node.rect, moved(node.rect, shift)];
    for (const child of node.children) {
      const origin = origins?.get(child);
      if (origin === 'local') place(child, node.rect, node.otherRect);
      else place(child, shift, origin === 'either' ? node.rect : otherShift);
    }
  };
  place(root, undefined, undefined);
}

/** The sign of local frames is a child of the parent's size at 0,0, under a parent that lies elsewhere. */
function originsUnder(parent: UiNode): Map<UiNode, Origin> | undefined {
  const { rect, children } = parent;
  if (areaOf(rect) === 0 || Math.max(Math.abs(rect.x), Math.abs(rect.y)) <= ROUNDING) return undefined;
  const sign = children.find((child) => fillsFromZero(child.rect, rect));
  if (!sign) return undefined;
  const own = new Map(children.map((child) => [child, originOf(child, parent)]));
  const hasLocalSibling = [...own.values()].includes('local');
  const undecided = hasLocalSibling ? 'local' : sign.children.length > 0 ? 'either' : 'screen';
  const ofSign = own.get(sign) ?? undecided;
  return new Map([...own].map(([child, origin]) => [child, origin ?? ofSign]));
}

/** Weighs the nodes that fit the parent in only one of the two readings. Some web views show the sign, yet use the screen's. */
function originOf(top: UiNode, parent: UiNode): Origin | undefined {
  const frames = { screen: parent.rect, local: { ...parent.rect, x: 0, y: 0 } };
  const votes = { local: 0, screen: 0 };
  const queue = [{ node: top, scroller: isScroller(parent) ? parent : undefined }];
  for (const { node, scroller } of queue) {
    const around = isScroller(node) ? node : scroller;
    for (const child of node.children.slice(0, MOST_WEIGHED - queue.length))
      queue.push({ node: child, scroller: around });
    const isOnlySign = fillsFromZero(node.rect, parent.rect) && (node.kind === 'Other' || node.kind === 'WebView');
    if (areaOf(node.rect) === 0 || isOnlySign || (scroller && hasScrolledAway(node, scroller))) continue;
    // Scrolling content may hang over its frame's top or bottom, which proves nothing.
    const mayFit = (frame: Rect): boolean =>
      scroller
        ? intersection(node.rect, frame) !== undefined &&
          encloses({ ...node.rect, x: frame.x, width: frame.width }, node.rect)
        : encloses(frame, node.rect);
    if (encloses(frames.local, node.rect) && !mayFit(frames.screen)) votes.local++;
    if (encloses(frames.screen, node.rect) && !mayFit(frames.local)) votes.screen++;
  }
  if (votes.local + votes.screen === 0) return undefined;
  if (votes.local >= CLEAR_MAJORITY * votes.screen) return 'local';
  return votes.screen >= CLEAR_MAJORITY * votes.local ? 'screen' : 'either';
}

function hasScrolledAway(node: UiNode, scroller: UiNode): boolean {
  return node.visible === undefined ? !intersection(node.rect, scroller.rect) : !node.visible;
}

function fillsFromZero({ x, y, width, height }: Rect, parent: Rect): boolean {
  return (
    x === 0 && y === 0 && Math.abs(width - parent.width) <= ROUNDING && Math.abs(height - parent.height) <= ROUNDING
  );
}

function encloses(frame: Rect, { x, y, width, height }: Rect): boolean {
  const outer = grown(frame, ROUNDING);
  return x >= outer.x && y >= outer.y && x + width <= outer.x + outer.width && y + height <= outer.y + outer.height;
}

function moved(rect: Rect, { x, y }: Point): Rect {
  return { ...rect, x: rect.x + x, y: rect.y + y };
}
