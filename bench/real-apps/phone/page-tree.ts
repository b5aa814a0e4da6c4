// Chromium's accessibility tree, in the shape that Safari gives a page. A checkbox as a Switch and a <select> as a Button are guesses.
import type { CDPSession } from '@playwright/test';
import type { TreeNode } from '../../../src/main/practice/model/tree.ts';
import {
  at,
  centre,
  intersection,
  isEmpty,
  type Point,
  type Rect,
  rounded,
} from '../../../src/main/practice/ui/geometry.ts';
import { node } from './device.ts';

const LONGEST_VALUE = 512;
const KINDS: Record<string, string> = {
  link: 'Link',
  button: 'Button',
  tab: 'Button',
  DisclosureTriangle: 'Button',
  combobox: 'Button',
  checkbox: 'Switch',
  switch: 'Switch',
  radio: 'Switch',
  menuitem: 'MenuItem',
  option: 'MenuItem',
  image: 'Image',
  StaticText: 'StaticText',
};
/** Safari says these roles after an element's name. */
const SPOKEN_ROLES: Record<string, string> = {
  banner: 'banner',
  navigation: 'navigation',
  main: 'main',
  form: 'form',
  search: 'search',
  region: 'region',
  complementary: 'complementary',
  contentinfo: 'content information',
  dialog: 'web dialog',
  alertdialog: 'web alert dialog',
};
const UNSPOKEN = new Set(['InlineTextBox', 'LineBreak', 'ListMarker', 'MenuListPopup']);

const readAccessibility = (cdp: CDPSession, frameId?: string) => cdp.send('Accessibility.getFullAXTree', { frameId });
type AxNode = Awaited<ReturnType<typeof readAccessibility>>['nodes'][number];

interface DomNode {
  tag: string;
  attributes: Map<string, string>;
  parent?: DomNode;
  /** On the phone's screen. */
  rect?: Rect;
  /** Of the document inside an iframe. */
  frameId?: string;
}

export interface PageTree {
  root: TreeNode;
  focus?: Rect;
  /** Chromium's id for the element behind each node. */
  ids: Map<TreeNode, number>;
}

async function readDom(cdp: CDPSession, frame: Rect) {
  const { documents, strings } = await cdp.send('DOMSnapshot.captureSnapshot', { computedStyles: [] });
  const byId = new Map<number, DomNode>();

  /** Gives the point of the screen at which the document starts. */
  function read(which: number, corner: Point, owner?: DomNode): Point {
    const { nodes, layout, scrollOffsetX = 0, scrollOffsetY = 0 } = documents[which]!;
    const origin = { x: corner.x - scrollOffsetX, y: corner.y - scrollOffsetY };
    const all: DomNode[] = [];
    for (const [index, name] of nodes.nodeName!.entries()) {
      const words = nodes.attributes![index]!.map((word) => strings[word] ?? '');
      const attributes = new Map(words.flatMap((word, n) => (n % 2 ? [] : [[word, words[n + 1]!] as const])));
      all.push({ tag: strings[name]!, attributes, parent: all[nodes.parentIndex![index]!] ?? owner });
      byId.set(nodes.backendNodeId![index]!, all[index]!);
    }
    for (const [box, index] of layout.nodeIndex.entries()) {
      const [x = 0, y = 0, width = 0, height = 0] = layout.bounds[box]!;
      all[index]!.rect ??= rounded(at(x + origin.x, y + origin.y, width, height));
    }
    for (const [n, index] of nodes.contentDocumentIndex!.index.entries()) {
      const [iframe, inner] = [all[index]!, nodes.contentDocumentIndex!.value[n]!];
      iframe.frameId = strings[documents[inner]!.frameId];
      if (iframe.rect) read(inner, iframe.rect, iframe);
    }
    return origin;
  }

  return { byId, origin: read(0, frame) };
}

const isWithin = (inner: DomNode | undefined, outer: DomNode | undefined): boolean =>
  inner !== undefined && (inner === outer || isWithin(inner.parent, outer));

const propertyOf = (ax: AxNode, name: string): unknown =>
  ax.properties?.find((each) => each.name === name)?.value.value;

function kindOf(ax: AxNode, { tag, attributes }: DomNode): string {
  if (tag === 'TEXTAREA') return 'TextView';
  if (tag !== 'INPUT' || !propertyOf(ax, 'editable')) return KINDS[ax.role?.value] ?? 'Other';
  return { password: 'SecureTextField', search: 'SearchField' }[attributes.get('type') ?? ''] ?? 'TextField';
}

function textsOf(ax: AxNode, kind: string, { attributes }: DomNode): Partial<TreeNode> {
  const name = String(ax.name?.value ?? '').trim();
  const label = [name, SPOKEN_ROLES[ax.role?.value]].filter(Boolean).join(', ') || undefined;
  if (kind === 'StaticText') return { label, value: label };
  if (kind === 'Switch') return { label, value: propertyOf(ax, 'checked') === 'true' ? '1' : '0' };
  if (ax.role?.value === 'heading') return { label, value: String(propertyOf(ax, 'level')) };
  const placeholder = attributes.get('placeholder') || undefined;
  return { label, placeholder, value: String(ax.value?.value ?? '').slice(0, LONGEST_VALUE) || placeholder };
}

/** `frame` is where the page shows on the screen. A node is visible if a touch in its middle would reach it. */
export async function readPage(cdp: CDPSession, frame: Rect): Promise<PageTree> {
  const [{ nodes }, dom] = await Promise.all([readAccessibility(cdp), readDom(cdp, frame)]);
  const byId = new Map(nodes.map((ax) => [ax.nodeId, ax]));
  const ids = new Map<TreeNode, number>();
  let focus: Rect | undefined;

  async function isReached(element: DomNode, rect: Rect): Promise<boolean> {
    const shown = intersection(rect, frame);
    if (isEmpty(shown)) return false;
    const { x, y } = centre(shown);
    const spot = { x: Math.floor(x - dom.origin.x), y: Math.floor(y - dom.origin.y) };
    const hit = await cdp.send('DOM.getNodeForLocation', spot).catch(() => undefined);
    const touched = hit && dom.byId.get(hit.backendNodeId);
    // A styled checkbox lies under its own label.
    const isOwnLabel = touched?.tag === 'LABEL' && touched.parent === element.parent;
    return isOwnLabel || isWithin(touched, element.tag === '#text' ? element.parent : element);
  }

  async function childrenOf(ax: AxNode): Promise<TreeNode[]> {
    return (await Promise.all((ax.childIds ?? []).flatMap((id) => byId.get(id) ?? []).map(convert))).flat();
  }

  async function convert(ax: AxNode): Promise<TreeNode[]> {
    if (UNSPOKEN.has(ax.role?.value)) return [];
    const element = dom.byId.get(ax.backendDOMNodeId ?? 0);
    if (ax.ignored || !element?.rect) return childrenOf(ax);
    const { rect, tag, frameId } = element;
    if (frameId) {
      const inner = (await readAccessibility(cdp, frameId)).nodes;
      for (const each of inner) byId.set(each.nodeId, each);
      return childrenOf(inner[0]!);
    }
    const kind = kindOf(ax, element);
    const texts = textsOf(ax, kind, element);
    const isLeaf = ['INPUT', 'TEXTAREA', 'SELECT', 'BUTTON', '#text'].includes(tag);
    const children = isLeaf ? [] : await childrenOf(ax);
    const saysNothing = !texts.label && ['Other', 'StaticText', 'Image'].includes(kind);
    if (saysNothing && children.length < 2) return children;
    if (propertyOf(ax, 'focused') && propertyOf(ax, 'editable')) focus = rect;
    const visible = children.some((child) => child.visible) || (await isReached(element, rect));
    const made = node(kind, rect, { ...texts, children, visible, enabled: !propertyOf(ax, 'disabled') });
    ids.set(made, ax.backendDOMNodeId!);
    return [made];
  }

  const document = nodes[0]!;
  const children = await childrenOf(document);
  return { root: node('Other', frame, { label: document.name?.value || undefined, children }), focus, ids };
}
