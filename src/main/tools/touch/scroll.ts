import { z } from 'zod';
import { type Rect, sameRect } from '../../../preload/contract/geometry.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import { Refusal } from '../../refusal.ts';
import { Collection } from '../../screen/collect.ts';
import { aimAt } from '../../screen/hit-test.ts';
import { pageChange } from '../../screen/identity.ts';
import { closest, isScroller } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { holdsMore, isLoading, mainScroller, scrollsSideways } from '../../screen/scrollers.ts';
import type { Sought } from '../../screen/selector.ts';
import { quote } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { describe, type Target } from '../../session/output/targets.ts';
import { monotonicNow } from '../../waiting.ts';
import { nothingToSend } from '../action-result.ts';
import { rowsShowing } from '../targets/sought.ts';
import {
  type Direction,
  directionSchema,
  optionalTarget,
  selectorSchema,
  targetArguments,
  targetName,
} from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { isSideways, openArea } from './dragging.ts';
import { type Drag, leapTo, pageDrag } from './scroll-drags.ts';
import { findUnlessAlert } from './tapping.ts';

const DEFAULT_SCROLLS = { search: 30, collect: 100 };
const STILL_LOADING = 'The list was still loading, so this may not be its end.';

interface Scrolling {
  direction: Direction;
  until?: Sought;
  /** The rows that `until` means, where that is not every row that shows it. */
  find?(screen: Screen): Row[];
  most: number;
  target?: Target;
}

export const scroll = defineTool({
  name: 'phone_scroll',
  kind: 'input',
  onlyMoves: true,
  continuable: true,
  summary: 'Scroll',
  description: ['Scroll to what lies in direction, until a row shows. collect returns every row’s text.'],
  details: [
    'It moves the main list, or the one around a target.',
    'until (text or a selector) goes on until that can be tapped, for at most max_scrolls.',
    'collect goes to the end: the cheap way to read a long list.',
  ],
  arguments: z.strictObject({
    direction: directionSchema,
    ...targetArguments,
    until: z.union([z.string().min(1), selectorSchema]).optional(),
    collect: z.boolean().optional(),
    max_scrolls: z.int().min(1).max(200).optional(),
  }),
  asked: ({ direction, until }, quoted) => {
    const sought = typeof until === 'object' ? targetName({ selector: until }, quoted) : until && quoted(until);
    return sought ? `Scroll ${direction} to ${sought}` : `Scroll ${direction}`;
  },
  prepare: ({ direction, until, collect, max_scrolls: given, ...args }) => {
    const most = given ?? (collect ? DEFAULT_SCROLLS.collect : until ? DEFAULT_SCROLLS.search : 1);
    const scrolling = { direction, until, most, target: optionalTarget(args) };
    return async (phone): Promise<ActionResult> => {
      const collection = collect ? new Collection(direction) : undefined;
      const { atEnd, scrolls: _, ...result } = await scrollOn(phone, scrolling, collection);
      if (!collection) return result;
      // A list that fits its screen is read whole, though nothing moves.
      const harmless = result.harmless || (result.outcome === 'no_effect' && atEnd && !result.unmet);
      return { ...result, harmless, notes: [...(result.notes ?? []), ...notesOn(collection, atEnd)] };
    };
  },
});

export async function scrollOn(
  phone: InputContext,
  { direction, until, find, most, target }: Scrolling,
  collection: Collection | undefined,
): Promise<ActionResult & { atEnd?: boolean; scrolls?: number }> {
  const sideways = isSideways(direction);
  const start = until ? await phone.current() : undefined;
  const already = until && start && reachable(until, start, find);
  if (already) {
    collection?.add(start.view, mainScroller(start.raw, sideways)?.rect, 0);
    return nothingToSend(`${describe(already)} is already in view`);
  }

  // The target scrolls away, so its scroller is found once.
  let scroller: Rect | undefined;
  let before: Scene | undefined;
  let drags: Drag[] = [];
  let hasLeapt = false;
  let done = 0;
  for (; done < most && !collection?.isFull; done += drags.length) {
    const { outcome, after } = await phone.perform((scene) => {
      const resolved = target && done === 0 ? findUnlessAlert(phone, target, scene) : undefined;
      if (done === 0) scroller = scrollerRect(resolved?.row, scene.raw, sideways);
      const area = openArea(scene.raw, scroller);
      const way = { area, direction, most: most - done, mayTurnBack: hasLeapt };
      const leap = until && !collection ? leapTo(until, scene, way) : undefined;
      [before, drags] = [scene, leap ?? [pageDrag(area, direction, scene.raw)]];
      hasLeapt ||= leap !== undefined;
      return { ...resolved, inputs: drags, navigation: 'scroll', verb: 'Scroll', object: direction };
    }, `scrolled ${done} times`);
    if (done === 0 && before) collection?.add(before.view, scroller, 0);
    if (outcome === 'unknown' || !after) return { outcome };
    if (outcome === 'no_effect' && isLoading(after.raw)) {
      const loaded = until || collection ? await waitForRows(phone, after) : undefined;
      if (!loaded)
        return { outcome: done > 0 ? 'applied' : outcome, unmet: until !== undefined, notes: [STILL_LOADING] };
      collection?.add(loaded.view, scroller, 0);
      const found = until && reachable(until, loaded, find);
      if (found) return { outcome: 'applied', notes: [`Found ${describe(found)}.`] };
      continue;
    }
    if (outcome === 'no_effect') {
      if (isStuck(scroller, direction, after.raw)) {
        return { outcome, notes: [`Scroll ${done + 1} moved nothing, though the list goes on that way.`] };
      }
      const notes = [`The end was reached${until ? ' without finding it' : ''}.`];
      return { outcome: done > 0 ? 'applied' : outcome, unmet: until !== undefined, notes, atEnd: true, scrolls: done };
    }
    if (collection && (after.view.alert || after.view.app !== before?.view.app)) {
      return { outcome, unmet: true, notes: ['Something came in front of the list.'] };
    }
    collection?.add(after.view, scroller, lengthOf(drags));
    const found = until && reachable(until, after, find);
    if (found) return { outcome, notes: [`Found ${describe(found)}.`] };
  }
  return {
    outcome: 'applied',
    scrolls: done,
    unmet: until !== undefined,
    notes: until ? [`Not found within ${done} scrolls; there may be more.`] : [],
  };
}

/** The screen once its spinner has gone, or nothing if that takes longer than a step may wait. */
async function waitForRows(phone: InputContext, spinning: Scene): Promise<Scene | undefined> {
  const giveUpAt = monotonicNow() + phone.stepWaitMs;
  let scene = spinning;
  while (isLoading(scene.raw) && monotonicNow() < giveUpAt) {
    await phone.waitAMoment();
    scene = await phone.current();
  }
  return isLoading(scene.raw) || pageChange(spinning.raw, scene.raw) ? undefined : scene;
}

function lengthOf(drags: Drag[]): number {
  return drags.reduce((sum, { from, to }) => sum + Math.hypot(to.x - from.x, to.y - from.y), 0);
}

function notesOn({ texts, mayHaveGap }: Collection, atEnd = false): string[] {
  return [
    ...(atEnd ? [] : ['The end was not reached; collect again to go on.']),
    ...(mayHaveGap ? ['Two pages had no row in common, so some rows may be missing.'] : []),
    `Collected ${texts.length} rows: [${texts.map(quote).join(',')}]`,
  ];
}

function reachable(sought: Sought, { view }: Scene, find: Scrolling['find']): Row | undefined {
  const rows = find?.(view) ?? rowsShowing(sought, view);
  return view.alert ? undefined : rows.find((row) => 'point' in aimAt(row, view, 'drag'));
}

/** A drag that the phone ignored looks like the end of a list, unless the tree shows more. */
function isStuck(rect: Rect | undefined, direction: Direction, screen: Screen): boolean {
  return [...screen.shown].some(
    (node) => rect && isScroller(node) && sameRect(node.rect, rect) && holdsMore(node, direction, screen),
  );
}

/** Sideways, only a pager or a strip is scrolled: the same drag on a list row would be a swipe that deletes it. */
function scrollerRect(row: Row | undefined, screen: Screen, sideways: boolean): Rect | undefined {
  const around = row && closest(row.anchor, (node) => isScroller(node) && scrollsSideways(node, screen) === sideways);
  const scroller = around ?? (row && sideways ? undefined : mainScroller(screen, sideways));
  if (scroller || !sideways || screen.alert || screen.app === HOME_SCREEN || screen.capture === 'empty')
    return scroller?.rect;
  throw new Refusal('not_supported', 'Nothing there scrolls sideways.', 'To swipe a row or a card, use phone_swipe.');
}
