import { type ReactElement, useEffect, useState } from 'react';
import type { Size } from '../../preload/contract/geometry.ts';
import type { Touch } from '../../preload/contract/phone.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { TargetOutline, TouchMark, viewBoxOf } from '../ui/marks.tsx';

/** What waits for approval, and each touch as it goes to the phone. */
export function LiveMarks({ phone, size }: { phone: string; size: Size }): ReactElement {
  const approvals = useAppState((state) => state.approvals);
  const [touch, setTouch] = useState<Touch & { at: number }>();
  useEffect(
    () => bridge.onTouch((sent) => sent.phone === phone && setTouch({ ...sent, at: performance.now() })),
    [phone],
  );
  return (
    <svg className="layer marks" viewBox={viewBoxOf(size)} preserveAspectRatio="none" aria-hidden="true">
      {approvals.map(
        ({ id, target, ...rest }) => rest.phone === phone && target && <TargetOutline key={id} rect={target} />,
      )}
      {touch && (
        <g key={touch.at} className="fading" onAnimationEnd={() => setTouch(undefined)}>
          <TouchMark from={touch.from} to={touch.to} />
        </g>
      )}
    </svg>
  );
}
