import { doubleTap, drag, pinch, typeCharacter } from '../model/gestures.ts';
import type { Phone } from '../model/phone.ts';
import { centre, type Point } from '../ui/geometry.ts';
import { elementById, W3C_ELEMENT } from './elements.ts';
import { WdaError } from './errors.ts';
import { type Body, type Call, isRecord, onScreen } from './route.ts';

const WEBDRIVER_KEYS: Map<string, string> = new Map([
  ['\ue003', '\b'],
  ['\ue006', '\n'],
  ['\ue007', '\n'],
  ['\ue00d', ' '],
]);
const DOUBLE_TAP_MS = 300;

interface Stroke {
  from: Point;
  to: Point;
  heldMs: number;
  moved: boolean;
  /** In points a second, as the finger lifts. */
  speed: number;
  /** How long the finger was off the glass beforehand. */
  afterMs: number;
}

function malformed(reason: string): WdaError {
  return new WdaError('unknown error', `Malformed actions: ${reason}`);
}

function itemsOf({ actions }: Body): Body[] {
  if (!Array.isArray(actions) || actions.length === 0 || !actions.every(isRecord)) {
    throw malformed("'actions' must be a list of objects");
  }
  return actions;
}

function destination(call: Call, { origin = 'viewport', x = 0, y = 0 }: Body, finger: Point | undefined): Point {
  const id = isRecord(origin) ? (origin[W3C_ELEMENT] ?? origin.ELEMENT) : origin;
  if (typeof x !== 'number' || typeof y !== 'number' || typeof id !== 'string') throw malformed('bad pointerMove');
  if (id === 'viewport') return onScreen(call.phone, x, y);
  const base = id === 'pointer' ? finger : centre(elementById(call, id).rect);
  if (!base) throw malformed('the pointer has no position yet');
  return { x: base.x + x, y: base.y + y };
}

function speedOf(from: Point, to: Point, ms: number): number {
  return ms > 0 ? (1000 * Math.hypot(to.x - from.x, to.y - from.y)) / ms : 0;
}

function strokesOf(call: Call, source: Body): Stroke[] {
  if (!isRecord(source.parameters) || source.parameters.pointerType !== 'touch') {
    throw malformed("'pointerType' must be 'touch'");
  }
  const strokes: Stroke[] = [];
  let finger: Point | undefined;
  let stroke: Stroke | undefined;
  let liftedMs = 0;
  const touch = (point: Point): Stroke => {
    const started: Stroke = { from: point, to: point, heldMs: 0, moved: false, speed: 0, afterMs: liftedMs };
    strokes.push(started);
    return started;
  };
  for (const item of itemsOf(source)) {
    const duration = typeof item.duration === 'number' ? item.duration : 0;
    if (item.type === 'pointerMove') {
      finger = destination(call, item, finger);
      // The first move already touches the screen.
      if (strokes.length === 0) stroke = touch(finger);
      else if (stroke) Object.assign(stroke, { to: finger, moved: true, speed: speedOf(stroke.to, finger, duration) });
    } else if (item.type === 'pointerDown') {
      if (!finger) throw malformed('pointerDown must follow a pointerMove');
      stroke ??= touch(finger);
    } else if (item.type === 'pointerUp') {
      stroke = undefined;
      liftedMs = 0;
    } else if (item.type !== 'pause') throw malformed(`unknown item type '${item.type}'`);
    else if (!stroke) liftedMs += duration;
    // A pause after a move makes no touch samples, so the list still flings.
    else if (!stroke.moved) stroke.heldMs += duration;
  }
  return strokes;
}

function isDoubleTap([first, second, ...rest]: Stroke[]): boolean {
  if (!first || !second || rest.length > 0 || first.moved || second.moved) return false;
  const samePlace = first.from.x === second.from.x && first.from.y === second.from.y;
  return samePlace && first.heldMs + second.afterMs <= DOUBLE_TAP_MS;
}

function perform(phone: Phone, strokes: Stroke[]): void {
  if (strokes[0] && isDoubleTap(strokes)) doubleTap(phone, strokes[0].from);
  else for (const { from, to, heldMs, speed } of strokes) drag(phone, from, to, heldMs / 1000, speed);
}

export function prepareActions(call: Call): () => void {
  const fingers: Stroke[][] = [];
  const keys: string[] = [];
  for (const source of itemsOf(call.body)) {
    if (typeof source.id !== 'string') throw malformed("each source needs an 'id'");
    if (source.type === 'pointer') fingers.push(strokesOf(call, source));
    else if (source.type !== 'key') throw malformed(`unknown source type '${source.type}'`);
    else for (const { type, value } of itemsOf(source)) if (type === 'keyDown') keys.push(String(value));
  }
  return () => {
    const [one, other] = fingers.map(([stroke]) => stroke);
    if (one && other) pinch(call.phone, one, other);
    if (fingers.length === 1) perform(call.phone, fingers.flat());
    for (const key of keys) typeCharacter(call.phone, WEBDRIVER_KEYS.get(key) ?? key);
  };
}
