import { closest, isField, type UiNode } from './node.ts';
import { LONGEST_LABEL } from './text.ts';

/** An empty field reports its placeholder as its value. */
export function contentOf(node: UiNode): string | undefined {
  if (!isField(node)) return node.value;
  return node.value === placeholderOf(node) ? '' : (node.value ?? '');
}

/** Older runners give a search field's only as its label. */
export function placeholderOf(node: UiNode): string | undefined {
  return node.placeholder ?? (node.kind === 'SearchField' ? node.label : undefined);
}

/** Without traits, the only sign of a selected button is the value "1". */
export function isSelected(node: UiNode): boolean {
  return node.traits?.includes('Selected') ?? (node.kind === 'Button' && node.value === '1');
}

/** The node's value, unless it adds nothing to the label and the state words of its row. */
export function newValueOf(node: UiNode, label: string | undefined): string | undefined {
  const value = contentOf(node);
  if (!value || value === node.label || value === label || isHeadingLevel(node)) return undefined;
  if (value === '1' && node.kind === 'Button' && isSelected(node)) return undefined;
  const isPartOfLabel = label && label.length <= LONGEST_LABEL && `, ${label}, `.includes(`, ${value}, `);
  return isPartOfLabel ? undefined : value;
}

/** WebKit gives a heading, and everything in it, its level as a value. */
export function isHeadingLevel(node: UiNode): boolean {
  return (
    /^[1-6]$/.test(node.value ?? '') &&
    ['StaticText', 'Link', 'Other'].includes(node.kind) &&
    closest(node, (ancestor) => ancestor.kind === 'WebView') !== undefined
  );
}
