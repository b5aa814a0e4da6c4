// What Safari and iOS draw around a page. The bar follows recordings; the keyboard, the menu and the dialog are made up.
import type { TreeNode } from '../../../src/main/practice/model/tree.ts';
import { at } from '../../../src/main/practice/ui/geometry.ts';
import { node, SCREEN } from './device.ts';

export const PAGE = at(0, 47, 390, 703);
export const PAGE_OVER_KEYBOARD = at(0, 47, 390, 417);
export const ADDRESS = at(60, 754, 270, 40);
export const ADDRESS_EDITOR = at(24, 420, 342, 40);
const MENU_ROW = 36;

/** One of Safari's own controls, and what a tap on it does. */
export interface Control extends TreeNode {
  press?: () => unknown;
}

const button = (label: string, rect: TreeNode['rect'], press: () => unknown): Control => ({
  ...node('Button', rect, { label }),
  press,
});

export function application(content: TreeNode[], around: TreeNode[], keyboard: TreeNode[]): TreeNode {
  const web = node('WebView', SCREEN, { name: 'WebView', children: content });
  const main = node('Window', SCREEN, { children: [node('ScrollView', SCREEN, { children: [web] }), ...around] });
  return node('Application', SCREEN, { label: 'Safari', children: [main, ...keyboard] });
}

/** Under the keyboard it is still in the tree. */
export function bar(host: string, visible: boolean, on: Record<'address' | 'back', () => unknown>): TreeNode[] {
  const value = host ? `\u200e${host}, secure and validated connection` : undefined;
  const back = { ...button('Back', at(0, 798, 78, 40), on.back), visible };
  return [
    { ...button('Address', ADDRESS, on.address), name: 'URL', value, visible },
    node('Toolbar', at(0, 798, 390, 46), { visible, children: [back] }),
  ];
}

export function addressEditor(value: string): TreeNode {
  return node('TextField', ADDRESS_EDITOR, { name: 'URL', label: 'Address', value: value || undefined });
}

export function keyboard(returnKey: string, on: Record<'done' | 'return', () => unknown>): TreeNode {
  const letters = [...'qwertyuiop'].map((label, n) => node('Key', at(n * 39, 516, 39, 54), { label }));
  const enter = { ...button(returnKey, at(293, 678, 97, 54), on.return), name: 'Return' };
  const accessory = node('Toolbar', at(0, 464, 390, 44), { children: [button('Done', at(326, 464, 56, 44), on.done)] });
  const keys = node('Keyboard', at(0, 508, 390, 336), { children: [...letters, enter] });
  return node('Window', SCREEN, { children: [accessory, keys] });
}

export function menu(options: string[], choose: (index: number) => unknown): TreeNode {
  const rows = options.map((label, n) => {
    const y = PAGE.y + n * MENU_ROW;
    return { ...button(label, at(70, y, 250, MENU_ROW), () => choose(n)), visible: y + MENU_ROW < ADDRESS.y };
  });
  return node('CollectionView', at(70, PAGE.y, 250, Math.min(PAGE.height, rows.length * MENU_ROW)), { children: rows });
}

/** A script's dialog is no Alert, but a centred box with a text view. */
export function dialog(text: string, buttons: string[], answer: (label: string) => unknown): TreeNode {
  const message = node('TextView', at(51, 358, 288, 80), { value: text });
  const row = buttons.map((label, n) => button(label, at(179 + n * 80, 446, 80, 44), () => answer(label)));
  return node('Other', at(35, 342, 320, 160), { children: [message, ...row] });
}
