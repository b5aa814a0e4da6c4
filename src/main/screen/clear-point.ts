import { contains, intersection, type Point, type Rect } from '../../preload/contract/geometry.ts';

/** Tried in turn, as fractions of the area. */
const AIMS = [0.5, 0.25, 0.75, 0.1, 0.9];
const MOST_GAPS_TRIED = 12;
const NARROWEST_GAP = 8;

/** A point of the area that none of the obstacles holds, and its centre if that will do. */
export function clearPoint(area: Rect, obstacles: Rect[]): Point | undefined {
  const near = obstacles.filter((obstacle) => intersection(obstacle, area));
  const xs = aimsAlong(
    area.x,
    area.width,
    near.flatMap(({ x, width }) => [x, x + width]),
  );
  const ys = aimsAlong(
    area.y,
    area.height,
    near.flatMap(({ y, height }) => [y, y + height]),
  );
  for (const y of ys) {
    for (const x of xs) if (!obstacles.some((obstacle) => contains(obstacle, { x, y }))) return { x, y };
  }
  return undefined;
}

/** The usual fractions, then the middles of the widest gaps between the obstacles' edges. */
function aimsAlong(start: number, length: number, edges: number[]): number[] {
  const cuts = [start, ...edges.filter((edge) => edge > start && edge < start + length), start + length];
  cuts.sort((a, b) => a - b);
  const gaps = cuts
    .map((cut, at) => ({ from: cut, width: (cuts[at + 1] ?? cut) - cut }))
    .filter(({ width }) => width >= NARROWEST_GAP)
    .sort((a, b) => b.width - a.width)
    .slice(0, MOST_GAPS_TRIED);
  // Rounding must not carry the point off a sliver.
  const shares = AIMS.map((share) => start + Math.min(length * share, Math.max(0, length - 1)));
  return [...new Set([...shares, ...gaps.map(({ from, width }) => from + width / 2)].map(Math.round))];
}
