import { areaOf, contains, type Point, sameRect } from '../../preload/contract/geometry.ts';
import type { InspectedNode } from '../../preload/contract/inspector.ts';

export function hasChildren(nodes: InspectedNode[], id: number): boolean {
  return nodes[id + 1]?.parent === id;
}

export function ancestorsOf(nodes: InspectedNode[], id: number): number[] {
  const ancestors: number[] = [];
  for (let at = nodes[id]?.parent; at !== undefined; at = nodes[at]?.parent) ancestors.push(at);
  return ancestors;
}

export function search(nodes: InspectedNode[], query: string): Set<number> {
  const wanted = query.toLowerCase();
  const matches = ({ kind, label, identifier, value }: InspectedNode): boolean =>
    [kind, label, identifier, value].some((text) => text?.toLowerCase().includes(wanted));
  return new Set(nodes.filter(matches).map(({ id }) => id));
}

/** With `found`, only those nodes and the way down to them. */
export function listedNodes(
  nodes: InspectedNode[],
  collapsed: ReadonlySet<number>,
  found?: Set<number>,
): InspectedNode[] {
  const kept = found && new Set([...found].flatMap((id) => [id, ...ancestorsOf(nodes, id)]));
  let foldedBelow = Number.POSITIVE_INFINITY;
  return nodes.filter(({ id, depth }) => {
    if (depth > foldedBelow) return false;
    foldedBelow = collapsed.has(id) ? depth : Number.POSITIVE_INFINITY;
    return kept?.has(id) ?? true;
  });
}

/** The smallest visible node there. Apps lay empty wrappers over their controls, so an agent's row wins a tie. */
export function nodeAt(nodes: InspectedNode[], point: Point): InspectedNode | undefined {
  let best: InspectedNode | undefined;
  for (const node of nodes) {
    if (!node.visible || areaOf(node.rect) === 0 || !contains(node.rect, point)) continue;
    const margin = best ? areaOf(best.rect) - areaOf(node.rect) : 1;
    if (margin > 0 || (margin === 0 && (node.row !== undefined || best?.row === undefined))) best = node;
  }
  return best;
}

/** The same element in a later read, so that a refresh keeps the selection. */
export function counterpartOf(node: InspectedNode, nodes: InspectedNode[]): InspectedNode | undefined {
  const alike = nodes.filter(
    ({ kind, label, identifier, depth }) =>
      kind === node.kind && label === node.label && identifier === node.identifier && depth === node.depth,
  );
  const unmoved = alike.filter(({ rect }) => sameRect(rect, node.rect));
  return unmoved.find(({ id }) => id === node.id) ?? unmoved[0] ?? (alike.length === 1 ? alike[0] : undefined);
}
