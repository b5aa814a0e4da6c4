import { type PracticePhone, startPracticePhone } from '../../src/main/practice/practice-phone.ts';

/** Holds still. Its pictures are the smallest unless a spec asks, since the host and the window handle every frame. */
export function startCalmPhone(scale = 1): Promise<PracticePhone> {
  return startPracticePhone({ scale, latency: { animationMs: 0 }, liveliness: { caret: false, clock: false } });
}
