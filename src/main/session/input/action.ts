import type { Step } from '../../audit/open-entry.ts';
import type { Run } from '../jobs/job.ts';
import type { Observation } from '../observe/observer.ts';
import type { Capture } from '../output/output-filter.ts';

export type Outcome = 'applied' | 'no_effect' | 'unknown';

/** One acting tool call, or one step of a batch, on its way through the route. It may make several moves. */
export interface Action {
  run: Run;
  step: Step;
  /** Told to the caller if the call has to pause. */
  progress: string;
  /** The reasons to ask that a yes has already answered for this whole call. */
  answered: Set<string>;
  /** The screen before the first input. */
  first?: { observation: Observation; capture?: Capture };
  /** The newest read, and the call that made it. A later call must look again. */
  seen?: { observation: Observation; visit: Run['visit'] };
  /** An input left, and its effect has not been read yet. */
  unverified?: boolean;
  covert?: boolean;
  hasSentSecret?: boolean;
  pastSentence?: string;
  /** For the agent, whatever the outcome. */
  remarks: Set<string>;
}

export function justSeen({ seen, run }: Action): Observation | undefined {
  return seen?.visit === run.visit ? seen.observation : undefined;
}
