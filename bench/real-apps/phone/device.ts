import type { TreeNode } from '../../../src/main/practice/model/tree.ts';
import type { Point, Rect } from '../../../src/main/practice/ui/geometry.ts';

/** All that WDA can be asked about one moment. It is plain data, so that it can be saved. */
export interface View {
  root: TreeNode;
  focus?: Rect;
  alert?: { text: string; buttons: string[] };
}

export type Touch =
  | { type: 'tap'; at: Point }
  | { type: 'drag'; from: Point; to: Point }
  | { type: 'keys'; text: string }
  | { type: 'clear' }
  | { type: 'url'; url: string };

/** What stands behind the WDA server: a browser, or what one showed earlier. */
export interface Device {
  view(): Promise<View>;
  screenshot(): Promise<Buffer>;
  act(touch: Touch): Promise<void>;
}

export const SAFARI = 'com.apple.mobilesafari';
export const SCREEN: Rect = { x: 0, y: 0, width: 390, height: 844 };
export const SCALE = 2;

export function node(kind: string, rect: Rect, more: Partial<TreeNode> = {}): TreeNode {
  return { kind, rect, name: more.label, enabled: true, visible: true, children: [], ...more };
}
