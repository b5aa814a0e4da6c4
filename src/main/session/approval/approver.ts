import { LONGEST_NOTE } from '../../../preload/contract/approval.ts';
import type { Trim } from '../../../preload/contract/payloads.ts';
import type { ApproverName } from '../../config/settings.ts';
import type { Redactor } from '../../policy/redactor.ts';
import type { Refusal } from '../../refusal.ts';
import { clip } from '../../screen/text.ts';
import type { ApprovalRequest } from './request.ts';

export interface Answer {
  yes: boolean;
  note?: string;
  /** With a yes to a task. */
  trim?: Trim;
  /** A refusal that a client may have made without showing the question to anyone. */
  maybeUnseen?: boolean;
}

/** A no, with whatever the person typed beside it. */
export function noWith(typed: string): Answer {
  return { yes: false, note: clip(typed.trim(), LONGEST_NOTE) || undefined };
}

export function noteForAgent({ note }: Pick<Answer, 'note'>, redactor: Redactor): string | undefined {
  return note && redactor.text(note);
}

export interface RequestStatus {
  /** `approved` is a yes that has not been spent. `closed` is spent, withdrawn or expired. */
  readonly state: 'pending' | 'approved' | 'denied' | 'closed';
  /** Whether a call is waiting for the answer at this moment. */
  readonly agentWaiting: boolean;
  readonly expiresAt: number;
}

/** One request, as put to one approver. */
export interface Prompt {
  request: ApprovalRequest;
  status: RequestStatus;
  /** Aborts once no answer is needed. */
  decided: AbortSignal;
  /** Resolves once the request is denied or closed. */
  ended: Promise<void>;
  /** Takes effect at once. It throws on a yes from an approver that `policy.approvers` does not list. */
  answer(answer: Answer): void;
  /** Ends the job that asked, unless it is over. */
  stopJob(reason: Refusal): void;
}

/** A way to put a request to a person. */
export interface Approver {
  name: ApproverName;
  /** It is the owner's own screen. It gets text unredacted, and is shown each request even when it is not listed. */
  isOwnersScreen?: boolean;
  /** Its no also undoes a yes that has not been spent. */
  takesYesBack?: boolean;
  /** It shows the screen, so a masked picture is made for it. */
  showsPictures?: boolean;
  /** How long a request that it takes stays open, if longer than usual. */
  requestLifeMs?: number;
  /** Whether it can put such a request to anyone now. Without this, it always can. */
  takes?(kind: ApprovalRequest['kind']): boolean;
  /** Resolves when it has stopped asking, with or without an answer. */
  ask(prompt: Prompt): Promise<void>;
}
