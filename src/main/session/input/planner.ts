import type { Config } from '../../policy/policy.ts';
import { FULL_REACH, outOfScope, type Reach, withoutTask } from '../../policy/scope.ts';
import type { Observation, Observer } from '../observe/observer.ts';
import type { OutputFilter } from '../output/output-filter.ts';
import type { Scene } from '../output/snapshots.ts';
import type { Plan, PlanSource } from './plan.ts';
import { isWayOut, opensApp } from './plan.ts';

/** A plan, with the read that it was made on. */
export interface Planned {
  plan: Plan;
  observation: Observation;
  /** Absent on the way out of an app that may not be seen. */
  scene?: Scene;
}

interface LookOptions {
  justRead: Observation | undefined;
  afresh: boolean;
  /** What the look is for. */
  source?: PlanSource;
}

/** The first stage: reads the screen, checks that agents may be there, and has the tool make its plan. */
export class Planner {
  constructor(
    private readonly observer: Pick<Observer, 'readAfresh' | 'current' | 'toLeave'>,
    private readonly output: Pick<OutputFilter, 'allows' | 'sceneIfAllowed' | 'scene'>,
    private readonly config: Config,
  ) {}

  look({ justRead, afresh, source }: LookOptions, signal: AbortSignal): Promise<Observation> {
    // An app whose tree cannot be read must not trap the agent inside it.
    if (typeof source === 'object' && isWayOut(source))
      return this.observer.toLeave(signal, afresh ? undefined : (source.leadsTo ?? undefined));
    return afresh ? this.observer.readAfresh(signal) : this.observer.current(justRead, signal);
  }

  plan(source: PlanSource, observation: Observation, reach: Reach): Planned {
    const { screen } = observation;
    // A link is the way into a task's site, from whatever is in front.
    const entersTask =
      typeof source !== 'function' && opensApp(source) && this.output.allows(screen, withoutTask(reach));
    if (typeof source !== 'function' && (isWayOut(source) || entersTask))
      return { plan: source, observation, scene: this.output.sceneIfAllowed(screen, reach) };
    if (screen.app === undefined && this.config.policy.settings.enabled) throw outOfScope(undefined, FULL_REACH);
    const scene = this.output.scene(screen, reach);
    return { plan: typeof source === 'function' ? source(scene) : source, observation, scene };
  }
}
