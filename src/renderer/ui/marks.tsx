import type { ReactElement } from 'react';
import { grown, type Point, type Rect, type Size } from '../../preload/contract/geometry.ts';

const FINGER = 44;

/** For an SVG whose units are the phone's points. */
export function viewBoxOf({ width, height }: Size): string {
  return `0 0 ${width} ${height}`;
}

export function TargetOutline({ rect }: { rect: Rect }): ReactElement {
  // A target is often just the text inside a control, so a small one is ringed at about a finger's size.
  const margin = Math.max(3, (FINGER - rect.height) / 2);
  const { x, width } = grown(rect, margin * 1.6);
  return <rect className="outline-target" rx={10} {...grown(rect, margin)} x={x} width={width} />;
}

export function TouchMark({ from, to }: { from: Point; to?: Point }): ReactElement {
  const end = to ?? from;
  return (
    <g className="touch-mark">
      {to && <line x1={from.x} y1={from.y} x2={to.x} y2={to.y} />}
      <circle cx={end.x} cy={end.y} r={20} />
      <circle className="core" cx={end.x} cy={end.y} r={6} />
    </g>
  );
}
