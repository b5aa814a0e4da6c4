import type { MouseEvent, ReactElement } from 'react';
import type { Point } from '../../preload/contract/geometry.ts';
import type { InspectedNode, Inspection } from '../../preload/contract/inspector.ts';
import { pickTarget } from '../flows/step-editing.ts';
import { pointOf } from '../mirror/gestures.ts';
import { useTab } from '../tab-store.ts';
import { viewBoxOf } from '../ui/marks.tsx';
import { attempt } from '../ui/toasts.tsx';
import { hover, reveal, useInspector } from './inspector-store.ts';
import { currentTree } from './live-tree.ts';
import { nodeAt } from './tree-model.ts';

function Outline({ node, className }: { node?: InspectedNode; className: string }): ReactElement | null {
  return node ? <rect className={className} {...node.rect} /> : null;
}

interface NodePickerProps {
  inspection: Inspection;
  /** The picture is the phone's own, and may be newer than the tree. */
  isLive?: boolean;
  stale?: boolean;
}

/** Lies over a picture of the screen, and shares hover and selection with the tree, which is the keyboard's way in. */
export function NodePicker({ inspection, isLive, stale }: NodePickerProps): ReactElement | null {
  const { inspection: inspected, hovered = -1, selected = -1, matched } = useInspector();
  const inspectorIsOpen = useTab(({ tab }) => tab === 'inspector');
  if (inspected !== inspection) return null;
  const { nodes, size } = inspection;
  const under = (event: MouseEvent): number | undefined => nodeAt(nodes, pointOf(event, size))?.id;
  async function choose(point: Point): Promise<void> {
    const tree = isLive ? await currentTree() : inspection;
    const node = (tree && nodeAt(tree.nodes, point)?.id) ?? 0;
    if (tree && !pickTarget(tree.id, node)) reveal(node);
  }
  return (
    <svg
      className="layer node-picker"
      data-stale={stale}
      viewBox={viewBoxOf(size)}
      preserveAspectRatio="none"
      aria-hidden="true"
      onPointerMove={(event) => hover(under(event))}
      onPointerLeave={() => hover(undefined)}
      onClick={(event) => attempt(choose(pointOf(event, size)))}
    >
      {inspectorIsOpen && matched.map((id) => <Outline key={id} className="matched" node={nodes[id]} />)}
      {inspectorIsOpen && <Outline className="selected" node={nodes[selected]} />}
      <Outline className="hovered" node={nodes[hovered]} />
    </svg>
  );
}
