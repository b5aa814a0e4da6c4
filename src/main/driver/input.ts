import { centreOf, type Point, type Rect, type Size } from '../../preload/contract/geometry.ts';

export const HOME_SCREEN = 'com.apple.springboard';
/** A drag that is held much longer becomes a long press. */
export const SWIPE_HOLD_SECONDS = 0.1;

/** Everything that can be done to a phone. The gate judges this same value that is then sent. */
export type Input =
  /** `briefIn` is the size of the app's window, which a driver then need not measure. */
  | { type: 'tap'; at: Point; double?: boolean; holdSeconds?: number; briefIn?: Size }
  /**
   * With `stops`, the finger rests before it lifts, so that a list does not fly on. A `brisk` one rests so briefly that it
   * may. `otherFinger` makes it a pinch.
   */
  | { type: 'drag'; from: Point; to: Point; holdSeconds: number; stops?: boolean; brisk?: boolean; otherFinger?: Path }
  /** `\n` presses Return and `\b` deletes backwards. With `into`, a focused element's id, only that element takes them. */
  | { type: 'keys'; text: string; into?: string }
  | { type: 'button'; name: 'home' | 'volumeUp' | 'volumeDown' }
  | { type: 'turn'; to: 'portrait' | 'landscape' }
  /** An app that is already running ignores `arguments` and `environment`. */
  | { type: 'launch'; app: string; fresh: boolean; arguments?: string[]; environment?: Record<string, string> }
  | { type: 'url'; url: string }
  | { type: 'alert'; button: string }
  | { type: 'click' | 'clear'; element: ElementPlace }
  | { type: 'adjust'; element: ElementPlace; value: string }
  /** Without `text`, reads it. */
  | { type: 'clipboard'; text?: string; frontApp: string };

export interface Path {
  from: Point;
  to: Point;
}

/** Finds an element without putting any of its text in a query. */
export interface ElementPlace {
  kind: string;
  rect: Rect;
  /** The frame that the phone gives it, where that is measured from a sheet's corner. */
  reportedRect?: Rect;
}

/** Where a finger first lands for each of these inputs, if one does. */
export function touchPointsOf(...inputs: Input[]): Point[] {
  return inputs.flatMap((input) => {
    if (input.type === 'tap') return input.at;
    if (input.type === 'drag') return input.from;
    return input.type === 'click' || input.type === 'adjust' ? centreOf(input.element.rect) : [];
  });
}

/** XCTest measures a gesture from the corner of the app's window, while frames, and so plans, are the screen's. */
export function fromCorner(input: Input, corner: Point | undefined): Input {
  if (!corner) return input;
  const moved = ({ x, y }: Point): Point => ({ x: x - corner.x, y: y - corner.y });
  if (input.type === 'tap') return { ...input, at: moved(input.at) };
  if (input.type !== 'drag') return input;
  const movedPath = ({ from, to }: Path): Path => ({ from: moved(from), to: moved(to) });
  return { ...input, ...movedPath(input), otherFinger: input.otherFinger && movedPath(input.otherFinger) };
}
