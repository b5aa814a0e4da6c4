import type { ApprovalView } from '../../../preload/contract/approval.ts';
import type { ApproverName } from '../../config/settings.ts';
import { Refusal } from '../../refusal.ts';
import { until } from '../../waiting.ts';
import type { Run } from '../jobs/job.ts';
import type { Services } from '../services.ts';
import { ApprovalRequest, type Card, type RequestSpec } from './pending-request.ts';

/** One phone's open questions, and the waiting for their answers. */
export class Approvals {
  private readonly requests = new Set<ApprovalRequest>();

  constructor(
    private readonly services: Services,
    private readonly onChange: () => void,
  ) {}

  views(): ApprovalView[] {
    return [...this.requests].map((request) => request.view());
  }

  open(run: Run, spec: RequestSpec): ApprovalRequest {
    const request: ApprovalRequest = new ApprovalRequest(spec, () => {
      if (!request.isOpen) this.requests.delete(request);
      this.onChange();
    });
    this.requests.add(request);
    run.request = request;
    return request;
  }

  answerFromWindow(id: string, yes: boolean, note?: string): void {
    const request = [...this.requests].find((each) => each.id === id);
    if (request && yes && !this.lists('console')) throw new Error('policy.approvers does not list the console.');
    request?.answer({ yes, note }, 'console');
  }

  /** Unless the owner listed `caller`, a signature is only a claim ticket. It never resumes a halt. */
  answerFromCaller({ request }: Run, signature: string | undefined): void {
    if (request?.kind === 'action' && signature === request.signature && this.lists('caller')) {
      request.answer({ yes: true }, 'caller');
    }
  }

  withdrawAll(kind?: Card['kind']): void {
    for (const request of this.requests) if (!request.isStanding && (!kind || request.kind === kind)) request.close();
  }

  canAsk(run: Run): boolean {
    const { hasWindow, terminal } = this.services;
    return (
      (hasWindow && this.lists('console')) ||
      [terminal, run.visit.call.approver].some((each) => each && this.lists(each.name))
    );
  }

  /** Returns once the request is no longer pending, and only while a call is waiting. Until then each call is told so. */
  async awaitAnswer(run: Run, request: ApprovalRequest, action: string): Promise<void> {
    while (request.state === 'pending') {
      await this.waitWithCall(run, request);
      if (request.state !== 'pending' && !run.signal.aborted) return;
      await run.pause(this.unanswered(run, request, action));
    }
  }

  private async waitWithCall(run: Run, request: ApprovalRequest): Promise<void> {
    const { hasWindow, terminal, settings } = this.services;
    if (hasWindow && this.lists('console')) request.showInWindow();
    for (const approver of [terminal, run.visit.call.approver])
      if (approver && this.lists(approver.name)) request.ask(approver);

    const patience = AbortSignal.timeout(settings.policy.approval_wait_s * 1000);
    request.setAgentWaiting(true);
    while (request.state === 'pending' && request.isBeingAsked && !patience.aborted && !run.signal.aborted) {
      await until(until(request.nextChange, patience), run.signal).catch(() => undefined);
    }
    request.setAgentWaiting(false);
  }

  private unanswered(run: Run, request: ApprovalRequest, action: string): Refusal {
    const asked = this.canAsk(run);
    const trustsCaller = request.kind === 'action' && this.lists('caller');
    const [message, hint] = asked
      ? [
          'Nobody has answered yet.',
          'This is neither a yes nor a no. Tell your user, then repeat the same call to keep waiting.',
        ]
      : ['There is nobody to ask.', 'The owner can open the Tapwarden window or change policy.approvers.'];
    return new Refusal(
      'action_requires_approval',
      `${action} ${trustsCaller && !asked ? 'Your user must decide.' : message}`,
      trustsCaller
        ? 'Ask your user. Only if they agree, repeat the same call with approve set to the signature.'
        : hint,
      { signature: request.signature, status: asked ? 'unanswered' : trustsCaller ? 'ask_your_user' : 'nobody_to_ask' },
    );
  }

  private lists(approver: ApproverName): boolean {
    return this.services.settings.policy.approvers.includes(approver);
  }
}
