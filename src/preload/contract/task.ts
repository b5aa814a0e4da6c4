import type { LoggedEffect } from './account.ts';
import type { AuditEntry } from './audit.ts';
import type { Effect } from './effect.ts';

/** An app, a site, or a site in one app. `name` is how a person knows it. */
export interface Place {
  app?: string;
  site?: string;
  name: string;
}

/** One thing that a task may do. Its conditions are those of a standing rule. */
export interface TaskLine extends Place {
  effect: Effect[];
  to?: string[];
  title?: string;
  control?: string;
  /** The whole draft. */
  text?: string;
  max_price?: string;
  /** `max_price` as a number. */
  cap?: number;
  times: number;
  /** It had no yes and grants nothing. It only leaves such inputs to the owner's standing rules. */
  isLeftToRules?: boolean;
}

export interface TaskPlan {
  /** The agent's own text. */
  goal: string;
  read: Place[];
  allow: TaskLine[];
  minutes: number;
}

export const ENDINGS = {
  finished: 'Ended',
  replaced: 'Replaced by another task',
  stopped: 'Stopped by the owner',
  halted: 'Ended by a halt',
  expired: 'Ran out of time',
  interrupted: 'Ended when Tapwarden closed',
};
export type Ending = keyof typeof ENDINGS;

/** A task, running or past, as the log tells it. */
export interface Receipt {
  id: string;
  agent: string;
  /** The name of its client's key. */
  key?: string;
  phone: string;
  phoneId?: string;
  simulated?: boolean;
  plan: TaskPlan;
  /** Absent if it needed no yes. */
  approver?: string;
  startedAt: number;
  until: number;
  end?: { ending: Ending; time: number };
  /** It has ended, and its client still gets nothing without a new one. */
  isHolding: boolean;
  /** For each line of `plan.allow`, what was sent under it. */
  done: LoggedEffect[][];
  /** Every other effect and request: beyond the plan, denied, or asked about all the same. */
  outside: LoggedEffect[];
  /** Switches, sliders and wheels that it set, in which the gate saw no effect. */
  alsoSet: Step[];
  /** The rest of what it tapped and typed. An effect that the gate missed is among these. */
  otherSteps: Step[];
  /** The calls that were kept from a blocked app, or from one outside the task. */
  refused: Step[];
  /** The last call that found the phone locked, away or otherwise not to be driven. `summary` says which. */
  trouble?: Step;
  /** The entries that sent input, if any did. */
  range?: { fromSeq: number; toSeq: number };
}

export type Step = Pick<AuditEntry, 'seq' | 'time' | 'summary'>;
