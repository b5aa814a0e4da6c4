import type { Point } from '../ui/geometry.ts';
import { allViews, type Drag, type View, viewsUnder } from '../ui/view.ts';
import { compose } from './compose.ts';
import type { Phone } from './phone.ts';
import type { Field } from './text-entry.ts';

const LONG_PRESS_SECONDS = 0.4;
const TAP_SLOP = 10;
const EDGE = 20;
const EDGE_SWIPE = 60;
/** At UIScrollView's normal deceleration, a list coasts as far as it would go in this time at full speed. */
const COASTING_SECONDS = 0.5;

type Path = Record<'from' | 'to', Point>;

function touched(phone: Phone, point: Point): View[] {
  return phone.systemAlert ? [] : viewsUnder(compose(phone), point);
}

function moveFocus(phone: Phone, field: Field): void {
  if (phone.quirks.stuckFocus) phone.quirks.stuckFocus = false;
  else phone.entry.focus(field);
}

export function tap(phone: Phone, point: Point): void {
  const views = touched(phone, point);
  const gliding = views.find((view) => view.glide?.moving);
  if (gliding) {
    gliding.glide?.stop();
    return;
  }
  const target = views.find((view) => view.onTap ?? view.field ?? view.blocks);
  if (!target || target.disabled) return;
  if (target.field) moveFocus(phone, target.field);
  else target.onTap?.(point);
}

export function doubleTap(phone: Phone, point: Point): void {
  const handler = touched(phone, point).find((view) => view.onDoubleTap)?.onDoubleTap;
  if (handler) handler();
  else for (let count = 0; count < 2; count++) tap(phone, point);
}

export function press(phone: Phone, point: Point, seconds: number): void {
  // A button that has no use for a long press still fires when the finger lifts.
  const target = touched(phone, point).find((view) => view.onLongPress ?? view.onTap ?? view.field);
  if (seconds >= LONG_PRESS_SECONDS && target?.onLongPress) target.onLongPress();
  else tap(phone, point);
}

function edgeGesture(phone: Phone, { from, dx, dy, sideways }: Drag): (() => void) | undefined {
  if (phone.alert) return undefined;
  const { x, width } = phone.window;
  const [fromEdge, inwards] = phone.front.app.rightToLeft ? [x + width - from.x, -dx] : [from.x - x, dx];
  if (sideways && fromEdge <= EDGE && inwards >= EDGE_SWIPE) return () => phone.pop();
  if (!sideways && from.y >= phone.size.height - EDGE && dy <= -EDGE_SWIPE) {
    return () => (phone.locked ? unlock(phone) : phone.goHome());
  }
  return undefined;
}

/** A list flies on after a finger that lifts while it moves. */
function withMomentum(movement: Drag, speed: number): Drag {
  const axis = movement.sideways ? 'dx' : 'dy';
  return { ...movement, [axis]: movement[axis] + Math.sign(movement[axis]) * speed * COASTING_SECONDS };
}

/** `liftsAtSpeed` is in points a second, and 0 for a finger that rests first. */
export function drag(phone: Phone, from: Point, to: Point, heldSeconds: number, liftsAtSpeed: number): void {
  const dx = to.x - from.x;
  const dy = to.y - from.y;
  const movement: Drag = { from, dx, dy, sideways: Math.abs(dx) > Math.abs(dy) };
  const views = touched(phone, from);
  const fromEdge = edgeGesture(phone, movement);
  if (Math.hypot(dx, dy) < TAP_SLOP) press(phone, from, heldSeconds);
  else if (heldSeconds >= LONG_PRESS_SECONDS) {
    views.find((view) => view.onLongPress)?.onLongPress?.();
    touched(phone, to)[0]?.onLift?.();
  } else if (fromEdge) fromEdge();
  else
    views.some((view) => !view.disabled && view.onDrag?.(view.glide ? withMomentum(movement, liftsAtSpeed) : movement));
}

export function pinch(phone: Phone, ...[one, other]: [Path, Path]): void {
  const apart = (end: keyof Path): number => Math.hypot(one[end].x - other[end].x, one[end].y - other[end].y);
  const target = touched(phone, one.from).find(
    (view) => view.onPinch && touched(phone, other.from).some(({ onPinch }) => onPinch),
  );
  target?.onPinch?.(apart('to') / apart('from'));
}

/** Opens a locked phone unless it wants a passcode. */
export function unlock(phone: Phone): void {
  if (phone.lock === 'locked') phone.lock = 'open';
}

export function lock(phone: Phone, passcode: boolean): void {
  phone.entry.blur();
  if (phone.lock !== 'passcode') phone.lock = passcode ? 'passcode' : 'locked';
}

/** Gives the keyboard to another field on the screen, or closes it if there is none. */
export function stealFocus(phone: Phone): void {
  const fields = allViews(compose(phone)).flatMap((view) => view.field ?? []);
  phone.entry.focus(fields.find((field) => field.id !== phone.entry.focused?.id));
}

export function typeCharacter(phone: Phone, character: string): void {
  const { quirks } = phone;
  if (phone.systemAlert) return;
  if (--quirks.charactersUntilLoss !== 0) phone.entry.press(character);
  if (--quirks.charactersUntilFocusTheft === 0) stealFocus(phone);
}
