import { doubleTap, drag, press, tap, typeCharacter } from '../model/gestures.ts';
import { accessibilityTree, allNodes } from '../model/tree.ts';
import { centre, type Point } from '../ui/geometry.ts';
import { DRAG_SPEED } from './costs.ts';
import { WdaError } from './errors.ts';
import { type Call, input, numberIn, onScreen, type Route, type Runner } from './route.ts';
import { prepareActions } from './w3c-actions.ts';

export async function type({ phone, stalls }: Runner, text: string): Promise<void> {
  const { typingCps } = phone.latency;
  for (const character of text) {
    if (typingCps) await stalls.sleep(1000 / typingCps);
    typeCharacter(phone, character);
  }
}

function pointIn({ body, phone }: Call): Point {
  // With neither coordinate, WebDriverAgent taps the application itself.
  if (body.x === undefined && body.y === undefined) return centre(phone.window);
  return onScreen(phone, numberIn(body, 'x'), numberIn(body, 'y'));
}

function prepareDrag({ phone, body }: Call, heldSeconds: number, liftsAtSpeed: number): () => void {
  const from = onScreen(phone, numberIn(body, 'fromX'), numberIn(body, 'fromY'));
  const to = onScreen(phone, numberIn(body, 'toX'), numberIn(body, 'toY'));
  return () => drag(phone, from, to, heldSeconds, liftsAtSpeed);
}

function dismissKeyboard({ phone, body }: Call): () => void {
  const names: unknown[] = Array.isArray(body.keyNames) ? body.keyNames : [];
  return () => {
    const keyboard = allNodes(accessibilityTree(phone)).find(({ kind }) => kind === 'Keyboard');
    if (!keyboard) return;
    const key = allNodes(keyboard).findLast(({ name, label }) => names.includes(name) || names.includes(label));
    if (key) tap(phone, centre(key.rect));
    if (phone.entry.focused) throw new WdaError('invalid element state', 'Did not know how to dismiss the keyboard');
  };
}

export const TOUCH_ROUTES: Route[] = [
  input('POST S/wda/tap', (call) => {
    const point = pointIn(call);
    return () => tap(call.phone, point);
  }),
  input('POST S/wda/doubleTap', (call) => {
    const point = pointIn(call);
    return () => doubleTap(call.phone, point);
  }),
  input('POST S/wda/touchAndHold', (call) => {
    const point = pointIn(call);
    const seconds = numberIn(call.body, 'duration');
    return () => press(call.phone, point, seconds);
  }),
  input('POST S/wda/dragfromtoforduration', (call) => prepareDrag(call, numberIn(call.body, 'duration'), DRAG_SPEED)),
  input('POST S/wda/pressAndDragWithVelocity', (call) => {
    const rests = numberIn(call.body, 'holdDuration') > 0;
    return prepareDrag(call, numberIn(call.body, 'pressDuration'), rests ? 0 : numberIn(call.body, 'velocity'));
  }),
  input('POST S/actions', prepareActions),
  input('POST S/wda/keys', (call) => {
    const { value } = call.body;
    if (!Array.isArray(value)) throw new WdaError('unknown error', "'value' must be an array of strings");
    return () => type(call, value.join(''));
  }),
  input('POST S/wda/keyboard/dismiss', dismissKeyboard),
];
