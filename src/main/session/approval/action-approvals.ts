import type { ConfirmSwitch } from '../../config/settings.ts';
import { type Concern, consequenceOf } from '../../policy/concern.ts';
import type { Stakes } from '../../policy/stakes.ts';
import { Refusal } from '../../refusal.ts';
import type { Action } from '../input/action.ts';
import { type Plan, sentenceOf } from '../input/plan.ts';
import type { Services } from '../services.ts';
import type { Approvals } from './approvals.ts';
import { cardFor, questionFor } from './card.ts';
import type { ApprovalRequest, Card } from './pending-request.ts';

/** What a person is asked about. */
export interface Question {
  plan: Plan;
  stakes: Stakes;
  concerns: [Concern, ...Concern[]];
  picture: Card['picture'];
}

export interface Grant extends Question {
  request: ApprovalRequest;
}

/** Gets a person's yes for one action, and remembers their noes. */
export class Consent {
  /** After a no, the switch that it was about, by client and app. */
  private readonly denials = new Map<string, ConfirmSwitch>();

  constructor(
    private readonly phone: string,
    private readonly approvals: Approvals,
    private readonly services: Services,
    private readonly onAnswer: (yes: boolean) => void,
  ) {}

  /** After a no, everything that the client does in that app asks, which closes the detours. */
  caution(clientId: string, app: string | undefined): Concern[] {
    const setting = this.services.policy.settings.enabled && this.denials.get(denialKey(clientId, app));
    return setting
      ? [{ question: 'all', setting, because: 'the last request in this app was denied', wholeCall: true }]
      : [];
  }

  /** Returns once the request is answered or has expired; `holds` says which. */
  async ask({ run, step }: Action, question: Question): Promise<Grant> {
    const { plan, stakes, concerns, picture } = question;
    const [concern] = concerns;
    const { redactor } = this.services.policy;
    const facts = { phone: this.phone, agent: run.client.name, plan, stakes, concern };
    const action = sentenceOf(plan, plan.row);
    const key = denialKey(run.client.id, stakes.screen.app);

    step.note({ outcome: 'waiting', verdict: 'asked', approver: undefined });
    const request = this.approvals.open(run, {
      card: { ...cardFor(facts, redactor), picture },
      question: questionFor(facts, redactor),
      onAnswer: ({ yes }, approver) => {
        if (yes) step.noteYes(action, approver);
        else step.note({ approver, verdict: 'denied', outcome: 'refused' });
        if (yes) this.denials.delete(key);
        else this.denials.set(key, concern.setting);
        this.onAnswer(yes);
      },
    });
    try {
      await this.approvals.awaitAnswer(
        run,
        request,
        `${action} needs a person's approval (policy.${concern.setting}). ${consequenceOf(concern)}`,
      );
    } catch (error) {
      if (request.state !== 'denied') throw error;
    }
    return { ...question, request };
  }

  /** Whether the yes can still be spent. A no throws, however late it came. */
  holds({ request, plan }: Grant): boolean {
    if (request.state !== 'denied') return request.isUsableYes();
    const note = request.note && this.services.policy.redactor.text(request.note);
    const hint = 'Do not try another way to the same end. Tell your user.';
    throw new Refusal('action_rejected_by_policy', `The person said no to: ${sentenceOf(plan, plan.row)}.`, hint, {
      note,
    });
  }
}

function denialKey(clientId: string, app: string | undefined): string {
  return JSON.stringify([clientId, app?.toLowerCase()]);
}
