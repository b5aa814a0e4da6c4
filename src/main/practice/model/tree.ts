import type { RecordedNode } from '../types.ts';
import { at, encloses, intersection, isEmpty, type Point, type Rect, rounded } from '../ui/geometry.ts';
import { backToFront, type View } from '../ui/view.ts';
import { compose } from './compose.ts';
import type { Phone } from './phone.ts';

const LONGEST_VALUE = 512;
const TRAITS: Record<string, string> = {
  Button: 'Button',
  Image: 'Image',
  Key: 'KeyboardKey',
  Link: 'Link',
  PickerWheel: 'Adjustable',
  SearchField: 'SearchField',
  Slider: 'Adjustable',
  StaticText: 'StaticText',
  Switch: 'ToggleButton, Button',
};

export interface TreeNode extends RecordedNode {
  /** Absent in a recording, which nothing can act on. */
  view?: View;
  children: TreeNode[];
}

/** Walks from front to back, so that each view is tested against all that lies over it. */
function findVisible(view: View, clip: Rect, covers: Rect[], visible: Set<View>): void {
  const shown = intersection(view.rect, clip);
  if (isEmpty(shown) || covers.some((cover) => encloses(cover, shown))) return;
  visible.add(view);
  for (const child of backToFront(view).toReversed()) findVisible(child, view.clips ? shown : clip, covers, visible);
  if (view.blocks === 'view') covers.push(view.rect);
}

function nodesOf(view: View, visible: Set<View>, origin: Point): TreeNode[] {
  const children = (view.children ?? []).flatMap((child) => nodesOf(child, visible, view.remote ? view.rect : origin));
  const { kind, id, label } = view;
  if (!kind) return children;
  const value = view.value ?? (kind === 'StaticText' ? label : undefined);
  return [
    {
      kind,
      identifier: id,
      name: id ?? (label || undefined),
      label,
      value: value?.slice(0, LONGEST_VALUE),
      placeholder: view.placeholder,
      traits: [view.traits ?? TRAITS[kind], view.disabled && 'NotEnabled'].filter(Boolean).join(', '),
      enabled: !view.disabled,
      visible: visible.has(view),
      rect: rounded({ ...view.rect, x: view.rect.x - origin.x, y: view.rect.y - origin.y }),
      children,
      view,
    },
  ];
}

function filler(rect: Rect, visible: boolean, content: string | TreeNode[]): TreeNode {
  if (typeof content !== 'string') return { kind: 'Other', rect, enabled: true, visible, children: content };
  return { ...filler(rect, visible, []), kind: 'StaticText', name: content, label: content, value: content };
}

function padding({ quirks, window }: Phone): TreeNode[] {
  const nodes = Array.from({ length: quirks.extraNodes }, (_, index) =>
    filler(at(16, window.height + index * 22, 200, 22), false, `Extra row ${index + 1}`),
  );
  if (quirks.extraLevels === 0) return nodes;
  let chain = filler(at(0, window.height - 12, 100, 12), true, 'Deepest text');
  for (let level = 1; level < quirks.extraLevels; level++) chain = filler(window, true, [chain]);
  return [chain, ...nodes];
}

export function accessibilityTree(phone: Phone): TreeNode {
  if (phone.recording) return phone.recording;
  const view = compose(phone);
  const visible = new Set<View>();
  findVisible(view, view.rect, [], visible);
  const [root] = nodesOf(view, visible, { x: 0, y: 0 });
  const window = root?.children[0];
  if (!root || !window) throw new Error('An application always has a window');
  if (phone.quirks.oldSource)
    for (const node of allNodes(root)) Object.assign(node, { traits: undefined, placeholder: undefined });
  window.children = [...padding(phone), ...window.children];
  return root;
}

export function allNodes(root: TreeNode, found: TreeNode[] = []): TreeNode[] {
  found.push(root);
  for (const child of root.children) allNodes(child, found);
  return found;
}
