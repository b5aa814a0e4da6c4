import { z } from 'zod';
import { type Rect, sameRect } from '../../../preload/contract/geometry.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import { Refusal } from '../../refusal.ts';
import { aimAt } from '../../screen/hit-test.ts';
import { closest, isScroller } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { boundsOf, type Screen } from '../../screen/screen.ts';
import { holdsMore, mainScroller, scrollsSideways } from '../../screen/scrollers.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { describe } from '../../session/output/targets.ts';
import { rowsShowing, type Sought } from '../targets/sought.ts';
import {
  type Direction,
  directionSchema,
  optionalTarget,
  selectorSchema,
  targetArguments,
  targetName,
} from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { dragAcross, isSideways, OPPOSITE, openArea } from './dragging.ts';
import { findUnlessAlert } from './tapping.ts';

const DEFAULT_SEARCH_SCROLLS = 30;

export const scroll = defineTool({
  name: 'phone_scroll',
  kind: 'input',
  continuable: true,
  summary: 'Scroll',
  description: [
    'Scroll the main list, or the one around a target. direction is where the content continues.',
    'until (text or a selector) goes on until that can be tapped, for at most max_scrolls.',
  ],
  arguments: z.strictObject({
    direction: directionSchema,
    ...targetArguments,
    until: z.union([z.string().min(1), selectorSchema]).optional(),
    max_scrolls: z.int().min(1).max(200).optional(),
  }),
  asked: ({ direction, until }, quoted) => {
    const sought = typeof until === 'object' ? targetName({ selector: until }, quoted) : until && quoted(until);
    return sought ? `Scroll ${direction} to ${sought}` : `Scroll ${direction}`;
  },
  prepare: ({ direction, until, max_scrolls: most = until ? DEFAULT_SEARCH_SCROLLS : 1, ...args }) => {
    const target = optionalTarget(args);
    return async (phone): Promise<ActionResult> => {
      const already = until && reachable(until, await phone.current());
      if (already)
        return {
          outcome: 'no_effect',
          harmless: true,
          notes: [`${describe(already)} is already in view; nothing was sent.`],
        };

      // The target scrolls away, so its scroller is found once.
      let scroller: Rect | undefined;
      for (let done = 0; done < most; done++) {
        const { outcome, after } = await phone.perform((scene) => {
          const resolved = target && done === 0 ? findUnlessAlert(phone, target, scene) : undefined;
          if (done === 0) scroller = scrollerRect(resolved?.row, scene.raw, isSideways(direction));
          const drag = dragAcross(
            openArea(scroller ?? boundsOf(scene.raw.size), scene.raw),
            OPPOSITE[direction],
            scene.raw,
          );
          return { ...resolved, inputs: [drag], verb: 'Scroll', object: direction };
        }, `scrolled ${done} times`);
        if (outcome === 'unknown' || !after) return { outcome };
        const found = until && outcome === 'applied' && reachable(until, after);
        if (found) return { outcome, notes: [`Found ${describe(found)}.`] };
        if (outcome === 'applied') continue;
        if (isStuck(scroller, direction, after.raw)) {
          return { outcome, notes: [`Scroll ${done + 1} moved nothing, though the list goes on that way.`] };
        }
        const notes = [`The end was reached${until ? ' without finding it' : ''}.`];
        return { outcome: done > 0 ? 'applied' : outcome, unmet: until !== undefined, notes };
      }
      return {
        outcome: 'applied',
        unmet: until !== undefined,
        notes: until ? [`Not found within ${most} scrolls; there may be more.`] : [],
      };
    };
  },
});

function reachable(sought: Sought, { view }: Scene): Row | undefined {
  return view.alert ? undefined : rowsShowing(sought, view).find((row) => 'point' in aimAt(row, view, 'drag'));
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
