import type { PendingCall } from '../jobs/pending-call.ts';
import type { Observation } from '../observe/observer.ts';
import type { UnmaskedPicture } from '../output/output-filter.ts';
import type { Scene } from '../output/snapshots.ts';
import type { Plan } from './plan.ts';
import type { Sent } from './sender.ts';

export type Outcome = 'applied' | 'no_effect' | 'unknown';

/** What one plan came to. */
export interface InputResult {
  outcome: Outcome;
  /** Absent when the screen could not be read, or may not be. */
  after?: Scene;
  clipboard?: string;
}

export interface Verification {
  result: InputResult;
  /** The read after the input, unless it failed. */
  observation?: Observation;
  remarks: string[];
}

/** What an acting tool makes of all its plans. */
export interface ActionResult {
  outcome: Outcome;
  notes?: string[];
  /** For the log, where the first plan alone would tell it badly. */
  summary?: string;
  /** No effect was needed or expected, so this is no failure. */
  harmless?: boolean;
  /** The screen changed, but not into what was asked for, so a batch must not go on. */
  unmet?: boolean;
}

/** A read, and the call that made it. Time has passed by the next call, which must look again. */
export interface CallRead {
  observation: Observation;
  during: PendingCall;
}

/** How things stood just before an action's first input. */
export interface FirstInput {
  observation: Observation;
  picture?: UnmaskedPicture;
  /** The plan in the past tense, for the log. */
  sentence: string;
}

/** All that an action has done so far. */
export interface ActionState {
  readonly lastRead?: CallRead;
  readonly first?: FirstInput;
  /** An input may have reached the phone. */
  readonly hasSent: boolean;
  /** An input left, and its effect has not been read. */
  readonly isUnverified: boolean;
  /** A plan was covert, so the log keeps no picture. */
  readonly isCovert: boolean;
  /** For the agent, whatever the outcome. */
  readonly remarks: string[];
}

export function afterSending(state: ActionState, first: FirstInput, plan: Plan, { hasLeft }: Sent): ActionState {
  return {
    ...state,
    first,
    hasSent: state.hasSent || hasLeft,
    isUnverified: state.isUnverified || hasLeft,
    isCovert: state.isCovert || plan.covert === true,
  };
}

export function afterVerifying(
  state: ActionState,
  { observation, remarks }: Verification,
  during: PendingCall,
): ActionState {
  return {
    ...state,
    lastRead: observation && { observation, during },
    isUnverified: !observation,
    remarks: [...new Set([...state.remarks, ...remarks])],
  };
}
