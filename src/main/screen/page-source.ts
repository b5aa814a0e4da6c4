import { SaxesParser } from 'saxes';
import { messageOf, Refusal } from '../refusal.ts';
import { type PageSource, type UiNode, withoutPrefix } from './node.ts';

export const SOURCE_LIMITS = { bytes: 32 * 1024 * 1024, nodes: 50_000, levels: 500 };

/** Reads WDA's XML or JSON, bare or in its reply envelope, and Appium's wrapped XML. */
export function parsePageSource(text: string): PageSource {
  if (Buffer.byteLength(text) > SOURCE_LIMITS.bytes) throw tooLarge('32 MiB');
  const source = text.trim();
  const tree = new TreeBuilder();
  try {
    if (source.startsWith('<')) readXml(source, tree);
    else if (source.startsWith('{')) readJson(JSON.parse(source), tree);
    else throw new Error(source ? 'it is neither XML nor JSON' : 'it is empty');
    return tree.finish();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    // A parser's own message may quote the source, which has not been redacted.
    const cause = error instanceof SyntaxError ? 'its JSON is malformed' : messageOf(error).replace(/: [^:]*: .*/s, '');
    throw new Refusal('device_error', `The page source cannot be read: ${cause}`, 'Capture the screen again.');
  }
}

function tooLarge(limit: string): Refusal {
  return new Refusal('too_large', `The page source is past the limit of ${limit}.`, 'Use a screenshot or OCR here.');
}

type NodeFacts = Omit<UiNode, 'order' | 'last' | 'depth' | 'parent' | 'children'>;

class TreeBuilder {
  private readonly nodes: UiNode[] = [];
  private current: UiNode | undefined;
  private depth = 0;

  open(facts: NodeFacts): void {
    const parent = this.current;
    const depth = parent ? parent.depth + 1 : 0;
    const order = this.nodes.length;
    if (order >= SOURCE_LIMITS.nodes) throw tooLarge('50,000 nodes');
    if (depth >= SOURCE_LIMITS.levels) throw tooLarge('500 levels');
    if (order > 0 && !parent) throw new Error('it has more than one root element');
    this.current = Object.assign(facts, { order, last: order, depth, parent, children: [] });
    parent?.children.push(this.current);
    this.nodes.push(this.current);
    this.depth = Math.max(this.depth, depth);
  }

  close(): void {
    if (this.current) this.current.last = this.nodes.length - 1;
    this.current = this.current?.parent;
  }

  finish(): PageSource {
    const [root] = this.nodes;
    if (!root) throw new Error('it holds no elements');
    return { root, nodes: this.nodes, depth: this.depth, bundleId: root.attributes.bundleId || undefined };
  }
}

function readXml(source: string, tree: TreeBuilder): void {
  const parser = new SaxesParser();
  parser.on('doctype', () => {
    throw new Error('a DTD is not allowed');
  });
  parser.on('opentag', ({ name, attributes }) => {
    if (name === 'AppiumAUT') return;
    if (!name.startsWith('XCUIElementType')) throw new Error('it is not the XML of an iOS screen');
    tree.open(factsOf(name, attributes, attributes));
  });
  parser.on('closetag', ({ name }) => name !== 'AppiumAUT' && tree.close());
  parser.write(source).close();
}

function readJson(json: unknown, tree: TreeBuilder): void {
  const root = isObject(json) && !('type' in json) ? json.value : json;
  if (typeof root === 'string') readXml(root.trim(), tree);
  else readJsonNode(root, tree);
}

function readJsonNode(node: unknown, tree: TreeBuilder): void {
  if (!isObject(node) || typeof node.type !== 'string') throw new Error('an element has no type');
  const attributes = primitivesOf(node);
  const { isEnabled: enabled, isVisible: visible } = attributes;
  tree.open(factsOf(node.type, { ...attributes, ...primitivesOf(node.rect), enabled, visible }, attributes));
  if (Array.isArray(node.children)) for (const child of node.children) readJsonNode(child, tree);
  tree.close();
}

function factsOf(type: string, raw: Record<string, string | undefined>, attributes: Record<string, string>): NodeFacts {
  const kind = withoutPrefix(type);
  return {
    // The kind is printed unquoted, so it may hold nothing but a name.
    kind: /^[A-Za-z]{1,40}$/.test(kind) ? kind : 'Other',
    label: raw.label || undefined,
    // XML has no identifier, but `name` is one whenever it is not the label.
    identifier: raw.rawIdentifier || (raw.name !== raw.label && raw.name) || undefined,
    value: raw.value,
    placeholder: raw.placeholderValue || undefined,
    traits: raw.traits,
    rect: { x: points(raw.x), y: points(raw.y), width: points(raw.width), height: points(raw.height) },
    enabled: flag(raw.enabled),
    visible: flag(raw.visible),
    attributes,
  };
}

function points(text: string | undefined): number {
  const value = Math.round(Number(text));
  return Math.abs(value) < 1e7 ? value : 0;
}

function flag(text: string | undefined): boolean | undefined {
  return text === undefined ? undefined : text === '1' || text.toLowerCase() === 'true';
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function primitivesOf(value: unknown): Record<string, string> {
  const entries = isObject(value) ? Object.entries(value) : [];
  return Object.fromEntries(
    entries.filter(([, item]) => typeof item !== 'object').map(([key, item]) => [key, `${item}`]),
  );
}
