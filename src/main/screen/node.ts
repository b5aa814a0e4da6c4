import type { Rect } from '../../preload/contract/geometry.ts';

export interface NodeText {
  /** The element type without its `XCUIElementType` prefix. */
  kind: string;
  label?: string;
  identifier?: string;
  value?: string;
}

export interface UiNode extends NodeText {
  placeholder?: string;
  traits?: string;
  /** In screen points. */
  rect: Rect;
  /** What the phone gave, where that was measured from a sheet's corner. The phone knows the element by this. */
  reportedRect?: Rect;
  /** Where it may be instead, when the tree does not tell what its frame is measured from. */
  otherRect?: Rect;
  enabled?: boolean;
  visible?: boolean;
  attributes: Record<string, string>;
  /** Position in tree order. The node's descendants are the positions up to `last`. */
  order: number;
  last: number;
  depth: number;
  parent?: UiNode;
  children: UiNode[];
}

export interface PageSource {
  root: UiNode;
  /** In tree order. */
  nodes: UiNode[];
  depth: number;
  bundleId?: string;
  /** Each node's `visible` was worked out from frames, and is not the phone's word. */
  isVisibilityInferred?: boolean;
}

const FIELDS = new Set(['TextField', 'SecureTextField', 'SearchField', 'TextView']);
const ADJUSTABLES = new Set(['Switch', 'Toggle', 'Slider', 'Stepper', 'PickerWheel']);
const PRESSABLES = new Set(['Button', 'Link', 'Cell', 'Icon', 'Key', 'MenuItem', 'Tab', 'CheckBox', 'RadioButton']);
const SCROLLERS = new Set(['ScrollView', 'Table', 'CollectionView', 'WebView']);
const BARS = new Set(['NavigationBar', 'TabBar', 'Toolbar']);

export const withoutPrefix = (kind: string): string => kind.replace(/^XCUIElementType/, '');
export const isField = (node: NodeText): boolean => FIELDS.has(node.kind);
export const isSwitch = (node: NodeText): boolean => node.kind === 'Switch' || node.kind === 'Toggle';
export const holdsValue = (node: NodeText): boolean => FIELDS.has(node.kind) || ADJUSTABLES.has(node.kind);
export const isScroller = (node: NodeText): boolean => SCROLLERS.has(node.kind);
export const isBar = (node: NodeText): boolean => BARS.has(node.kind);

export const reportedRectOf = (node: UiNode): Rect => node.reportedRect ?? node.rect;

/** How an input names an element. The gate judges `rect`, and the driver finds it by `reportedRect` if it has one. */
export function placeOf({ kind, rect, reportedRect }: UiNode): Pick<UiNode, 'kind' | 'rect' | 'reportedRect'> {
  return { kind, rect, ...(reportedRect && { reportedRect }) };
}

/** A wheel or slider that a toolkit draws by itself. Only its trait tells. */
export function isDrawnAdjustable(node: UiNode): boolean {
  return !holdsValue(node) && node.value !== undefined && (node.traits?.includes('Adjustable') ?? false);
}

export function isControl(node: NodeText & { traits?: string }): boolean {
  return holdsValue(node) || PRESSABLES.has(node.kind) || (node.traits?.includes('Button') ?? false);
}

export const descendantsOf = (node: UiNode, { nodes }: PageSource): UiNode[] =>
  nodes.slice(node.order + 1, node.last + 1);

export function isWithin(node: UiNode, ancestor: UiNode): boolean {
  return node.order >= ancestor.order && node.order <= ancestor.last;
}

/** The node itself, or its nearest ancestor, that passes the test. */
export function closest(node: UiNode | undefined, test: (node: UiNode) => boolean): UiNode | undefined {
  let current = node;
  while (current && !test(current)) current = current.parent;
  return current;
}

export function withAncestors(nodes: Iterable<UiNode>): Set<UiNode> {
  const all = new Set(nodes);
  for (const { parent } of all) if (parent) all.add(parent);
  return all;
}

export function isAlertOrSheet({ kind }: UiNode): boolean {
  return kind === 'Alert' || kind === 'Sheet';
}

/** A tree that reaches the depth at which the phone was told to stop may lack what lies deeper. */
export function mayBeCutOff({ depth }: PageSource, depthLimit: number): boolean {
  return depth + 1 >= depthLimit;
}
