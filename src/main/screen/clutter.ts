import { centreOf, contains } from '../../preload/contract/geometry.ts';
import { closest, isControl, isScroller, type UiNode } from './node.ts';

const PERCENTAGE = /^[\p{Cf}\s]*(\p{Nd}+\s*[%٪]|%\s*\p{Nd}+)[\p{Cf}\s]*$/u;
const SECOND_PART = /[,،，、\p{Nd}]/u;
/** It points left where the language is written from right to left. */
const CHEVRON = /^chevron(\.(right|forward|left|backward))?$/;
const SCROLL_BAR_THICKNESS = 44;

/** Parts of the system's own furniture, which tell an agent nothing. */
export function isClutter(node: UiNode): boolean {
  return node.kind === 'StatusBar' || node.kind === 'Keyboard' || isScrollBar(node) || isChevron(node);
}

/** The globe and the microphone sit in the keyboard's window but outside its node. */
export function isKeyboardExtra(node: UiNode, keyboard: { node: UiNode; area: UiNode['rect'] }): boolean {
  if (node.children.length > 0 && !isControl(node)) return false;
  const window = closest(keyboard.node, (ancestor) => ancestor.kind === 'Window');
  return (
    window !== undefined &&
    window !== window.parent?.children[0] &&
    node.order > window.order &&
    node.order <= window.last &&
    contains(keyboard.area, centreOf(node.rect))
  );
}

/** Known by shape and place, since its label is in the phone's language: "Vertical scroll bar, 2 pages". */
function isScrollBar({ kind, label, value, rect, parent }: UiNode): boolean {
  if (kind === 'ScrollBar') return true;
  if (kind !== 'Other' || !parent || !value || value.length > 12 || !PERCENTAGE.test(value)) return false;
  const upright = rect.height > rect.width;
  const [start, thickness, outerStart, outerSize] = upright
    ? [rect.x, rect.width, parent.rect.x, parent.rect.width]
    : [rect.y, rect.height, parent.rect.y, parent.rect.height];
  // A progress bar has a percentage too, but its name has no second part.
  if (thickness > SCROLL_BAR_THICKNESS || (label && !upright && !SECOND_PART.test(label))) return false;
  if (isScroller(parent) || parent.kind === 'TextView') return true;
  const gap = Math.min(start - outerStart, outerStart + outerSize - start - thickness);
  return outerSize > 3 * SCROLL_BAR_THICKNESS && gap <= 8 && thickness >= 20;
}

/** Outside a row, a button with a chevron is a real control, such as "next month". */
export function isChevron(node: UiNode): boolean {
  if (node.kind === 'DisclosureIndicator') return true;
  const name = node.identifier ?? node.label ?? '';
  if (!CHEVRON.test(name)) return false;
  const holder = closest(node.parent, isControl);
  const inRow = holder !== undefined && (holder.kind === 'Cell' || holder.label !== undefined);
  if (node.kind === 'Image') return holder ? inRow : !/left|backward/.test(name);
  return name === 'chevron' ? inRow || node.enabled === false : inRow && node.enabled === false;
}
