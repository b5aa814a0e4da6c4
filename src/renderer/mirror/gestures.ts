import type { Point, Size } from '../../preload/contract/geometry.ts';
import type { Gesture } from '../../preload/contract/payloads.ts';

const TAP_SLOP = 10;
const LONG_PRESS_MS = 500;
/** A drag from nearer the edge goes Back or opens Control Centre. */
const EDGE = 44;
const SHORTEST_SCROLL = 60;

function clamp(value: number, low: number, high: number): number {
  return Math.round(Math.max(low, Math.min(high, value)));
}

/** From the window's pixels to the phone's points. */
export function pointOf(event: { clientX: number; clientY: number; currentTarget: Element }, size: Size): Point {
  const box = event.currentTarget.getBoundingClientRect();
  return {
    x: clamp(((event.clientX - box.x) / box.width) * size.width, 0, size.width - 1),
    y: clamp(((event.clientY - box.y) / box.height) * size.height, 0, size.height - 1),
  };
}

export function strokeGesture(from: Point, to: Point, heldMs: number): Gesture {
  if (Math.hypot(to.x - from.x, to.y - from.y) > TAP_SLOP) return { type: 'swipe', from, to };
  if (heldMs < LONG_PRESS_MS) return { type: 'tap', at: from };
  return { type: 'tap', at: from, holdSeconds: Math.min(10, heldMs / 1000) };
}

/** Always long enough not to be a tap, and never sideways: that would delete a row on a stray trackpad flick. */
export function scrollGesture(at: Point, distance: number, size: Size): Gesture {
  const length = Math.sign(distance) * clamp(Math.abs(distance), SHORTEST_SCROLL, size.height / 2);
  const x = clamp(at.x, EDGE, size.width - EDGE);
  const y = clamp(at.y, EDGE + Math.max(0, length), size.height - EDGE + Math.min(0, length));
  return { type: 'swipe', from: { x, y }, to: { x, y: y - length } };
}
