import { areaOf, type Size } from '../../preload/contract/geometry.ts';
import { isOnlyName } from './absorb.ts';
import type { Fold } from './fold.ts';
import { closest, isControl, isScroller } from './node.ts';
import { newValueOf } from './values.ts';

const CONTENT = new Set(['StaticText', 'Image']);
/** A label over more rows than this names a region; comparing their words would only cost time. */
const MOST_JOINED = 100;

/** A node that is only there to hold other rows. */
export function isWrapper(own: Fold, inner: Fold[], size: Size): boolean {
  const { lead, label } = own;
  if (inner.length === 0) return false;
  if (isControl(lead)) return lead.kind === 'Cell' && !label && !lead.value;
  const text = [label, newValueOf(lead, label)].filter(Boolean).join(' ');
  if (!text || isScroller(lead) || inner.length > MOST_JOINED) return true;
  const isLarge = areaOf(lead.rect) > areaOf(size) / 4;
  // A group that speaks for its parts often has them marked invisible.
  if (!own.hidden && !isLarge && inner.every((fold) => fold.hidden)) return false;
  if (CONTENT.has(lead.kind)) return inner.length > 1 && onlyJoins(text, inner);
  // Flutter merges the text of a card into one label, a line each. Other labels on large nodes name regions.
  const namesRegion = isLarge || lead.kind !== 'Other' || closest(lead, (node) => node.kind === 'WebView');
  return (Boolean(namesRegion) && text === label && !text.includes('\n')) || onlyJoins(text, inner);
}

function onlyJoins(text: string, inner: Fold[]): boolean {
  const parts = new Set<string>();
  // In proportion to the text, so that nested wrappers do not each read all that lies below them.
  let allowance = 8 * text.length + 500;
  for (const { nodes } of inner) {
    for (const { label, identifier, value } of nodes.slice(0, MOST_JOINED)) {
      for (const part of [label, identifier, value]) {
        if (!part || allowance <= 0 || parts.has(part)) continue;
        parts.add(part.slice(0, allowance));
        allowance -= part.length;
      }
    }
  }
  const said = new Set(wordsOf([...parts].join(' ')));
  return wordsOf(text).every((word) => said.has(word));
}

function wordsOf(text: string): string[] {
  return text.match(/[\p{L}\p{N}]{1,100}/gu) ?? [];
}

/** Has nothing but an identifier, and is no drawn button: it is a container, a backdrop or an icon in a control. */
export function isDecoration({ lead, label }: Fold, size: Size): boolean {
  if (label || lead.value || isControl(lead)) return false;
  if (!lead.identifier || areaOf(lead.rect) > areaOf(size) / 2) return true;
  if (lead.kind !== 'Image' && lead.kind !== 'Other') return lead.children.length > 0;
  return lead.kind === 'Image' && closest(lead.parent, isControl) !== undefined && !isOnlyName(lead);
}
