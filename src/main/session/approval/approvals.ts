import type { ApproverName } from '../../config/settings.ts';
import type { Config } from '../../policy/policy.ts';
import { Refusal } from '../../refusal.ts';
import { until } from '../../waiting.ts';
import type { Approver } from './approver.ts';
import type { OnAnswer } from './pending-request.ts';
import { PendingRequest } from './pending-request.ts';
import { type ApprovalRequest, canBeDelegated } from './request.ts';

/** As much of a job as asking needs. */
interface Asker {
  readonly signal: AbortSignal;
  readonly approvers: Approver[];
  readonly isTestRun: boolean;
  waitFor(request: PendingRequest): void;
  pause(refusal: Refusal): Promise<void>;
  abandon(reason: Refusal): void;
}

/** One phone's open requests, and the waiting for their answers. */
export class Approvals {
  private readonly open = new Set<PendingRequest>();
  private readonly askers = new WeakMap<PendingRequest, Asker>();

  constructor(
    /** Those that are always there, such as the window. A call may bring more. */
    private readonly approvers: Approver[],
    private readonly config: Config,
    private readonly onChange: () => void,
  ) {}

  get count(): number {
    return this.open.size;
  }

  get needsMaskedPicture(): boolean {
    return this.standing('action').some(({ showsPictures }) => showsPictures);
  }

  /** `onAnswer` hears the answer when it is given, whether or not a call waits for it then. `onRevoked` is for a yes that outlasts its job. */
  add(request: ApprovalRequest, onAnswer: OnAnswer, onRevoked?: () => void): PendingRequest {
    const changed = (): void => {
      if (!pending.isOpen) this.open.delete(pending);
      this.onChange();
    };
    const lifeMs = Math.max(0, ...this.standing(request.kind).map(({ requestLifeMs = 0 }) => requestLifeMs));
    const pending: PendingRequest = new PendingRequest(request, this.isListed, onAnswer, changed, lifeMs, onRevoked);
    this.open.add(pending);
    return pending;
  }

  /** Those that are in front of someone who could say yes. */
  waiting(): ApprovalRequest[] {
    return [...this.open].filter((each) => each.isPending() && each.isBeingAsked()).map(({ request }) => request);
  }

  /** Puts the open requests to any approver that could not take them before, such as a device that was paired since. */
  askAgain(): void {
    for (const pending of this.open) {
      const job = this.askers.get(pending);
      if (job) this.putTo(this.standing(pending.request.kind), job, pending);
    }
  }

  withdraw(...kinds: ApprovalRequest['kind'][]): void {
    for (const pending of this.open) if (kinds.includes(pending.request.kind)) pending.close();
  }

  /** The caller only passes on an answer, so it does not count as a way to ask. */
  canAsk(job: Asker, kind: ApprovalRequest['kind']): boolean {
    return this.approversOf(job, kind).some(({ name }) => name !== 'caller' && this.isListed(name));
  }

  /** Returns once the request is no longer pending and a call is there to go on. */
  async awaitAnswer(job: Asker, pending: PendingRequest, subject: string): Promise<void> {
    do await this.waitOneCall(job, pending, subject);
    while (pending.state === 'pending');
  }

  /** With no answer in time, the call is told so, in a message that starts with `subject`. This then returns at its repeat. */
  async waitOneCall(job: Asker, pending: PendingRequest, subject: string): Promise<void> {
    job.waitFor(pending);
    if (!pending.isPending()) return;
    await this.waitDuringCall(job, pending);
    if (!pending.isPending() && !job.signal.aborted) return;
    const refusal = this.unanswered(job, pending.request, subject);
    // No test runner comes back with an answer, and its flow still has to clean up.
    if (job.isTestRun && !this.canAsk(job, pending.request.kind)) throw refusal;
    await job.pause(refusal);
  }

  private async waitDuringCall(job: Asker, pending: PendingRequest): Promise<void> {
    this.askers.set(pending, job);
    this.putTo(this.approversOf(job, pending.request.kind), job, pending);

    const patience = AbortSignal.timeout(this.config.policy.settings.approval_wait_s * 1000);
    pending.setAgentWaiting(true);
    while (pending.state === 'pending' && pending.isBeingAsked() && !patience.aborted && !job.signal.aborted) {
      await until(until(pending.nextChange, patience), job.signal).catch(() => undefined);
    }
    pending.setAgentWaiting(false);
  }

  private putTo(approvers: Approver[], job: Asker, pending: PendingRequest): void {
    for (const approver of approvers)
      if (approver.isOwnersScreen || this.isListed(approver.name))
        pending.ask(approver, this.config.policy.redactor, job.abandon.bind(job));
  }

  private unanswered(job: Asker, { kind, signature }: ApprovalRequest, subject: string): Refusal {
    const trustsCaller = canBeDelegated(kind) && this.isListed('caller');
    const status = this.canAsk(job, kind) ? 'unanswered' : trustsCaller ? 'ask_your_user' : 'nobody_to_ask';
    const { message, hint } = NO_ANSWER[status];
    const advice = trustsCaller ? NO_ANSWER.ask_your_user.hint : hint;
    return new Refusal('action_requires_approval', `${subject} ${message}`, advice, { signature, status });
  }

  private approversOf(job: Asker, kind: ApprovalRequest['kind']): Approver[] {
    return [...job.approvers, ...this.standing(kind)];
  }

  /** Those of the approvers that are always there which would be shown such a request. */
  private standing(kind: ApprovalRequest['kind']): Approver[] {
    return this.approvers.filter(
      (approver) => (approver.isOwnersScreen || this.isListed(approver.name)) && (approver.takes?.(kind) ?? true),
    );
  }

  private readonly isListed = (approver: ApproverName): boolean =>
    this.config.settings.policy.approvers.includes(approver);
}

const NO_ANSWER = {
  unanswered: {
    message: 'Nobody has answered yet.',
    hint: 'This is neither a yes nor a no. Tell your user, then repeat the same call to keep waiting.',
  },
  ask_your_user: {
    message: 'Your user must decide.',
    hint: 'Ask your user. Only if they agree, repeat the same call with approve set to the signature.',
  },
  nobody_to_ask: {
    message: 'There is nobody to ask.',
    hint: 'The owner can open the Tapwarden window or change policy.approvers.',
  },
};
