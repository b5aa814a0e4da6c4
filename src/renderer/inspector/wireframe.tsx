import { memo, type ReactElement } from 'react';
import { intersection } from '../../preload/contract/geometry.ts';
import type { Inspection } from '../../preload/contract/inspector.ts';
import { viewBoxOf } from '../ui/marks.tsx';
import { ancestorsOf, hasChildren } from './tree-model.ts';

const MOST_BOXES = 600;
const TALLEST_CONTROL = 90;
const SWITCH_WORDS = new Map<string | undefined, string>([
  ['0', 'Off'],
  ['1', 'On'],
]);

/** The screen drawn from its tree, for when there is no picture of it. */
export const Wireframe = memo(function Wireframe({ inspection }: { inspection: Inspection }): ReactElement {
  const { nodes, size } = inspection;
  const onScreen = nodes.filter(({ visible, rect }) => visible && intersection(rect, { x: 0, y: 0, ...size }));
  const boxes = onScreen.filter(({ label, value, row }) => label || value || row !== undefined).slice(0, MOST_BOXES);
  // A container usually repeats the text inside it, which would be drawn twice.
  const containers = new Set(boxes.flatMap(({ id, label, value }) => (label || value ? ancestorsOf(nodes, id) : [])));
  return (
    <svg className="layer wireframe" viewBox={viewBoxOf(size)} role="img" aria-label="Wireframe of the screen">
      {boxes.map(({ id, kind, rect, label, value }) => (
        <g key={id}>
          {kind !== 'StaticText' && <rect className="wireframe-box" rx={4} {...rect} />}
          {!containers.has(id) && (!hasChildren(nodes, id) || rect.height < TALLEST_CONTROL) && (
            <svg {...rect} aria-hidden="true">
              <text x={kind === 'StaticText' ? 0 : 5} y="50%">
                {kind === 'Switch' ? SWITCH_WORDS.get(value) : (label || value)?.slice(0, 120)}
              </text>
            </svg>
          )}
        </g>
      ))}
    </svg>
  );
});
