// How long WebDriverAgent takes over an input.
import type { Latency, ReceivedRequest } from '../types.ts';
import { type Body, isRecord, type Runner } from './route.ts';

/** In points a second. XCTest does not say what its own is. */
export const DRAG_SPEED = 500;

/** The costs of a real iPhone. docs/benchmarks.md says which were published and which are assumed. */
export const REAL_COSTS: Latency = {
  snapshotMs: 138,
  readMs: 32,
  visibilityMs: 780,
  inputMs: 332,
  idleMs: 590,
  screenshotMs: 150,
  animationMs: 400,
  streamLagMs: 55,
  typingCps: 60,
  timesGestures: true,
};

/** These measure the app's frame first, which takes a second snapshot. */
const BY_COORDINATE = /^\/wda\/(tap|doubleTap|touchAndHold|dragfromtoforduration|pressAndDragWithVelocity)\/?$/i;
const W3C_ACTIONS = /^\/actions\/?$/i;
const KEYS = /^\/wda\/keys\/?$/i;

/** The time until the input acts. Typing takes its own, key by key. */
export function inputMs({ path, body }: ReceivedRequest, latency: Latency): number {
  if (!latency.timesGestures) return latency.inputMs;
  if (KEYS.test(path)) return 0;
  if (W3C_ACTIONS.test(path)) return latency.inputMs + actionsMs(body);
  return latency.inputMs + (BY_COORDINATE.test(path) ? (latency.snapshotMs ?? 0) + gestureMs(body) : 0);
}

/** After any input but keys, WebDriverAgent waits for the app to go idle, for as long as its settings allow. */
export function idleMs({ path }: ReceivedRequest, { phone, sessions: { settings } }: Runner): number {
  if (!phone.latency.idleMs || KEYS.test(path)) return 0;
  const mostSeconds = W3C_ACTIONS.test(path) ? settings.animationCoolOffTimeout : settings.waitForIdleTimeout;
  return Math.min(mostSeconds * 1000, Math.max(phone.latency.idleMs, phone.animationLeftMs));
}

function gestureMs(body: Body): number {
  const given = (key: string): number => Number(body[key]) || 0;
  const distance = Math.hypot(given('toX') - given('fromX'), given('toY') - given('fromY'));
  const heldSeconds = given('duration') + given('pressDuration') + given('holdDuration');
  return 1000 * (heldSeconds + distance / (given('velocity') || DRAG_SPEED));
}

function actionsMs(body: Body): number {
  const itemsOf = ({ actions }: Body): Body[] => (Array.isArray(actions) ? actions.filter(isRecord) : []);
  const lengthOf = (source: Body): number => itemsOf(source).reduce((ms, item) => ms + (Number(item.duration) || 0), 0);
  return Math.max(0, ...itemsOf(body).map(lengthOf));
}
