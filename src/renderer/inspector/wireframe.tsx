import { memo, type ReactElement } from 'react';
import { intersection } from '../../preload/contract/geometry.ts';
import type { Inspection } from '../../preload/contract/inspector.ts';
import { viewBoxOf } from '../ui/marks.tsx';
import { hasChildren } from './tree-model.ts';

const MOST_BOXES = 600;

/** The screen drawn from its tree, for when there is no picture of it. */
export const Wireframe = memo(function Wireframe({ inspection }: { inspection: Inspection }): ReactElement {
  const { nodes, size } = inspection;
  const onScreen = nodes.filter(({ visible, rect }) => visible && intersection(rect, { x: 0, y: 0, ...size }));
  const leaves = onScreen.filter(({ id }) => !hasChildren(nodes, id));
  // A container usually repeats its children's text, which would be drawn twice.
  const labelled = new Set(leaves.flatMap(({ label, parent }) => (label ? [parent] : [])));
  const boxes = onScreen.filter(({ label, value, row }) => label || value || row !== undefined).slice(0, MOST_BOXES);
  return (
    <svg className="layer wireframe" viewBox={viewBoxOf(size)} role="img" aria-label="Wireframe of the screen">
      {boxes.map(({ id, kind, rect, label, value }) => (
        <g key={id}>
          {kind !== 'StaticText' && <rect className="wireframe-box" rx={4} {...rect} />}
          {!labelled.has(id) && (!hasChildren(nodes, id) || rect.height < 90) && (
            <svg {...rect} aria-hidden="true">
              <text x={kind === 'StaticText' ? 0 : 5} y="50%">
                {(label || value)?.slice(0, 120)}
              </text>
            </svg>
          )}
        </g>
      ))}
    </svg>
  );
});
