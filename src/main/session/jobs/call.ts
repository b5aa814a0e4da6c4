import type { StepState } from '../../../preload/contract/flow.ts';
import type { Approver } from '../approval/approver.ts';
import type { Client } from '../callers/caller.ts';

/** One tool call, for as long as somebody waits for its answer. */
export interface Call {
  client: Client;
  /** Aborts when the caller cancels or goes away. */
  gone: AbortSignal;
  /** A flow is run as a test, where a failure is a result and, unless the client has a key, no reason to halt. */
  isTestRun?: boolean;
  /** `false` leaves the rects of named rows out of the answer's text. */
  rects?: boolean;
  /** The ways of asking a person that come with this call. */
  approvers?: Approver[];
  /** Hears how each step of a flow goes. `2.3` is the third step inside the second. */
  onStep?(path: string, state: StepState): void;
}

/** The tool's result, or word that the job goes on when the call is repeated with `run`. */
export type CallResult = { finished: object } | { unfinished: { run: string; progress: string } };
