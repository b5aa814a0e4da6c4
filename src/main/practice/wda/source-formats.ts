import type { TreeNode } from '../model/tree.ts';
import type { Body } from './route.ts';

export const TYPE_PREFIX = 'XCUIElementType';

export interface SourceOptions {
  excluded: Set<string>;
  bundleId: string;
  processId: number;
  /** The name of an element to wrap the XML in. Appium asks for one. */
  scope?: string;
}

type Attribute = [name: string, value: string | number | boolean | undefined];

const ESCAPES: Record<string, string> = {
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
  '"': '&quot;',
  '\n': '&#10;',
  '\r': '&#13;',
  '\t': '&#9;',
};
// XML cannot hold these at all. A value cut at its limit can end in half a surrogate pair.
const NOT_XML = /[^\t\n\r\u0020-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/gu;
const FIELDS: Set<string> = new Set(['TextField', 'SecureTextField', 'SearchField', 'TextView']);

function escaped(value: string): string {
  return value.replace(NOT_XML, '').replace(/[&<>"\n\r\t]/g, (character) => ESCAPES[character] ?? character);
}

function isAccessible({ view, children }: TreeNode): boolean | undefined {
  return view && Boolean(view.field ?? (view.label && (view.onTap ?? children.length === 0)));
}

function writeXml(node: TreeNode, index: number, indent: string, options: SourceOptions, lines: string[]): void {
  const type = TYPE_PREFIX + node.kind;
  const tag = type.replace(/\W/g, '_');
  const attributes: Attribute[] = [
    ['type', type],
    ['value', node.value],
    ['name', node.name ?? node.identifier],
    ['label', node.label],
    ['enabled', node.enabled],
    ['visible', node.visible],
    ['accessible', isAccessible(node)],
    ['x', node.rect.x],
    ['y', node.rect.y],
    ['width', node.rect.width],
    ['height', node.rect.height],
    ['index', index],
    ['placeholderValue', node.placeholder],
    ['traits', node.traits],
  ];
  if (node.kind === 'Application') attributes.push(['processId', options.processId], ['bundleId', options.bundleId]);
  let opening = `${indent}<${tag}`;
  for (const [name, value] of attributes) {
    if (value === undefined || options.excluded.has(name)) continue;
    opening += ` ${name}="${typeof value === 'string' ? escaped(value) : value}"`;
  }
  if (node.children.length === 0) {
    lines.push(`${opening}/>`);
    return;
  }
  lines.push(`${opening}>`);
  for (const [position, child] of node.children.entries()) writeXml(child, position, `${indent}  `, options, lines);
  lines.push(`${indent}</${tag}>`);
}

export function toXml(root: TreeNode, options: SourceOptions): string {
  const lines = ['<?xml version="1.0" encoding="UTF-8"?>'];
  const tag = options.scope?.replace(/\W/g, '_');
  if (tag) lines.push(`<${tag}>`);
  writeXml(root, 0, tag ? '  ' : '', options, lines);
  if (tag) lines.push(`</${tag}>`);
  return `${lines.join('\n')}\n`;
}

function flag(value: boolean | undefined): string | undefined {
  return value === undefined ? undefined : String(Number(value));
}

export function toJson(node: TreeNode, options: SourceOptions): Body {
  const { x, y, width, height } = node.rect;
  const frame = `{{${x}, ${y}}, {${width}, ${height}}}`;
  const unlessExcluded = (name: string, value: unknown): unknown => (options.excluded.has(name) ? undefined : value);
  return {
    type: node.kind,
    rawIdentifier: node.identifier ?? null,
    name: node.name ?? node.identifier ?? null,
    label: node.label ?? null,
    value: node.value ?? null,
    rect: node.rect,
    customActions: null,
    isEnabled: unlessExcluded('enabled', flag(node.enabled)),
    isVisible: unlessExcluded('visible', flag(node.visible)),
    isAccessible: unlessExcluded('accessible', flag(isAccessible(node))),
    isFocused: unlessExcluded('focused', '0'),
    frame: unlessExcluded('frame', frame),
    nativeFrame: unlessExcluded('nativeFrame', frame),
    traits: unlessExcluded('traits', node.traits),
    placeholderValue: unlessExcluded(
      'placeholderValue',
      node.placeholder ?? (FIELDS.has(node.kind) ? null : undefined),
    ),
    children: node.children.length > 0 ? node.children.map((child) => toJson(child, options)) : undefined,
  };
}
