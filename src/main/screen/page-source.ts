import { SaxesParser } from 'saxes';
import type { Rect } from '../../preload/contract/geometry.ts';
import { assertJsonWithinLimits } from './json-limits.ts';
import { placeLocalFrames } from './local-frames.ts';
import { type PageSource, type UiNode, withoutPrefix } from './node.ts';
import { malformed, SOURCE_LIMITS, tooLarge } from './source-limits.ts';

const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const CHARACTER_REFERENCE = /&#(x[\da-fA-F]{1,6}|\d{1,7});/g;

/** Reads WDA's XML or JSON, bare or in its reply envelope, and Appium's wrapped XML. */
export function parsePageSource(text: string): PageSource {
  if (Buffer.byteLength(text) > SOURCE_LIMITS.bytes) throw tooLarge('bytes');
  const source = text.trim();
  const tree = new TreeBuilder();
  if (source.startsWith('<')) readXml(source, tree);
  else if (source.startsWith('{')) readJson(source, tree);
  else throw malformed(source ? 'it is neither XML nor JSON in UTF-8' : 'it is empty');
  return tree.finish();
}

type RawFacts = Record<string, string | undefined>;

class TreeBuilder {
  private readonly nodes: UiNode[] = [];
  private current: UiNode | undefined;
  private depth = 0;

  open(type: string, raw: RawFacts, attributes: Record<string, string>): void {
    const parent = this.current;
    const depth = parent ? parent.depth + 1 : 0;
    const order = this.nodes.length;
    if (order >= SOURCE_LIMITS.nodes) throw tooLarge('nodes');
    if (depth >= SOURCE_LIMITS.levels) throw tooLarge('levels');
    if (order > 0 && !parent) throw malformed('it has more than one root element');
    this.current = {
      kind: kindOf(type),
      label: raw.label || undefined,
      // XML has no identifier, but `name` is one whenever it is not the label.
      identifier: raw.rawIdentifier || (raw.name !== raw.label && raw.name) || undefined,
      value: raw.value,
      placeholder: raw.placeholderValue || undefined,
      traits: raw.traits,
      rect: rectOf(raw),
      enabled: flag(raw.enabled),
      visible: flag(raw.visible),
      attributes,
      order,
      last: order,
      depth,
      parent,
      children: [],
    };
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
    if (!root) throw malformed('it holds no elements');
    placeLocalFrames(root);
    return { root, nodes: this.nodes, depth: this.depth, bundleId: root.attributes.bundleId || undefined };
  }
}

function readXml(source: string, tree: TreeBuilder): void {
  const parser = new SaxesParser();
  let isFirstTag = true;
  let attributeCount = 0;
  parser.on('error', () => {
    throw malformed(`its XML is malformed or cut short at line ${parser.line}, column ${parser.column}`);
  });
  parser.on('doctype', () => {
    throw malformed('a DTD is not allowed');
  });
  parser.on('attribute', () => {
    if (++attributeCount > SOURCE_LIMITS.attributes) throw tooLarge('attributes');
  });
  parser.on('opentag', ({ name, attributes }) => {
    const isWrapper = isFirstTag && name === 'AppiumAUT';
    isFirstTag = false;
    attributeCount = 0;
    if (isWrapper) return;
    if (!name.startsWith('XCUIElementType')) throw malformed('it is not the XML of an iOS screen');
    tree.open(name, attributes, attributes);
  });
  parser.on('closetag', () => tree.close());
  parser.write(withoutStrayCharacters(source)).close();
}

/** An app's text may hold characters that XML forbids, and one of them must not cost the whole tree. */
function withoutStrayCharacters(source: string): string {
  const isAllowed = (code: number): boolean => code <= 0x10ffff && String.fromCodePoint(code).search(NOT_XML) < 0;
  return source
    .replace(NOT_XML, '')
    .replace(CHARACTER_REFERENCE, (reference, code) => (isAllowed(Number(`0${code}`)) ? reference : ''));
}

function readJson(source: string, tree: TreeBuilder): void {
  const json = parseJson(source);
  const root = isObject(json) && !('type' in json) ? json.value : json;
  if (typeof root === 'string') readXml(root.trim(), tree);
  else if (isObject(root) && 'error' in root) throw malformed('it is an error reply, not a tree');
  else readJsonNode(root, tree);
}

function parseJson(source: string): unknown {
  assertJsonWithinLimits(source);
  try {
    return JSON.parse(source.replace(NOT_XML, ''));
  } catch {
    throw malformed('its JSON is malformed or cut short');
  }
}

function readJsonNode(node: unknown, tree: TreeBuilder): void {
  if (!isObject(node) || typeof node.type !== 'string') throw malformed('an element has no type');
  const attributes = primitivesOf(node);
  const { isEnabled: enabled, isVisible: visible } = attributes;
  tree.open(node.type, { ...attributes, ...primitivesOf(node.rect), enabled, visible }, attributes);
  const children = node.children ?? [];
  if (!Array.isArray(children)) throw malformed('the children of an element are not a list');
  for (const child of children) readJsonNode(child, tree);
  tree.close();
}

/** The kind is printed unquoted, so it may hold nothing but a name. */
function kindOf(type: string): string {
  const kind = withoutPrefix(type);
  return /^[A-Za-z]{1,40}$/.test(kind) ? kind : 'Other';
}

const points = (text: string | undefined): number => Math.round(Number(text || Number.NaN));

/** An element that iOS cannot place, as with x="inf", is nowhere. A guess would be a place to tap. */
function rectOf(raw: RawFacts): Rect {
  const x = points(raw.x);
  const y = points(raw.y);
  const width = points(raw.width);
  const height = points(raw.height);
  const isSound = Math.max(Math.abs(x), Math.abs(y), width, height) < 1e7 && width >= 0 && height >= 0;
  return isSound ? { x, y, width, height } : { x: 0, y: 0, width: 0, height: 0 };
}

function flag(text: string | undefined): boolean | undefined {
  return text === undefined ? undefined : text === '1' || text.toLowerCase() === 'true';
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function primitivesOf(value: unknown): Record<string, string> {
  const primitives: Record<string, string> = {};
  if (!isObject(value) || Array.isArray(value)) return primitives;
  for (const [key, item] of Object.entries(value)) if (typeof item !== 'object') primitives[key] = `${item}`;
  return primitives;
}
