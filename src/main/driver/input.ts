import type { Point, Rect } from '../../preload/contract/geometry.ts';

export const HOME_SCREEN = 'com.apple.springboard';
/** A drag that is held much longer becomes a long press. */
export const SWIPE_HOLD_SECONDS = 0.1;

/** Everything that can be done to a phone. The gate judges this same value that is then sent. */
export type Input =
  | { type: 'tap'; at: Point; double?: boolean; holdSeconds?: number }
  | { type: 'drag'; from: Point; to: Point; holdSeconds: number }
  /** `\n` presses Return and `\b` deletes backwards. */
  | { type: 'keys'; text: string }
  | { type: 'button'; name: 'home' | 'volumeUp' | 'volumeDown' }
  | { type: 'launch'; app: string; fresh: boolean }
  | { type: 'url'; url: string }
  | { type: 'alert'; button: string }
  | { type: 'click' | 'clear'; element: ElementPlace }
  | { type: 'adjust'; element: ElementPlace; value: string }
  /** Without `text`, reads it. */
  | { type: 'clipboard'; text?: string; frontApp: string };

/** Finds an element without putting any of its text in a query. */
export interface ElementPlace {
  kind: string;
  rect: Rect;
}
