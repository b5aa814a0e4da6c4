import { contains, grown, type Point } from '../../preload/contract/geometry.ts';
import type { Input } from '../driver/input.ts';
import { isControl, isField, isWithin, type UiNode } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import { plainListAt } from '../screen/scrollers.ts';
import { type Concern, concern } from './concern.ts';
import { actsAsTap, LONG_PRESS_SECONDS } from './swipe-concerns.ts';

/** A finger that moves less than this is only held. */
const STILL_FINGER = 10;
/** A held drag on one of these moves the control itself. They open no menu. */
const DRAGGED_KINDS = ['Slider', 'Switch', 'Toggle', 'PickerWheel'];
const TOUCHES: Input['type'][] = ['tap', 'drag', 'click'];

const unjudged = (key: string, because: string): Concern[] => [concern('unjudged_touch', 'other', { key, because })];

/** The gate sees the screen as it is before a plan. These touches would land on whatever it has become by then. */
export function unjudgedTouchConcerns(inputs: Input[], screen: Screen): Concern[] {
  return inputs.flatMap((input, position) => {
    if (position > 0 && TOUCHES.includes(input.type) && !onlyScrollsOn(inputs, screen))
      return unjudged('unread', 'a touch follows another input without a read');
    const start = input.type === 'tap' ? input.at : input.type === 'drag' && input.from;
    if (start && isBesideWindow(start, screen))
      return unjudged('window', 'the touch is outside the app’s window, on something that was not read');
    if (input.type === 'tap' && input.double && !staysAfterOneTap(input.at, screen)) {
      return unjudged(
        'double',
        'the first touch of a double tap may change the screen, and the second lands on whatever comes',
      );
    }
    if (input.type === 'drag' && input.otherFinger && mayPress({ ...input, ...input.otherFinger }, screen))
      return unjudged('pinch', 'the second finger of the pinch may press what it starts on');
    if (input.type === 'drag' && mayEndOnMenu(input, screen)) {
      return unjudged('hold', 'the hold may open a menu, and the finger lifts on whatever is there');
    }
    return [];
  });
}

/** One upright drag, again and again, in a list whose whole content is known to hold nothing that it could operate. */
function onlyScrollsOn([first, ...rest]: Input[], screen: Screen): boolean {
  if (first?.type !== 'drag' || first.otherFinger || first.from.x !== first.to.x || actsAsTap(first, screen))
    return false;
  return (
    rest.every((input) => JSON.stringify(input) === JSON.stringify(first)) &&
    plainListAt(first.from, screen) !== undefined
  );
}

function isBesideWindow(at: Point, { window, keyboard }: Screen): boolean {
  return window !== undefined && !contains(window, at) && !(keyboard && contains(keyboard.node.rect, at));
}

function mayPress(finger: Extract<Input, { type: 'drag' }>, screen: Screen): boolean {
  return isBesideWindow(finger.from, screen) || (actsAsTap(finger, screen) && !staysAfterOneTap(finger.from, screen));
}

/** A tap only moves the caret in the field that has it, and a map waits for the second tap before it acts. */
function staysAfterOneTap(at: Point, screen: Screen): boolean {
  if (screen.keyboard && contains(screen.keyboard.area, at)) return false;
  // Without a keyboard, the first tap may bring one up under the finger.
  const focused = screen.keyboard && screen.rows.find((row) => row.focused)?.anchor;
  const place = [...screen.shown].findLast(
    (node) => (node === focused || node.kind === 'Map') && contains(node.rect, at),
  );
  if (!place) return false;
  const mayTakeTouch = (node: UiNode): boolean =>
    !isWithin(place, node) && (isControl(node) || (!isField(place) && node.label !== undefined));
  return ![...screen.shown].some((node) => mayTakeTouch(node) && contains(grown(node.rect, STILL_FINGER), at));
}

/** A finger that opened a menu can slide on to one of its items, and chooses it by lifting. */
function mayEndOnMenu({ from, to, holdSeconds }: Extract<Input, { type: 'drag' }>, screen: Screen): boolean {
  if (holdSeconds < LONG_PRESS_SECONDS || Math.hypot(to.x - from.x, to.y - from.y) < STILL_FINGER) return false;
  const control = [...screen.shown].findLast((node) => isControl(node) && contains(node.rect, from));
  return !control || !DRAGGED_KINDS.includes(control.kind);
}
