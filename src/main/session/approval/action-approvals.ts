import { grown } from '../../../preload/contract/geometry.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import { appleAppName } from '../../driver/apple-apps.ts';
import { consequenceOf } from '../../policy/concern.ts';
import type { Config } from '../../policy/policy.ts';
import { draftOf, priceOf } from '../../policy/stakes.ts';
import type { Watchdog } from '../access/watchdog.ts';
import type { JudgedPlan } from '../input/judge.ts';
import { sentenceOf, touchOf } from '../input/plan.ts';
import type { Job } from '../jobs/job.ts';
import { Approval } from './approval.ts';
import type { Approvals } from './approvals.ts';
import type { CardPictures } from './card-pictures.ts';
import type { Denials } from './denials.ts';
import type { ActionRequest, ShownStakes } from './request.ts';
import { originOf } from './request.ts';

/** A plan that the gate has concerns about, with the picture for its card. */
export interface ActionToApprove extends JudgedPlan {
  concerns: ActionRequest['concerns'];
  picture: ShownStakes['picture'];
}

/** Marks a touch that has no row, at about the size of a fingertip. */
const TOUCH_RADIUS = 22;

/** Between judging and sending: turns a plan into a request, waits for its answer, and records that. */
export class ActionApprovals {
  constructor(
    private readonly approvals: Approvals,
    private readonly denials: Denials,
    private readonly watchdog: Pick<Watchdog, 'recordAnswer'>,
    private readonly config: Config,
    /** Absent when there is no window to show a picture in. */
    private readonly cardPictures: CardPictures | undefined,
  ) {}

  async pictureOf({ observation }: JudgedPlan, signal: AbortSignal): Promise<ShownStakes['picture']> {
    return this.cardPictures?.of(observation, signal);
  }

  /** Returns once the request is answered or has expired; the approval says which. */
  async ask(job: Job, entry: OpenEntry, action: ActionToApprove): Promise<Approval> {
    const request = this.requestFor(job, entry, action);
    const [concern] = request.concerns;
    const sentence = sentenceOf(action.plan, action.plan.row);
    entry.note({ outcome: 'waiting', verdict: 'asked', approver: undefined });
    const pending = this.approvals.add(request, ({ yes }, approver) => {
      if (yes) entry.noteYes(sentence, approver);
      else entry.note({ approver, verdict: 'denied', outcome: 'refused' });
      this.denials.recordAnswer(request, yes);
      this.watchdog.recordAnswer(yes);
    });
    try {
      const subject = `${sentence} needs a person's approval (policy.${concern.setting}). ${consequenceOf(concern)}`;
      await this.approvals.awaitAnswer(job, pending, subject);
    } catch (error) {
      pending.close();
      // A third no halts the phone, but the agent should still hear that it was a no.
      if (pending.state !== 'denied') throw error;
    }
    return new Approval(pending, action, this.config);
  }

  private requestFor(
    job: Job,
    { draft }: OpenEntry,
    { plan, stakes, concerns, picture }: ActionToApprove,
  ): ActionRequest {
    const { screen, target, spotText } = stakes;
    const touch = touchOf(plan.inputs)?.from;
    const area = target?.rect ?? (touch && grown({ ...touch, width: 0, height: 0 }, TOUCH_RADIUS));
    return {
      ...originOf(draft.phone, job.client, draft),
      kind: 'action',
      concerns,
      stakes: {
        verb: plan.verb,
        object: plan.object,
        agentText: plan.agentText,
        target,
        drawnText: spotText,
        app: screen.app,
        appName: screen.app && appleAppName(screen.app),
        screenTitle: screen.title,
        draft: draftOf(screen, this.config.policy.redactor.secrets),
        price: priceOf(stakes),
        alertText: screen.alert?.text,
        area: plan.covert ? undefined : area,
        picture,
      },
    };
  }
}
