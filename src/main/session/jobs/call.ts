import type { StepState } from '../../../preload/contract/flow.ts';
import type { Approver } from '../approval/approver.ts';

export interface Client {
  /** Survives reconnects. */
  id: string;
  name: string;
  /** Present when the client proved itself with a key. `name` alone is only a claim. */
  key?: { name: string; phones?: string[]; readOnly?: boolean };
  /** The only apps that it may see or touch, within those that the policy allows. */
  apps?: string[];
  /** Runs flows as tests, where a failure is a result and, unless it has a key, no reason to halt. */
  isTestRunner?: boolean;
}

/** One tool call, for as long as somebody waits for its answer. */
export interface Call {
  client: Client;
  /** Aborts when the caller cancels or goes away. */
  gone: AbortSignal;
  /** `false` leaves the rects of named rows out of the answer's text. */
  rects?: boolean;
  /** The ways of asking a person that come with this call. */
  approvers?: Approver[];
  /** Hears how each step of a flow goes. `2.3` is the third step inside the second. */
  onStep?(path: string, state: StepState): void;
}

/** The tool's result, or word that the job goes on when the call is repeated with `run`. */
export type CallResult = { finished: object } | { unfinished: { run: string; progress: string } };
