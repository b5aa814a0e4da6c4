import type { Path } from '../driver/input.ts';

const PINCH_MS = 500;

/** The body of W3C actions that move these fingers together. */
export function pinchActions(...fingers: Path[]): object {
  return {
    actions: fingers.map(({ from, to }, at) => ({
      type: 'pointer',
      id: `finger${at + 1}`,
      parameters: { pointerType: 'touch' },
      actions: [
        { type: 'pointerMove', duration: 0, ...from },
        { type: 'pointerDown', button: 0 },
        { type: 'pointerMove', duration: PINCH_MS, ...to },
        { type: 'pointerUp', button: 0 },
      ],
    })),
  };
}
