import { contains, type Point } from '../../preload/contract/geometry.ts';
import { HOME_SCREEN, type Input } from '../driver/input.ts';
import {
  closest,
  descendantsOf,
  holdsValue,
  isControl,
  isField,
  isScroller,
  isWithin,
  type NodeText,
  type UiNode,
} from '../screen/node.ts';
import { appBoundsOf, type Screen } from '../screen/screen.ts';
import { scrollsSideways } from '../screen/scrollers.ts';
import { webPageOf } from '../screen/site.ts';
import { isRightToLeft } from '../screen/writing-direction.ts';
import { TALLEST_ITEM } from './changes/layout.ts';
import { type Concern, concern } from './concern.ts';
import type { Vocabulary } from './words/vocabulary.ts';

type Drag = Extract<Input, { type: 'drag' }>;

const SHORTEST_SWIPE = 30;
/** Outside a scroller, a button still fires when the finger lifts this far from it. */
const BUTTON_FORGIVENESS = 100;
export const LONG_PRESS_SECONDS = 0.35;
const BACK_EDGE = 12;
const SMALLEST_CUT = 8;

/** Whether a drag may also press what it starts on. */
export function actsAsTap({ from, to, holdSeconds }: Drag, screen: Screen): boolean {
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  if (distance < SHORTEST_SWIPE || holdSeconds >= LONG_PRESS_SECONDS) return true;
  if (screen.keyboard && contains(screen.keyboard.area, from)) return true;
  const under = nodesAt(screen, from);
  const control = under.findLast(isControl);
  // A button may be there that the tree does not show.
  if (!control) return distance <= BUTTON_FORGIVENESS && !under.some(isScroller);
  if (holdsValue(control) && !isField(control)) return true;
  return !closest(control, isScroller) && (distance <= BUTTON_FORGIVENESS || contains(control.rect, to));
}

export function swipeConcerns({ from, to }: Drag, screen: Screen, words: Vocabulary): Concern[] {
  const [across, down] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const sideways = across >= SHORTEST_SWIPE && across > down / 2;
  const under = nodesAt(screen, from);
  const slides = (node: UiNode): boolean =>
    [node.label, node.identifier].some((text) => text && words.isSlideControl(text));
  // The knob of a slide control often lies beside its label, not under it.
  const level = [...screen.shown].filter(({ rect }) => from.y >= rect.y - 20 && from.y <= rect.y + rect.height + 20);
  const slid = (sideways ? level : under.filter((node) => !closest(node, isScroller))).filter(slides);
  if (slid.length > 0) {
    const because = 'the swipe runs along a control that is slid to confirm something';
    return slid.flatMap((node) => slideConcerns(node, words, because));
  }
  const { x, width } = appBoundsOf(screen);
  const fromLeadingEdge = isRightToLeft(screen)
    ? from.x >= x + width - BACK_EDGE && to.x < from.x
    : from.x <= x + BACK_EDGE && to.x > from.x;
  const goesBack = fromLeadingEdge && screen.title !== undefined && !under.some(isCellAction);
  if (!sideways || goesBack || screen.capture === 'empty') return [];
  if (isMadeForSidewaysSwipes(under, screen, words) || pansWidePage(under, to.x < from.x, screen)) return [];
  const effect = under.some(isCell) && to.x < from.x ? 'delete' : 'other';
  return [concern('sideways_swipe', effect, 'a sideways swipe on a row or card can delete, archive or choose it')];
}

/** "Slide to pay" has the effect of "pay". */
export function slideConcerns({ label, identifier }: NodeText, words: Vocabulary, because: string): Concern[] {
  const effects = words.control({ kind: 'Button', label, identifier }).map(({ effect }) => effect);
  return (effects.length > 0 ? effects : (['other'] as const)).map((effect) =>
    concern('slide_to_confirm', effect, because),
  );
}

function isCell(node: UiNode): boolean {
  return node.kind === 'Cell';
}

function isCellAction(node: UiNode): boolean {
  return node.kind === 'Button' && node.parent?.kind === 'Cell';
}

function isMadeForSidewaysSwipes(under: UiNode[], screen: Screen, words: Vocabulary): boolean {
  if (
    under.some((node) => ['Slider', 'Switch', 'PageIndicator', 'Map', 'PickerWheel', 'Keyboard'].includes(node.kind))
  ) {
    return true;
  }
  const cell = under.findLast(isCell);
  if (screen.app === HOME_SCREEN && !cell) return true;
  const ownList = closest(cell, isScroller);
  return under
    .filter((node) => isScroller(node) && (!cell || node === ownList || node.order > cell.order))
    .some((scroller) => scrollsSideways(scroller, screen) && !hidesSwipeAction(scroller, screen, words));
}

/**
 * A web page's form or table that does not fit: it is wider than the screen, and a text or field in it is cut by the side
 * that the swipe brings in. A row that hides its Delete fits, and so does a card.
 */
function pansWidePage(under: UiNode[], goesLeft: boolean, screen: Screen): boolean {
  const { x, width } = appBoundsOf(screen);
  const side = goesLeft ? x + width : x;
  const isCut = ({ rect }: UiNode): boolean =>
    rect.x < side - SMALLEST_CUT && rect.x + rect.width > side + SMALLEST_CUT;
  const isContent = (node: UiNode): boolean => isField(node) || (node.label !== undefined && !isControl(node));
  const block = under.findLast((node) => webPageOf(node) && node.rect.height > TALLEST_ITEM);
  if (!block || !isCut(block) || block.rect.width <= width) return false;
  const isRowThatFits = (node: UiNode): boolean =>
    isWithin(node, block) && node.children.length > 0 && node.rect.width > width / 2 && !isCut(node);
  if (under.some(isRowThatFits)) return false;
  return descendantsOf(block, screen.source).some((node) => isContent(node) && isCut(node));
}

/** Some apps build swipe-to-delete from a small sideways scroller with the button parked off screen. */
function hidesSwipeAction(scroller: UiNode, screen: Screen, words: Vocabulary): boolean {
  return (
    scroller.rect.height < 120 &&
    descendantsOf(scroller, screen.source).some(
      (node) => !screen.shown.has(node) && words.control(node).some((match) => match.question === 'destructive'),
    )
  );
}

function nodesAt(screen: Screen, point: Point): UiNode[] {
  return [...screen.shown].filter((node) => contains(node.rect, point));
}
