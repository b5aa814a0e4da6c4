import type { Caller } from '../callers/caller.ts';
import type { Scene } from '../output/snapshots.ts';
import type { Check } from './judge.ts';

/** A slow check from outside the core. It comes last, and hears of each screen that an agent is shown, to work ahead. */
export interface Adviser {
  check: Check;
  prepareFor(scene: Scene, caller: Caller): void;
}
