// The drags that move a list: one page of it, or several towards a row whose place is known.
import { centreOf, contains, type Rect } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import { closest, isScroller, isWithin } from '../../screen/node.ts';
import type { Screen } from '../../screen/screen.ts';
import { keepsDrags, plainListAt } from '../../screen/scrollers.ts';
import { filterRows, type Sought } from '../../screen/selector.ts';
import { rawRow, type Scene } from '../../session/output/snapshots.ts';
import { filterFor } from '../targets/sought.ts';
import type { Direction } from '../targets/target.ts';
import { dragAcross, isSideways, OPPOSITE } from './dragging.ts';

export type Drag = Extract<Input, { type: 'drag' }>;

/** Rows that have not been drawn yet may have estimated heights, so the distance is read again after this many. */
const MOST_BETWEEN_READS = 6;
/** A leap starts where a page's drag does, and goes on to this far from the area's edge. */
const LEAP_MARGIN = 8;
const SHORTEST_LEAP = 200;
const LEAST_STRIP = 80;

/** One page. Where a map or a wheel fills the width, the drag keeps to the larger strip above or below it. */
export function pageDrag(area: Rect, direction: Direction, screen: Screen): Drag {
  const drag = dragAcross(area, OPPOSITE[direction], screen);
  const keeper = [...screen.shown].find((node) => keepsDrags(node) && contains(node.rect, drag.from));
  if (!keeper || isSideways(direction) || !closest(keeper.parent, isScroller)) return drag;
  const { y, height } = keeper.rect;
  const above = { ...area, height: y - area.y };
  const below = { ...area, y: y + height, height: area.y + area.height - y - height };
  const strip = above.height > below.height ? above : below;
  return strip.height < LEAST_STRIP ? drag : pageDrag(strip, direction, screen);
}

/**
 * The drags that bring a row towards the middle, if the tree has it off screen. No row between need be read, but later
 * drags start on rows that are not on screen yet. So the list must hold nothing that a drag could operate.
 */
export function leapTo(
  sought: Sought,
  scene: Scene,
  { area, direction, most, mayTurnBack }: { area: Rect; direction: Direction; most: number; mayTurnBack: boolean },
): Drag[] | undefined {
  if (isSideways(direction) || scene.raw.alert) return undefined;
  const middle = centreOf(area);
  const list = plainListAt(middle, scene.raw);
  if (!list) return undefined;
  const distances = filterRows(scene.view, { ...filterFor(sought), includeHidden: true }).flatMap((row) => {
    const { anchor } = rawRow(scene, row);
    // What is in a cell that has scrolled away has no true frame.
    const { rect } = closest(anchor, ({ kind }) => kind === 'Cell') ?? anchor;
    return isWithin(anchor, list) && rect.height > 0 ? [centreOf(rect).y - middle.y] : [];
  });
  const sign = direction === 'down' ? 1 : -1;
  const [distance] = distances
    .filter((each) => (mayTurnBack ? Math.abs(each) : each * sign) > area.height / 2)
    .sort((a, b) => Math.abs(a) - Math.abs(b));
  if (distance === undefined) return undefined;

  const page = pageDrag(area, distance > 0 ? 'down' : 'up', scene.raw);
  const longest = (distance > 0 ? page.from.y - area.y : area.y + area.height - page.from.y) - LEAP_MARGIN;
  if (longest < SHORTEST_LEAP || plainListAt(page.from, scene.raw) !== list) return undefined;
  const count = Math.ceil(Math.abs(distance) / longest);
  const to = { x: page.from.x, y: Math.round(page.from.y - distance / count) };
  return Array.from({ length: Math.min(count, most, MOST_BETWEEN_READS) }, () => ({ ...page, to, brisk: true }));
}
