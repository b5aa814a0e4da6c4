import type { Point } from '../../preload/contract/geometry.ts';
import type { Path } from '../driver/input.ts';

const PINCH_MS = 500;
const TAP_MS = 40;

/** The body of W3C actions that move these fingers together. */
export function pinchActions(...fingers: Path[]): object {
  return {
    actions: fingers.map(({ from, to }, at) => touch(at, from, { type: 'pointerMove', duration: PINCH_MS, ...to })),
  };
}

export function tapActions(at: Point): object {
  return { actions: [touch(0, at, { type: 'pause', duration: TAP_MS })] };
}

function touch(finger: number, from: Point, whileDown: object): object {
  return {
    type: 'pointer',
    id: `finger${finger + 1}`,
    parameters: { pointerType: 'touch' },
    actions: [
      { type: 'pointerMove', duration: 0, ...from },
      { type: 'pointerDown', button: 0 },
      whileDown,
      { type: 'pointerUp', button: 0 },
    ],
  };
}
