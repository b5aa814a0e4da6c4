import { centreOf } from '../../preload/contract/geometry.ts';
import { closest, type UiNode } from './node.ts';
import type { Screen } from './screen.ts';

/** An accessory bar, and the suggestions under it. */
const ACCESSORY_BAR_REACH = 80;

/** A Done in the navigation bar, or a form's wide one, would save the form. */
export function belongsToKeyboard(button: UiNode, { keyboard, size }: Screen): boolean {
  if (!keyboard) return false;
  if (closest(button, ({ kind }) => kind === 'Keyboard')) return keyboard.returnKey !== undefined;
  if (closest(button, ({ kind }) => kind === 'Toolbar')) return true;
  const isOnAccessoryBar = centreOf(button.rect).y >= keyboard.area.y - ACCESSORY_BAR_REACH;
  return (
    isOnAccessoryBar &&
    button.rect.width <= size.width / 3 &&
    !closest(button, (node) => node.kind === 'WebView' || node.kind === 'Cell')
  );
}
