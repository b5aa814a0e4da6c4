import type { Rect, Size } from './geometry.ts';

export interface InspectedNode {
  /** Position in `Inspection.nodes`, which is in tree order. */
  id: number;
  parent?: number;
  depth: number;
  kind: string;
  label?: string;
  identifier?: string;
  value?: string;
  rect: Rect;
  visible: boolean;
  /** Every attribute as the phone sent it; a secure field's value is left out. */
  attributes: Record<string, string>;
  /** Index of the agent's row that this node is part of. */
  row?: number;
}

export interface Inspection {
  /** Names this read in `details` and `trySelector`. */
  id: string;
  size: Size;
  nodes: InspectedNode[];
  /** Exactly what `phone_elements` answers for this screen, or its refusal. */
  agentText: string;
}

export interface NodeDetails {
  /** Why pressing it would need approval; absent when it would not. */
  asks?: { consequence: string; setting: string };
  /** Best first. */
  selectors: { selector: Record<string, string | number | boolean>; matches: number }[];
}

/** `last` reads the phone only if nobody has yet, and `current` only if it no longer looks as it did. */
export const TREE_READS = ['last', 'current', 'fresh'] as const;
export type TreeRead = (typeof TREE_READS)[number];
