// A control that takes no value, such as Flutter's wheel or a wheel of days, is moved a step at a time.
import { centreOf, contains, grown, type Point, type Rect } from '../../../preload/contract/geometry.ts';
import { type Input, SWIPE_HOLD_SECONDS } from '../../driver/input.ts';
import { distanceTo } from './wheel-values.ts';

type Gesture = (rect: Rect, way: number) => Input;

/** The height of a wheel's row. */
const STEP = 32;

const drag = (from: Point, to: Point): Input => ({
  type: 'drag',
  from,
  to,
  holdSeconds: SWIPE_HOLD_SECONDS,
  stops: true,
});
const offCentre = (rect: Rect, dx: number, dy: number): Point => ({
  x: centreOf(rect).x + dx,
  y: centreOf(rect).y + dy,
});

const tapNextRow: Gesture = (rect, way) => ({ type: 'tap', at: offCentre(rect, 0, way * STEP) });
const dragOneRow: Gesture = (rect, way) => drag(centreOf(rect), offCentre(rect, 0, -way * STEP));
const dragSideways: Gesture = (rect, way) => drag(centreOf(rect), offCentre(rect, way * STEP, 0));

/**
 * The next gesture, or nothing when there is no more to try. `values` are what the control read at the start and after each
 * gesture. Numbers say which way to go; other values are searched to one end and then to the other.
 */
export function nextStep(rect: Rect, values: string[], wanted: string): Input | undefined {
  const holdsRows = contains(grown(rect, -1), offCentre(rect, 0, STEP));
  const gestures = holdsRows ? [tapNextRow, dragOneRow] : [dragSideways, dragOneRow];
  const away = (value: string | undefined): number => distanceTo(wanted, value ?? '');
  const firstWay = away(values[0]) < 0 ? -1 : 1;
  let way = firstWay;
  let [gesture, hasMoved, hasTurned] = [0, false, false];
  let passed = new Set([values[0]]);
  for (const [at, now] of values.slice(1).entries()) {
    const before = values[at];
    const isStuck = now === before;
    // Round a wheel without an end, or past a number that it lacks.
    if (!isStuck && (passed.has(now) || away(before) * away(now) < 0)) return undefined;
    hasMoved ||= !isStuck;
    passed.add(now);
    const isWrongWay = Math.abs(away(now)) > Math.abs(away(before));
    if (!isStuck && !isWrongWay) continue;
    const isEnd = isStuck && (hasTurned || !Number.isNaN(away(now)));
    if (hasMoved && (isEnd || hasTurned)) return undefined;
    if (isEnd) [gesture, way, hasTurned] = [gesture + 1, firstWay, false];
    else [way, hasTurned, passed] = [-way, true, new Set([now])];
  }
  return gestures[gesture]?.(rect, way);
}

/** Drags a drawn slider's thumb, which lies as far along it as its value says. */
export function slide(rect: Rect, from: number, to: number): Input {
  const margin = Math.min(rect.height, rect.width / 4) / 2;
  const at = (share: number): Point => ({
    x: Math.round(rect.x + margin + (rect.width - 2 * margin) * share),
    y: centreOf(rect).y,
  });
  return drag(at(from), at(to));
}
