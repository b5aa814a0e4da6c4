import { type Rect, sameRect } from '../../preload/contract/geometry.ts';
import type { Fold } from './fold.ts';
import { closest, isControl, isField, type NodeText, type UiNode } from './node.ts';

export const VALUE_PREVIEW = 120;
/** iOS cuts a field's value at this many UTF-16 units. */
const DEVICE_VALUE_LIMIT = 512;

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
  /** The phone itself cut the value short. */
  valueCut: boolean;
  /** Redaction changed the value. */
  valueRedacted?: boolean;
  /** The text of each folded node, which selectors see. */
  members: NodeText[];
  /** The folded nodes as the phone sent them, outermost first. Never shown to an agent. */
  nodes: UiNode[];
  /** The node whose rect the row has. */
  anchor: UiNode;
}

export function toRow(fold: Fold, position: number, index: number, focus: Rect | undefined): Row {
  const { nodes, lead, anchor, label } = fold;
  const secure = nodes.some((node) => node.kind === 'SecureTextField');
  const members = nodes.map((node) => ({
    kind: node.kind,
    label: node.label,
    identifier: node.identifier,
    value: secure ? undefined : contentOf(node),
  }));
  const own = nodes.filter((node) => node === lead || node.kind !== 'StaticText');
  const value = secure ? undefined : (shownValue(lead, label) ?? firstOf(own, (node) => shownValue(node, label)));
  return {
    index,
    position,
    kind: lead.kind,
    label,
    identifier: lead.identifier ?? firstOf(own, (node) => node.identifier),
    value,
    placeholder: lead.placeholder,
    rect: anchor.rect,
    enabled: nodes.some((node) => node.enabled === false && (node === lead || isControl(node))) ? false : lead.enabled,
    selected: own.some(isSelected),
    focused: focus !== undefined && nodes.some((node) => isField(node) && sameRect(node.rect, focus)),
    secure,
    hidden: fold.hidden,
    minor: fold.minor,
    interactive: isControl(lead),
    valueCut: isField(lead) && (value?.length ?? 0) >= DEVICE_VALUE_LIMIT - 1,
    members,
    nodes,
    anchor,
  };
}

export function isValueTruncated(row: Row): boolean {
  return row.valueCut || (row.value?.length ?? 0) > VALUE_PREVIEW;
}

/** An empty field reports its placeholder as its value. */
export function contentOf(node: UiNode): string | undefined {
  if (!isField(node)) return node.value;
  return node.value === node.placeholder ? '' : (node.value ?? '');
}

function firstOf(nodes: UiNode[], pick: (node: UiNode) => string | undefined): string | undefined {
  return nodes.map(pick).find((text) => text !== undefined);
}

/** Without traits, the only sign of a selected button is the value "1". */
function isSelected(node: UiNode): boolean {
  return node.traits?.includes('Selected') ?? (node.kind === 'Button' && node.value === '1');
}

function shownValue(node: UiNode, label: string | undefined): string | undefined {
  const value = contentOf(node);
  if (node.kind === 'TextView' && label && !value) return node.placeholder || !node.parent?.label ? '' : undefined;
  if (value === undefined || isField(node)) return value;
  if (value === label || value === node.label || (value === '1' && node.kind === 'Button' && isSelected(node))) {
    return undefined;
  }
  const isHeadingLevel =
    /^[1-6]$/.test(value) &&
    ['StaticText', 'Link', 'Other'].includes(node.kind) &&
    closest(node, (ancestor) => ancestor.kind === 'WebView');
  return isHeadingLevel ? undefined : value;
}
