// The geometry of a selector's `below`, `above` and `within`.
import { areaOf, centreOf, contains, type Rect } from '../../preload/contract/geometry.ts';
import { closest, isScroller, isWithin, type NodeText, type UiNode } from './node.ts';
import type { Row } from './row.ts';

export const RELATIONS = ['below', 'above', 'within'] as const;
export type Relation = (typeof RELATIONS)[number];

/** What a relation is measured from. */
export interface Landmark {
  /** The node that bears the name, such as a post's caption. */
  node: UiNode;
  /** The outermost node of its row, such as the post. */
  outermost: UiNode;
  hidden: boolean;
}

/** A row is in a place if it has the relation to any of its landmarks. */
export interface Place {
  relation: Relation;
  landmarks: Landmark[];
}

export function landmarkOf(row: Row, isNamed: (member: NodeText) => boolean): Landmark {
  const outermost = row.nodes[0] ?? row.anchor;
  const named = row.nodes.filter((node, at) => areaOf(node.rect) > 0 && isNamed(row.members[at] ?? row));
  return { node: named[0] ?? outermost, outermost, hidden: row.hidden };
}

/** The rows that are in every place. With `below` or `above`, the nearest come first. */
export function placed(rows: Row[], places: Place[]): Row[] {
  if (places.length === 0) return rows;
  const inside = rows.filter((row) =>
    places.every(({ relation, landmarks }) => landmarks.some((landmark) => relates(row, relation, landmark))),
  );
  const place = measured(places);
  if (!place) return inside;
  return inside
    .map((row) => ({ row, away: Math.min(...place.landmarks.map((each) => distance(row, place.relation, each))) }))
    .sort((a, b) => a.away - b.away)
    .map(({ row }) => row);
}

/** The rows that are nearest to some landmark. Several landmarks, or a tie, leave several. */
export function nearest(rows: Row[], places: Place[]): Row[] {
  const place = measured(places);
  if (!place) return rows;
  const winners = new Set(
    place.landmarks.flatMap((landmark) => {
      const distances = rows.map((row) => distance(row, place.relation, landmark));
      const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
      return rows.filter((_, at) => least < Infinity && distances[at] === least);
    }),
  );
  return rows.filter((row) => winners.has(row));
}

function measured(places: Place[]): Place | undefined {
  return places.find(({ relation }) => relation !== 'within');
}

function relates(row: Row, relation: Relation, landmark: Landmark): boolean {
  const { node, hidden } = landmark;
  if (row.nodes.includes(node)) return false;
  if (relation === 'within') return isInside(row, landmark);
  if (areaOf(row.rect) === 0 || areaOf(node.rect) === 0) return false;
  // A hidden landmark has scrolled away or lies on a page behind, so its place means nothing outside its own list.
  if (hidden && closest(node.parent, isScroller) !== closest(row.anchor.parent, isScroller)) return false;
  const { y } = centreOf(row.rect);
  if (relation === 'above') return y < node.rect.y;
  // "The Like under this post" is the post's own, where the post holds one.
  return y > node.rect.y + node.rect.height || isWithin(row.anchor, node);
}

/** A caption stands for its cell. In a flat tree, a card holds what is drawn on it. */
function isInside(row: Row, { outermost, hidden }: Landmark): boolean {
  if (outermost.children.length > 0) return isWithin(row.anchor, outermost);
  const cell = closest(outermost, (node) => node.kind === 'Cell' && node.children.length > 0);
  if (cell) return isWithin(row.anchor, cell);
  const isSmaller = areaOf(row.rect) < areaOf(outermost.rect);
  return row.hidden === hidden && isSmaller && contains(outermost.rect, centreOf(row.rect));
}

function distance(row: Row, relation: Relation, landmark: Landmark): number {
  if (!relates(row, relation, landmark)) return Infinity;
  return isWithin(row.anchor, landmark.node) ? -1 : gapBetween(row.rect, landmark.node.rect);
}

function gapBetween(a: Rect, b: Rect): number {
  return Math.hypot(
    Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width),
    Math.max(0, a.y - b.y - b.height, b.y - a.y - a.height),
  );
}
