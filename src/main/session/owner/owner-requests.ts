import type { ToolUse } from '../../audit/open-entry.ts';
import type { Config } from '../../policy/policy.ts';
import { Refusal } from '../../refusal.ts';
import { until } from '../../waiting.ts';
import type { Access } from '../access/access.ts';
import { haltRefusal } from '../access/access.ts';
import type { Approvals } from '../approval/approvals.ts';
import { noteForAgent } from '../approval/approver.ts';
import type { PendingRequest } from '../approval/pending-request.ts';
import type { ApprovalRequest } from '../approval/request.ts';
import { originOf } from '../approval/request.ts';
import type { RequestContext } from '../contexts/request-context.ts';
import type { Job } from '../jobs/job.ts';
import type { PhoneIdentity } from '../phone-identity.ts';
import type { OwnerControls } from './owner-controls.ts';
import type { RequestLog } from './request-log.ts';

const HAND_BACK_POLL_MS = 250;

/** The one card that asks for the phone back, and the calls that its answer is for. */
interface HandBack {
  pending: PendingRequest;
  logs: Set<RequestLog>;
}

/** How an agent asks for what only the owner can do: lift a halt, or take over the phone. */
export class OwnerRequests {
  private handBack: HandBack | undefined;

  constructor(
    private readonly phone: PhoneIdentity,
    private readonly controls: OwnerControls,
    private readonly access: Access,
    private readonly approvals: Approvals,
    private readonly config: Config,
    private readonly hasWindow: boolean,
  ) {}

  contextFor(job: Job, use: ToolUse, log: RequestLog): Omit<RequestContext, 'tasks'> {
    return {
      askToResume: (reason) => this.askToResume(job, use, log, reason),
      askForHelp: (reason) => this.askForHelp(job, use, log, reason),
    };
  }

  /** Only a person's yes resumes, and it does so at once, whether or not the call still waits. */
  private async askToResume(job: Job, use: ToolUse, log: RequestLog, reason: string | undefined): Promise<boolean> {
    const { access, approvals } = this;
    const { halt } = access;
    if (!halt) return false;
    approvals.withdraw('resume');
    const pending = approvals.add(
      { ...originOf(this.phone, job.caller, use), kind: 'resume', reason },
      (answer, approver) => {
        log.answered(answer, approver);
        if (answer.yes) this.controls.resume(approver);
      },
    );
    log.asked();
    void access.whenResumed.then(() => log.granted());
    // The answer is about this halt, and no later one.
    job.resumeWhen(() => (access.halt ? access.halt.at === halt.at : pending.state !== 'denied' && !job.isPassedOver));
    await approvals.awaitAnswer(job, pending, "Resuming needs a person's approval.").finally(() => pending.close());
    if (pending.state === 'denied') throw this.declined('The person chose to keep the halt.', pending);
    if (access.halt) throw haltRefusal(access.halt);
    return true;
  }

  private async askForHelp(job: Job, use: ToolUse, log: RequestLog, reason: string): Promise<void> {
    const { access, hasWindow } = this;
    // Without a window only an answer ends a take-over, so any client may have that question put again.
    const asksAgain = access.takeover && !hasWindow;
    const refusal = asksAgain ? undefined : access.refusalFor(job.caller.id);
    if (refusal) throw refusal;
    if (!hasWindow && !this.approvals.canAsk(job, 'hand_back')) {
      throw new Refusal(
        'not_supported',
        'There is nobody to ask.',
        'Tell your user yourself. The owner can open the window or change policy.approvers.',
      );
    }
    this.controls.takeOver({ agent: job.caller.name, reason: this.config.policy.redactor.ownWords.text(reason) });
    const { takeover } = access;
    log.asked();
    void access.whenHandedBack.then(() => log.granted());
    // Once the phone is back, the same words ask anew. But without a window the agent has no `run` to continue with.
    job.resumeWhen(() => (access.takeover ? access.takeover === takeover : !hasWindow && !job.isPassedOver));
    await (hasWindow ? this.waitForHandBackInWindow(job) : this.askToHandBack(job, use, log, reason));
  }

  private async waitForHandBackInWindow(job: Job): Promise<void> {
    while (this.access.takeover) {
      await until(this.access.whenHandedBack, AbortSignal.timeout(HAND_BACK_POLL_MS)).catch(() => undefined);
      if (this.access.takeover) await job.checkpoint('the person still has the phone');
    }
  }

  /** A question that expires is no answer: the person may still be at the phone, so it is put again. */
  private async askToHandBack(job: Job, use: ToolUse, log: RequestLog, reason: string): Promise<void> {
    while (this.access.takeover) {
      if (!this.handBack?.pending.isOpen)
        this.handBack = this.openHandBack({ ...originOf(this.phone, job.caller, use), kind: 'hand_back', reason });
      const { pending, logs } = this.handBack;
      logs.add(log);
      await this.approvals.awaitAnswer(job, pending, 'The person has the phone.');
      if (pending.state === 'denied') throw this.declined('The person declined to help.', pending);
    }
  }

  private openHandBack(request: ApprovalRequest): HandBack {
    const logs = new Set<RequestLog>();
    const pending = this.approvals.add(request, (answer, approver) => {
      for (const log of logs) log.answered(answer, approver);
      this.controls.handBack();
    });
    return { pending, logs };
  }

  private declined(message: string, pending: PendingRequest): Refusal {
    const note = noteForAgent(pending, this.config.policy.redactor);
    return new Refusal('action_rejected_by_policy', message, 'Stop and tell your user.', { note });
  }
}
