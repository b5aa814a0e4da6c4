import { type Rect, sameRect } from '../../preload/contract/geometry.ts';
import type { Fold } from './absorb.ts';
import { isFileName, isOnlyName } from './absorb.ts';
import {
  holdsValue,
  isControl,
  isDrawnAdjustable,
  isField,
  type NodeText,
  reportedRectOf,
  type UiNode,
} from './node.ts';
import { clip } from './text.ts';
import { contentOf, isSelected, newValueOf } from './values.ts';

export const VALUE_PREVIEW = 120;
/** iOS cuts a field's value at this many UTF-16 units. */
const DEVICE_VALUE_LIMIT = 512;
const SECURE_DOT = /[•●\uF79A]+/;

export interface Row extends NodeText {
  /** The number that an agent sees. */
  index: number;
  /** Where the row stands in its screen's `rows`; the same in the raw screen and the redacted one. */
  position: number;
  placeholder?: string;
  rect: Rect;
  enabled?: boolean;
  selected: boolean;
  focused: boolean;
  secure: boolean;
  hidden: boolean;
  minor: boolean;
  interactive: boolean;
  /** It takes a value, though its kind does not say so. */
  adjustable: boolean;
  /** The phone itself cut the value short. */
  valueCut: boolean;
  /** It reads as empty after an edit, so it may hold the very text of its placeholder. */
  mayHoldPlaceholder?: boolean;
  /** An agent wrote all of this editor's text. */
  isAgentsText?: boolean;
  /** Redaction changed the value. */
  valueRedacted?: boolean;
  /** A password field that shows its text. Only a redacted row says so. */
  revealsPassword?: boolean;
  /** The text of each folded node, which selectors see. */
  members: NodeText[];
  /** The folded nodes as the phone sent them, outermost first. Never shown to an agent. */
  nodes: UiNode[];
  /** The node whose rect the row has. */
  anchor: UiNode;
}

export function toRow(fold: Fold, position: number, index: number, focus: Rect | undefined): Row {
  const { nodes, lead, anchor } = fold;
  const secure = nodes.some((node) => node.kind === 'SecureTextField');
  const told = (text: string | undefined): string | undefined => (fold.nearSecret ? withoutDots(text) : text);
  const label = told(fold.label);
  const members = nodes.map((node) => ({
    kind: node.kind,
    label: told(node.label),
    identifier: told(node.identifier),
    value: secure ? undefined : told(contentOf(node)),
  }));
  const isIcon = (node: UiNode): boolean => node.kind === 'Image' && node.label !== fold.label && !isOnlyName(node);
  const own = nodes.filter((node) => node === lead || (node.kind !== 'StaticText' && !isIcon(node)));
  const value = secure ? undefined : told(shownValue(fold));
  const adjustable = isDrawnAdjustable(lead);
  const identifiers = [lead, ...own].flatMap((node) => node.identifier ?? []);
  const length = value?.length ?? 0;
  return {
    index,
    position,
    kind: lead.kind,
    label,
    identifier: told(identifiers.find((each) => !isFileName(each)) ?? identifiers[0]),
    value,
    placeholder: lead.placeholder,
    rect: anchor.rect,
    enabled: nodes.some((node) => node.enabled === false && (node === lead || isControl(node))) ? false : lead.enabled,
    selected: own.some(isSelected),
    focused: focus !== undefined && nodes.some((node) => isField(node) && sameRect(reportedRectOf(node), focus)),
    secure,
    hidden: fold.hidden,
    minor: fold.minor,
    interactive: isControl(lead) || adjustable,
    adjustable,
    // A cut through a surrogate pair loses one unit more.
    valueCut: isField(lead) && (length === DEVICE_VALUE_LIMIT || length === DEVICE_VALUE_LIMIT - 1),
    members,
    nodes,
    anchor,
  };
}

export const isListed = (row: Row): boolean => !row.hidden && !row.minor;

export function isValueTruncated({ value = '', valueCut }: Pick<Row, 'value' | 'valueCut'>): boolean {
  return valueCut || clip(value, VALUE_PREVIEW).length < value.length;
}

/** A cell or wrapper may echo a secure field's dots, which give away its length. */
function withoutDots(text: string | undefined): string | undefined {
  return text && SECURE_DOT.test(text) ? text.split(SECURE_DOT).join('').trim() || undefined : text;
}

function shownValue({ lead, nodes, label, count }: Fold): string | undefined {
  const leadValue = holdsValue(lead) || isDrawnAdjustable(lead) ? contentOf(lead) : newValueOf(lead, label);
  return leadValue ?? count ?? firstOf(nodes, (node) => newValueOf(node, label));
}

function firstOf(nodes: UiNode[], pick: (node: UiNode) => string | undefined): string | undefined {
  return nodes.map(pick).find((text) => text !== undefined);
}
