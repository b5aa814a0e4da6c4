import type { ApproverName } from '../../config/settings.ts';

export interface Answer {
  yes: boolean;
  note?: string;
  /** A refusal that a client may have made without showing the question to anyone. */
  maybeUnseen?: boolean;
}

/** A way to put a yes-or-no question to a person. */
export interface Approver {
  name: ApproverName;
  /** Resolves with nothing when the question goes unanswered. The signal aborts once no answer is needed. */
  ask(question: string, signal: AbortSignal): Promise<Answer | undefined>;
}
