import { areaOf, type Size } from '../../preload/contract/geometry.ts';
import type { Fold } from './absorb.ts';
import { isOnlyName } from './absorb.ts';
import { closest, isControl, isDrawnAdjustable, isScroller, type UiNode } from './node.ts';
import { newValueOf } from './values.ts';

/** A label over more rows than this names a region; comparing their words would only cost time. */
const MOST_JOINED = { rows: 100, nodes: 1000 };

/** A node that is only there to hold other rows. */
export function isWrapper(own: Fold, inner: Fold[], size: Size): boolean {
  const { lead, label } = own;
  if (isControl(lead)) return inner.length > 0 && lead.kind === 'Cell' && !label && !lead.value;
  if (own.nodes.length > 1 || isDrawnAdjustable(lead) || lead.children.length === 0) return false;
  const text = [label, newValueOf(lead, label)].filter(Boolean).join(' ');
  // React Native's joined labels take in what has no row too, such as a scroll bar's name.
  if (inner.length === 0) return lead.kind === 'Other' && text !== '' && onlyJoins(text, lead);
  if (text && (lead.kind === 'StaticText' || lead.kind === 'Image')) {
    const parts = inner.slice(0, MOST_JOINED.rows).filter((fold) => fold.hidden === own.hidden);
    return text === parts.map((fold) => fold.label).join(' ');
  }
  if (!text || isScroller(lead) || inner.length > MOST_JOINED.rows) return true;
  const isLarge = areaOf(lead.rect) > areaOf(size) / 4;
  // A group that speaks for its parts often has them marked invisible.
  if (!own.hidden && !isLarge && inner.every((fold) => fold.hidden)) return false;
  if (lead.kind === 'Other' && areaOf(lead.rect) > areaOf(size) / 2 && repeatsParts(text, inner)) return true;
  // Flutter merges the text of a card into one label, a line each. Other labels on large nodes name regions.
  const namesRegion = isLarge || lead.kind !== 'Other' || closest(lead, (node) => node.kind === 'WebView');
  return (Boolean(namesRegion) && text === label && !text.includes('\n')) || onlyJoins(text, lead);
}

/** React Native joins the text below a wrapper into its label, and keeps that of earlier screens there too. */
function repeatsParts(text: string, inner: Fold[]): boolean {
  const named = inner.filter(({ label, hidden }) => label && !hidden);
  const repeated = named.filter(({ label = '' }) => text.includes(label));
  const isAllThereIs = repeated.length === named.length && repeated.some(({ label = '' }) => text.endsWith(label));
  return isAllThereIs || repeated.some(({ lead }) => lead.kind === 'StaticText');
}

/** Whether every word of the text is said by the node's descendants. */
function onlyJoins(text: string, node: UiNode): boolean {
  const parts = new Set<string>();
  // In proportion to the text, so that nested wrappers do not each read all that lies below them.
  let allowance = 8 * text.length + 500;
  const queue = node.children.slice(0, MOST_JOINED.nodes);
  for (const { label, identifier, value, children } of queue) {
    for (const part of [label, identifier, value]) {
      if (!part || allowance <= 0 || parts.has(part)) continue;
      parts.add(part.slice(0, allowance));
      allowance -= part.length;
    }
    if (parts.has(text)) return true;
    queue.push(...children.slice(0, MOST_JOINED.nodes - queue.length));
  }
  const said = new Set(wordsOf([...parts].join(' ')));
  const words = wordsOf(text);
  return words.length > 0 && words.every((word) => said.has(word));
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]{1,100}|\p{S}/gu) ?? [];
}

/** Has nothing but an identifier, and is no drawn button: it is a container, a backdrop or an icon in a control. */
export function isDecoration({ lead, label }: Fold, size: Size): boolean {
  if (label || lead.value || isControl(lead)) return false;
  if (!lead.identifier || areaOf(lead.rect) > areaOf(size) / 2) return true;
  if (lead.kind !== 'Image' && lead.kind !== 'Other') return lead.children.length > 0;
  return lead.kind === 'Image' && closest(lead.parent, isControl) !== undefined && !isOnlyName(lead);
}
