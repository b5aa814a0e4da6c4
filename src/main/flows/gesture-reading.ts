import { contains, type Point, sameRect } from '../../preload/contract/geometry.ts';
import type { Gesture } from '../../preload/contract/payloads.ts';
import { HOME_SCREEN } from '../driver/input.ts';
import { SECRET } from '../policy/typed-secrets.ts';
import { picturesMatter } from '../screen/drawn-content.ts';
import { rowAt } from '../screen/hit-test.ts';
import { contentChanged } from '../screen/identity.ts';
import { isKeypadDelete, keypadOf } from '../screen/keypad.ts';
import { locatorsFor } from '../screen/locators.ts';
import { closest, isAlertOrSheet, isField, isScroller, isSwitch, type UiNode } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import type { Screen } from '../screen/screen.ts';
import { scrollsSideways } from '../screen/scrollers.ts';
import type { Selector } from '../screen/selector.ts';
import type { Scene } from '../session/output/snapshots.ts';
import type { Demonstration } from '../session/owner/owner-view.ts';
import { freeName } from './inputs.ts';

/** One step, as a gesture alone suggests it. The recorder joins neighbours. */
export interface SeenStep {
  tool: string;
  args: Record<string, unknown> & { selector?: Selector; text?: string };
  /** The name under the icon that it opened. */
  appName?: string;
  /** What the field held after these keys, if one step could type all of that. */
  holds?: string;
  /** It only put the caret in a field, which typing there does by itself. */
  focuses?: boolean;
  /** It only led to or through Home, which opening an app does not need. */
  viaHome?: boolean;
}

/** No step where the gesture changed nothing; `notice` is what the person should know. */
export interface GestureReading {
  step?: SeenStep;
  notice?: string;
}

const BACK_EDGE = 20;
const UNSEEN = 'That was not recorded: agents may not see this screen, so a flow could not act on it.';

/** Says what a gesture meant, in terms that hold on another phone. A secret's value is never part of the answer. */
export function readGesture(gesture: Gesture, { input, before, after }: Demonstration): GestureReading {
  if (gesture.type === 'home') return { step: { tool: 'press', args: { name: 'home' }, viaHome: true } };
  if (!before || !after) return { notice: UNSEEN };
  if (gesture.type === 'keys') return typed(gesture.text, before, after);
  if (!contentChanged(before.raw, after.raw) && !picturesMatter(after.raw)) return {};
  if (gesture.type === 'swipe') return { step: swiped(gesture.from, gesture.to, before.view, after.view) };
  // The step names the button as an agent would see it.
  const pressed = input.type === 'alert' ? input.button : alertButtonAt(gesture.at, before.raw);
  const button = before.view.alert?.buttons[before.raw.alert?.buttons.indexOf(pressed ?? '') ?? -1];
  return button ? { step: alertStep(button) } : tapped(gesture.at, gesture.holdSeconds, before, after);
}

function alertButtonAt(at: Point, { shown }: Screen): string | undefined {
  const inAlert = (node: UiNode): boolean => Boolean(closest(node, isAlertOrSheet));
  return [...shown].find((node) => node.kind === 'Button' && contains(node.rect, at) && inAlert(node))?.label;
}

/** A permission is asked for once, so the next run may not see this alert. */
export function alertStep(button: string): SeenStep {
  return { tool: 'alert', args: { button, if_present: true } };
}

export function secretStep(ref: string, screen: Screen | undefined): SeenStep {
  const field = screen && focusedIn(screen);
  return { tool: 'type_secret', args: { selector: field && selectorFor(field, screen), secret_ref: ref } };
}

const focusedIn = (screen: Screen): Row | undefined => screen.rows.find((row) => row.focused);

function selectorFor(row: Row, screen: Screen): Selector | undefined {
  return locatorsFor(row, screen).find(({ matches }) => matches === 1)?.selector;
}

function tapped(at: Point, holdSeconds: number | undefined, before: Scene, after: Scene): GestureReading {
  const { view } = before;
  if (view.keyboard && contains(view.keyboard.area, at)) return tappedKey(at, before, after);
  const row = rowAt(view, at);
  const { app } = after.view;
  if (view.app === HOME_SCREEN && row?.kind === 'Icon' && app && app !== HOME_SCREEN) {
    return { step: { tool: 'launch_app', args: { app }, appName: row.label } };
  }
  // A calculator's keys look the same, but a PIN must never end up in a file.
  if (row && (keypadOf(view)?.includes(row) || isKeypadDelete(row, view))) return secretTyped('pin', view);

  const selector = row && selectorFor(row, view);
  const hold = holdSeconds && Math.round(holdSeconds * 10) / 10;
  if (!row || !selector) return { step: { tool: 'tap', args: { ...at, hold_s: hold } } };
  const set = hold ? undefined : valueSet(row, selector, after.view);
  const focuses = !hold && isField(row) && focusedIn(after.view) !== undefined;
  return { step: set ?? { tool: 'tap_element', args: { selector, hold_s: hold }, focuses } };
}

/** Setting a value lands right whatever the control held before, which a tap or a drag does not. */
function valueSet(row: Row, selector: Selector, after: Screen): SeenStep | undefined {
  if (!isSwitch(row) && row.kind !== 'Slider' && row.kind !== 'PickerWheel') return undefined;
  const now = after.rows.find((other) => other.kind === row.kind && sameRect(other.rect, row.rect))?.value;
  if (!now || now === row.value) return undefined;
  return { tool: 'set_value', args: { selector, value: isSwitch(row) ? (now === '1' ? 'on' : 'off') : now } };
}

/** A key's label depends on language and layout, so what it typed is read from the field. */
function tappedKey(at: Point, before: Scene, after: Scene): GestureReading {
  const returnKey = before.raw.keyboard?.returnKey;
  if (returnKey && contains(returnKey.rect, at)) return typed('\n', before, after);
  if (!after.view.keyboard) return { step: { tool: 'press', args: { name: 'hide_keyboard' } } };
  const [old, fresh] = [charactersIn(before.raw), charactersIn(after.raw)];
  const differsAt = old.findIndex((character, place) => character !== fresh[place]);
  const kept = differsAt < 0 ? old.length : differsAt;
  const text = '\b'.repeat(old.length - kept) + fresh.slice(kept).join('');
  return text ? typed(text, before, after) : {};
}

/** A secure field has no value, but its dots still show that a key typed something. */
function charactersIn(screen: Screen): string[] {
  const field = focusedIn(screen);
  return [...((field?.secure ? field.anchor.value : field?.value) ?? '')];
}

function typed(text: string, before: Scene, after: Scene): GestureReading {
  const { view: screen } = before;
  if (text === '\n') return { step: { tool: 'press', args: { name: 'return' } } };
  const field = focusedIn(screen);
  if (!field)
    return { notice: 'That typing was not recorded: the tree shows no focused field, so it may be a password.' };
  if (field.secure || field.revealsPassword || field.value === SECRET) {
    return secretTyped(freeName(field.identifier ?? field.label ?? field.placeholder ?? 'password', []), screen);
  }
  // The field may still hold this text on the next run.
  const args = { selector: selectorFor(field, screen), text, clear: !field.value || undefined };
  return { step: { tool: 'type', args, holds: wholeText(before.raw, after.raw) } };
}

/** Typing a line break would press Return, and the focus may have moved on by itself. */
function wholeText(before: Screen, after: Screen): string | undefined {
  const [was, field] = [focusedIn(before), focusedIn(after)];
  if (!was || !field || field.secure || field.valueCut || field.value?.includes('\n')) return undefined;
  const isSame = field.kind === was.kind && field.identifier === was.identifier && field.rect.x === was.rect.x;
  return isSame ? (field.value ?? '') : undefined;
}

function secretTyped(ref: string, screen: Screen): GestureReading {
  const notice = `What you typed was not kept. The step uses the secret “${ref}”: store it in Settings, or edit the step.`;
  return { step: secretStep(ref, screen), notice };
}

function swiped(from: Point, to: Point, before: Screen, after: Screen): SeenStep {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const sideways = Math.abs(across) > Math.abs(down);
  if (sideways && across > 0 && from.x <= BACK_EDGE) return { tool: 'press', args: { name: 'back' } };
  const row = rowAt(before, from);
  const selector = row && selectorFor(row, before);
  const set = row && selector && valueSet(row, selector, after);
  if (set) return set;

  const viaHome = before.app === HOME_SCREEN;
  const scrolls = [...before.shown].some(
    (node) => isScroller(node) && contains(node.rect, from) && scrollsSideways(node, before) === sideways,
  );
  if (scrolls || (viaHome && sideways)) {
    const direction = sideways ? (across < 0 ? 'right' : 'left') : down < 0 ? 'down' : 'up';
    const inStrip = sideways && row && closest(row.anchor, isScroller);
    return { tool: 'scroll', args: { direction, selector: inStrip ? selector : undefined }, viaHome };
  }
  if (sideways && selector) return { tool: 'swipe', args: { selector, direction: across < 0 ? 'left' : 'right' } };
  return { tool: 'swipe', args: { from_x: from.x, from_y: from.y, to_x: to.x, to_y: to.y } };
}
