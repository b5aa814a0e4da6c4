import type { ApprovalView, Offer } from '../../preload/contract/approval.ts';
import type { Answer, Approver, Prompt } from '../session/approval/approver.ts';
import { cardFor } from '../session/approval/card.ts';
import type { ApprovalRequest } from '../session/approval/request.ts';

/** The window as an approver. It keeps a card for each open request, in order of arrival. */
export class WindowApprover implements Approver {
  readonly name = 'console';
  readonly isOwnersScreen = true;
  readonly takesYesBack = true;
  private readonly prompts = new Map<string, Prompt>();

  async ask(prompt: Prompt): Promise<void> {
    this.prompts.set(prompt.request.id, prompt);
    await prompt.ended;
    this.prompts.delete(prompt.request.id);
  }

  cards(): ApprovalView[] {
    return [...this.prompts.values()].flatMap(({ request, status: { state, agentWaiting, expiresAt } }) =>
      state === 'pending' || state === 'approved'
        ? { ...cardFor(request), offers: offersIn(request), state, agentWaiting, expiresAt }
        : [],
    );
  }

  request(id: string): ApprovalRequest | undefined {
    return this.prompts.get(id)?.request;
  }

  answer(id: string, answer: Answer): void {
    this.prompts.get(id)?.answer(answer);
  }
}

function offersIn(request: ApprovalRequest): Offer[] {
  return request.kind === 'action' ? request.concerns.flatMap(({ offer }) => offer ?? []) : [];
}
