import type { Effect } from './effect.ts';
import type { Rect, Size } from './geometry.ts';
import type { Address } from './recipients.ts';
import type { TaskPlan } from './task.ts';

export const LONGEST_NOTE = 1000;

/** One thing that a yes would let happen. */
export interface ShownConcern {
  effect: Effect;
  /** `This would cost money` */
  headline: string;
  /** `the control says “pay”` */
  because: string;
  /** The switches that make it ask. None, if it would not ask by itself. */
  settings: string[];
}

/** The principal of every client that has no key. */
export const SHARED_TOKEN = 'shared token';

/** After a no, all of this principal's input in this app asks. */
export interface Caution {
  phone: string;
  principal: string;
  /** The name of the client that was denied. */
  agent: string;
  app?: string;
  appName?: string;
}

/** What a card offers to save: an allowed site, or a secret's tie to a site or an app. */
export type Offer = { secret?: string; site: string } | { secret: string; app: string };

/** A field, box or choice that an agent changed. */
export interface ShownChange {
  name: string;
  before: string;
  after: string;
}

/** What the screen says around an input's target. */
export interface ScreenFacts extends Address {
  app?: string;
  appName?: string;
  /** The host of the page, or of the address that would be opened. */
  site?: string;
  screenTitle?: string;
  /** The post, row or item that the target acts on. */
  subject?: string;
  changes?: ShownChange[];
  draft?: string;
  /** The phone gave only the start of the draft. */
  isDraftCut?: boolean;
  /** A sentence that names the other apps or sites in which the agent read some of what it has written. */
  repeats?: string;
  price?: string;
  alertText?: string;
}

/** Everything here comes from the device or the policy, apart from `agent` and `agentText`. */
export interface ApprovalView extends ScreenFacts {
  id: string;
  kind: 'action' | 'resume' | 'task';
  /** What a task asks for. */
  plan?: TaskPlan;
  /** Why the action is not in its agent's task. */
  beyondTask?: string;
  phone: string;
  /** The name the client gave itself. */
  agent: string;
  /** The exact action: `Tap “Send”`. */
  action: string;
  /** The target's whole label, when `action` quotes only its start. */
  fullLabel?: string;
  /** Text that the agent supplied: what it wants to type or open, or why it wants to resume. */
  agentText?: string;
  /** Why it asks, in full sentences. */
  consequence: string;
  /** All that the action could do, the weightiest first. None for a request to resume. */
  concerns: ShownConcern[];
  /** Why a standing rule that was meant for this did not hold. */
  unmetRule?: string;
  /** A rule can be made from this request. */
  offersRule?: boolean;
  /** Only in the window. */
  offers?: Offer[];
  destructive: boolean;
  /** The switch of the weightiest concern. */
  setting?: string;
  target?: Rect;
  /** Unmasked, for the owner's eyes only. */
  picture?: { image: Uint8Array; size: Size };
  /** `approved` is a yes that waits for the agent to repeat its call. */
  state: 'pending' | 'approved';
  agentWaiting: boolean;
  expiresAt: number;
}
