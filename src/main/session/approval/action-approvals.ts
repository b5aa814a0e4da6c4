import type { OpenEntry } from '../../audit/open-entry.ts';
import { consequenceOf } from '../../policy/concern.ts';
import type { Config } from '../../policy/policy.ts';
import type { Watchdog } from '../access/watchdog.ts';
import type { JudgedPlan } from '../input/judge.ts';
import { sentenceOf } from '../input/plan.ts';
import type { RuledPlan } from '../input/plan-rules.ts';
import type { Client } from '../jobs/call.ts';
import type { Job } from '../jobs/job.ts';
import type { LeaseKeeper } from '../lease/lease-keeper.ts';
import { Approval, deniedSentence } from './approval.ts';
import type { Approvals } from './approvals.ts';
import type { CardPictures } from './card-pictures.ts';
import type { Denials } from './denials.ts';
import type { ActionRequest, ShownStakes } from './request.ts';
import { originOf } from './request.ts';
import { entryStakesOfPlan, shownStakesOf } from './shown-stakes.ts';

/** A plan that the gate has concerns about, with the picture for its card. */
export interface ActionToApprove extends RuledPlan {
  concerns: ActionRequest['concerns'];
  picture: ShownStakes['picture'];
}

/** A no that came after its call had returned, redacted for the agent. */
export interface LateDenial {
  denied: string;
  note?: string;
}

/** Between judging and sending: turns a plan into a request, waits for its answer, and records that. */
export class ActionApprovals {
  /** The no that each client has not been told of. */
  private readonly unheard = new Map<string, LateDenial>();

  constructor(
    private readonly approvals: Approvals,
    private readonly denials: Denials,
    private readonly watchdog: Pick<Watchdog, 'recordAnswer'>,
    private readonly config: Config,
    private readonly cardPictures: CardPictures,
    private readonly lease: Pick<LeaseKeeper, 'assertHeld'>,
  ) {}

  async pictureOf({ observation }: JudgedPlan, signal: AbortSignal): Promise<ShownStakes['picture']> {
    return this.cardPictures.of(observation, signal);
  }

  /** Returns once the request is answered or has expired; the approval says which. */
  async ask(job: Job, entry: OpenEntry, action: ActionToApprove): Promise<Approval> {
    // A lab's phone can go while the plan is judged or pictured. No await may stand between this and `add`.
    this.lease.assertHeld();
    const request = this.requestFor(job, entry, action);
    const { concerns } = request;
    const sentence = sentenceOf(action.plan, action.plan.row);
    const stakes = entryStakesOfPlan(action, this.config.policy.redactor.secrets);
    entry.note({ outcome: 'waiting', verdict: 'asked', approver: undefined, stakes, unmetRule: request.unmetRule });
    const pending = this.approvals.add(request, ({ yes, note }, approver) => {
      if (yes) entry.noteYes(sentence, approver);
      else {
        entry.note({ approver, verdict: 'denied', outcome: 'refused', note });
        const { redactor } = this.config.policy;
        this.unheard.set(job.client.id, {
          denied: redactor.text(deniedSentence(action)),
          note: note && redactor.text(note),
        });
      }
      this.denials.recordAnswer(request, yes);
      this.watchdog.recordAnswer(yes);
    });
    try {
      const settings = [...new Set(concerns.map(({ setting }) => `policy.${setting}`))].join(', ');
      const subject = `${sentence} needs a person's approval (${settings}). ${consequenceOf(...concerns)}`;
      await this.approvals.awaitAnswer(job, pending, request.unmetRule ? `${subject} ${request.unmetRule}` : subject);
    } catch (error) {
      pending.close();
      // A third no halts the phone, but the agent should still hear that it was a no.
      if (pending.state !== 'denied') throw error;
    }
    // A job that was withdrawn has no call left to hear its refusal.
    if (pending.state === 'denied' && !job.isAbandoned) this.unheard.delete(job.client.id);
    return new Approval(pending, action, this.config);
  }

  /** Each is handed out once. */
  takeLateDenial({ id }: Client): LateDenial | undefined {
    const late = this.unheard.get(id);
    this.unheard.delete(id);
    return late;
  }

  private requestFor(job: Job, { draft }: OpenEntry, action: ActionToApprove): ActionRequest {
    const { concerns, everyConcern, picture, ruling } = action;
    return {
      ...originOf(draft.phone, job.client, draft),
      kind: 'action',
      concerns,
      everyConcern,
      unmetRule: ruling?.unmetRule,
      suggestedRule: ruling?.suggestedRule,
      stakes: { ...shownStakesOf(action, this.config.policy.redactor.secrets), picture },
    };
  }
}
