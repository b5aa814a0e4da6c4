import type { Rect, Size } from './geometry.ts';

/** Everything here comes from the device or the policy, apart from `agent` and `agentText`. */
export interface ApprovalView {
  id: string;
  kind: 'action' | 'resume';
  phone: string;
  /** The name the client gave itself. */
  agent: string;
  /** The exact action: `Tap “Send”`. */
  action: string;
  /** Text that the agent supplied: what it wants to type or open, or why it wants to resume. */
  agentText?: string;
  app?: string;
  appName?: string;
  screenTitle?: string;
  draft?: string;
  price?: string;
  alertText?: string;
  /** A full sentence: `This would reach another person.` */
  consequence: string;
  destructive: boolean;
  /** The switch that this prompt belongs to. */
  setting?: string;
  target?: Rect;
  /** Unmasked, for the owner's eyes only. */
  picture?: { image: Uint8Array; size: Size };
  /** `approved` is a yes that waits for the agent to repeat its call. */
  state: 'pending' | 'approved';
  agentWaiting: boolean;
  expiresAt: number;
}
