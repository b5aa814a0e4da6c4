import type { ToolUse } from '../../audit/open-entry.ts';
import { type Concern, consequenceOf, isSameConcern, traitsOf } from '../../policy/concern.ts';
import { toBeAllowed, type Verdict } from '../../policy/decide.ts';
import type { Config } from '../../policy/policy.ts';
import { stakesChange } from '../../policy/stakes.ts';
import { Refusal } from '../../refusal.ts';
import type { Watchdog } from '../access/watchdog.ts';
import type { Approvals } from '../approval/approvals.ts';
import { noteForAgent } from '../approval/approver.ts';
import type { CardPictures } from '../approval/card-pictures.ts';
import type { OnAnswer, PendingRequest } from '../approval/pending-request.ts';
import type { ActionRequest } from '../approval/request.ts';
import { originOf } from '../approval/request.ts';
import type { LateDenial } from '../callers/caller.ts';
import type { Job } from '../jobs/job.ts';
import type { LeaseKeeper } from '../lease/lease-keeper.ts';
import { sentenceOf } from '../sentence.ts';
import type { JudgedPlan } from './judge.ts';
import { repeatsIn, shownStakesOf } from './shown-stakes.ts';

/** For the agent alone, so it stays out of the refusal's message, which the log keeps and the owner reads. */
const AFTER_A_NO = 'Your next inputs in that app will ask too, until they say yes to one.';

/** What a person is to be asked about a plan. */
export type Question = Extract<Verdict, { kind: 'ask' }> & Pick<ActionRequest, 'unmetRule' | 'suggestedRule'>;

/** A plan that has been put to a person. A yes covers what they were shown, once. */
export class Asked {
  constructor(
    readonly judged: JudgedPlan,
    readonly question: Question,
    readonly pending: PendingRequest,
    private readonly denial: () => LateDenial,
  ) {}

  /** Whether the card still tells the truth about the same plan, made on a later read. */
  stillFits({ stakes }: JudgedPlan, { about, unmetRule }: Question): boolean {
    const shown = this.question.about;
    return (
      !stakesChange(this.judged.stakes, stakes) &&
      unmetRule === this.question.unmetRule &&
      about.length === shown.length &&
      about.every((each) => shown.some((other) => isSameConcern(each, other)))
    );
  }

  /** A no throws, however late it came. */
  assertNotDenied(): void {
    if (this.pending.state !== 'denied') return;
    const { denied, note } = this.denial();
    const hint = `${AFTER_A_NO} Do not try another way to the same end. Tell your user.`;
    throw new Refusal('action_rejected_by_policy', denied, hint, { note });
  }
}

/** Between judging and sending: turns a plan into a request, and waits for its answer. */
export class Asking {
  constructor(
    private readonly approvals: Approvals,
    private readonly watchdog: Pick<Watchdog, 'recordAnswer'>,
    private readonly config: Config,
    private readonly cardPictures: CardPictures,
    private readonly lease: Pick<LeaseKeeper, 'assertHeld'>,
  ) {}

  /** `onAnswer` hears the answer when it is given, whether or not a call waits for it then. */
  async open(job: Job, use: ToolUse, judged: JudgedPlan, question: Question, onAnswer: OnAnswer): Promise<Asked> {
    const picture = await this.cardPictures.of(judged.observation, job.signal);
    // A lab's phone can go while the plan is judged or pictured. No await may stand between this and `add`.
    this.lease.assertHeld();
    const { caller, phone } = judged.origin;
    const { about: concerns, besides, unmetRule, suggestedRule } = question;
    const shown = shownStakesOf(judged, this.config.policy.redactor.secrets);
    const stakes = { ...shown, repeats: repeatsIn(judged, shown), picture };
    const origin = originOf(phone, caller, use);
    const request: ActionRequest = { ...origin, kind: 'action', concerns, besides, unmetRule, suggestedRule, stakes };
    const denial = (): LateDenial => {
      const { redactor } = this.config.policy;
      const denied = `The person said no to: ${sentenceOf(judged.plan, judged.plan.row)}.`;
      return { denied: redactor.ownWords.text(denied), note: noteForAgent(pending, redactor) };
    };
    const pending = this.approvals.add(request, (answer, approver) => {
      onAnswer(answer, approver);
      const { app, appName } = stakes;
      const about = { phone: phone.name, app, appName, setting: concerns[0].setting };
      const late = denial();
      caller.recordAnswer(about, answer.yes ? undefined : { ...late, denied: `${late.denied} ${AFTER_A_NO}` });
      this.watchdog.recordAnswer(answer.yes);
    });
    return new Asked(judged, question, pending, denial);
  }

  /** Returns when the request is answered or has expired, or else when the call has been repeated. */
  wait(job: Job, { judged: { plan }, question: { about, besides, unmetRule }, pending }: Asked): Promise<void> {
    const settings = [
      ...new Set(about.map(({ setting }) => (setting === 'task' ? 'your task' : `policy.${setting}`))),
    ].join(', ');
    const subject = `${sentenceOf(plan, plan.row)} needs a person's approval (${settings}). ${consequenceOf(...about)}`;
    const ofRules = unmetRule ?? whatARuleNeeds(toBeAllowed(about, besides));
    return this.approvals.waitOneCall(job, pending, ofRules ? `${subject} ${ofRules}` : subject);
  }
}

/** For the owner who reads the refusal and means to write one. Nothing where only a person will do. */
function whatARuleNeeds(concerns: Concern[]): string | undefined {
  if (concerns.some((each) => traitsOf(each).answeredBy === 'person')) return undefined;
  const signs = concerns.filter((each) => traitsOf(each).answeredBy === 'rule_for_effect');
  const effects = [...new Set(signs.map(({ effect }) => `“${effect}”`))];
  return effects.length > 0 ? `A rule would need the effect ${effects.join(' and ')}.` : undefined;
}
