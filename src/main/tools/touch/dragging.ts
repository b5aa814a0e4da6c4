import { contains, intersection, type Point, type Rect } from '../../../preload/contract/geometry.ts';
import { type Input, SWIPE_HOLD_SECONDS } from '../../driver/input.ts';
import { Refusal } from '../../refusal.ts';
import { isBanner } from '../../screen/hit-test.ts';
import { closest, holdsValue, isBar, isControl, isScroller } from '../../screen/node.ts';
import { appBoundsOf, type Screen } from '../../screen/screen.ts';
import type { Direction } from '../targets/target.ts';

/** A drag from nearer the edge than this goes Back, or opens a system panel. */
export const EDGE = 44;
const SHORTEST_DRAG = 40;
const MARGIN = 0.15;
/** A pager turns for a finger that rests only if it has crossed more than half the page. */
const SIDEWAYS_MARGIN = 0.05;
const LANES = [0.5, 0.3, 0.7, 0.1, 0.9];

export const OPPOSITE: Record<Direction, Direction> = { up: 'down', down: 'up', left: 'right', right: 'left' };
export const isSideways = (direction: Direction): boolean => direction === 'left' || direction === 'right';

/** The part of a rect that is clear of the screen's edges, its bars and the keyboard. */
export function openArea(screen: Screen, rect = appBoundsOf(screen)): Rect {
  const app = appBoundsOf(screen);
  let [top, bottom] = [app.y + EDGE, Math.min(app.y + app.height - EDGE, screen.keyboard?.area.y ?? Infinity)];
  for (const node of screen.shown) {
    if (!isBar(node) && !isBanner(node)) continue;
    const { y, height: barHeight } = node.rect;
    if (y < app.y + app.height / 4) top = Math.max(top, y + barHeight);
    else if (y > app.y + app.height / 2) bottom = Math.min(bottom, y);
  }
  const area = intersection(rect, { x: app.x + EDGE, y: top, width: app.width - 2 * EDGE, height: bottom - top });
  if (area) return area;
  throw new Refusal(
    'element_covered',
    'There is no open area to drag in.',
    'Hide the keyboard, or scroll it into view first.',
  );
}

/**
 * A drag across an area in the direction that the finger moves, starting clear of anything it would operate.
 * Unless it `flings`, the finger rests before it lifts, so that nothing flies past unread.
 */
export function dragAcross(
  area: Rect,
  finger: Direction,
  screen: Screen,
  { flings = false } = {},
): Extract<Input, { type: 'drag' }> {
  const sideways = isSideways(finger);
  const margin = sideways && !flings ? SIDEWAYS_MARGIN : MARGIN;
  const [start, end] = finger === 'up' || finger === 'left' ? [1 - margin, margin] : [margin, 1 - margin];
  const at = (along: number, lane: number): Point => ({
    x: Math.round(area.x + area.width * (sideways ? along : lane)),
    y: Math.round(area.y + area.height * (sideways ? lane : along)),
  });
  if ((sideways ? area.width : area.height) * (1 - 2 * margin) < SHORTEST_DRAG) {
    throw new Refusal(
      'element_covered',
      'The open area is too small to drag in.',
      'Hide the keyboard, or use phone_swipe with coordinates.',
    );
  }
  const grabbers = [...screen.shown].filter(
    (node) => holdsValue(node) || (isControl(node) && !closest(node, isScroller)),
  );
  const lane = LANES.find((each) => !grabbers.some((node) => contains(node.rect, at(start, each)))) ?? 0.5;
  return { type: 'drag', from: at(start, lane), to: at(end, lane), holdSeconds: SWIPE_HOLD_SECONDS, stops: !flings };
}
