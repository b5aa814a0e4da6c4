import type { Screen } from '../../screen/screen.ts';
import type { Lock } from '../../waiting.ts';
import type { Caller } from '../callers/caller.ts';
import type { RepeatCheck } from '../jobs/job.ts';
import type { Asked } from './asking.ts';
import type { PlanSource } from './plan.ts';
import type { Planner } from './planner.ts';

/**
 * For an action that waits for its answer. The same words can fit another alert or page by the time they come again,
 * and are then a new call, which the old request and its no are not about.
 */
export function repeatCheckFor(
  { planner, phoneLock }: { planner: Planner; phoneLock: Lock },
  caller: Caller,
  source: PlanSource,
  { judged, pending }: Asked,
): RepeatCheck {
  return async (signal) => {
    // A yes is checked against the screen when it is spent.
    if (pending.state === 'approved') return true;
    try {
      const look = { justRead: undefined, afresh: true, source };
      const observation = await phoneLock.hold(signal, () => planner.look(look, signal));
      planner.plan(source, observation, caller.reach);
      return isSamePlace(observation.screen, judged.observation.screen);
    } catch {
      // The call fits nothing else, so it can only be a repeat.
      return true;
    }
  };
}

export function isSamePlace(a: Screen, b: Screen): boolean {
  return a.app === b.app && a.site === b.site && a.title === b.title && a.alert?.text === b.alert?.text;
}
