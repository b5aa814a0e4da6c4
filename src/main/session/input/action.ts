import type { OpenEntry } from '../../audit/open-entry.ts';
import type { Refusal } from '../../refusal.ts';
import { asRefusal } from '../../refusal.ts';
import { quote } from '../../screen/text.ts';
import type { Lock } from '../../waiting.ts';
import type { ActionApprovals, ActionToApprove } from '../approval/action-approvals.ts';
import type { Approval } from '../approval/approval.ts';
import type { Job } from '../jobs/job.ts';
import type { LeaseKeeper } from '../lease/lease-keeper.ts';
import type { Observation } from '../observe/observer.ts';
import type { ActionRecorder, EndedAction } from './action-recorder.ts';
import type { ActionResult, ActionState, CallRead, InputResult } from './action-state.ts';
import { afterSending, afterVerifying } from './action-state.ts';
import type { Judge } from './judge.ts';
import type { Permits } from './permits.ts';
import type { PlanSource } from './plan.ts';
import { isWayOut } from './plan.ts';
import type { PlanRules, RuledPlan } from './plan-rules.ts';
import type { Planner } from './planner.ts';
import { repeatCheckFor } from './repeat-check.ts';
import type { Sender } from './sender.ts';
import type { Verifier } from './verifier.ts';

/** The stages that every plan passes, in order. One phone has one of each. */
export interface InputStages {
  planner: Planner;
  judge: Judge;
  rules?: PlanRules;
  approvals: ActionApprovals;
  permits: Permits;
  sender: Sender;
  verifier: Verifier;
  recorder: ActionRecorder;
  lease: Pick<LeaseKeeper, 'join'>;
  /** Held from reading the screen until the effect is verified, so that nothing comes between. */
  phoneLock: Lock;
}

/**
 * One acting tool call, or one step of a batch. It may perform several plans, such as focus, type and Return.
 * Each stage takes a value and returns one; only this class keeps them.
 */
export class Action {
  private state: ActionState;
  /** The concerns that a yes has already answered for the whole call, by their reason. */
  private readonly answered = new Set<string>();

  constructor(
    private readonly stages: InputStages,
    private readonly job: Job,
    private readonly entry: OpenEntry,
    lastRead: CallRead | undefined,
    private progress: string,
  ) {
    this.state = { lastRead, hasSent: false, isUnverified: false, isCovert: false, remarks: [] };
  }

  get hasStarted(): boolean {
    return this.state.first !== undefined;
  }

  /** Plans, judges, asks if it has to, sends and verifies. It starts over when a request or a yes expires. */
  async perform(source: PlanSource, progress = this.progress): Promise<InputResult> {
    this.progress = progress;
    this.passOnLateDenial();
    for (;;) {
      const unasked = await this.sendUnlessItAsks(source);
      if ('outcome' in unasked) return unasked;
      this.job.isRepeat = repeatCheckFor(this.stages, this.job, source, unasked);
      const approval = await this.stages.approvals.ask(this.job, this.entry, unasked);
      const approved = await this.sendApproved(source, approval).finally(() => approval.close());
      if (approved) return approved;
    }
  }

  /** The screen as it is now. A read that this same call has just made is not repeated. */
  async look({ afresh = false, mayLackTree = false } = {}): Promise<Observation> {
    const { job, state } = this;
    await this.stages.lease.join(job);
    const justRead = state.lastRead?.during === job.pending ? state.lastRead.observation : undefined;
    const observation = await this.stages.planner.look({ justRead, afresh, mayLackTree }, job.signal);
    this.state = { ...state, lastRead: { observation, during: job.pending } };
    this.entry.set({ app: observation.screen.app });
    return observation;
  }

  async forgetScreen(): Promise<void> {
    this.state = { ...this.state, lastRead: undefined };
    await this.job.checkpoint(this.progress);
  }

  logArgument(name: string, value: string): void {
    this.entry.set({ arguments: { ...this.entry.draft.arguments, [name]: value } });
  }

  finish(result: ActionResult): Promise<EndedAction> {
    return this.stages.recorder.finish(this.entry, this.state, result, this.job.signal);
  }

  fail(refusal: Refusal): Promise<void> {
    return this.stages.recorder.fail(this.entry, this.state, refusal, this.job.signal);
  }

  /** An agent that went on to something else never gets the refusal, so it is told with whatever this action comes to. */
  private passOnLateDenial(): void {
    const { job, state } = this;
    const late = this.stages.approvals.takeLateDenial(job.client);
    if (!late) return;
    const { denied, note } = late;
    job.refusalDetails = { ...job.refusalDetails, denied, note };
    this.state = { ...state, remarks: [...state.remarks, note ? `${denied} Their note: ${quote(note)}` : denied] };
  }

  private sendUnlessItAsks(source: PlanSource): Promise<InputResult | ActionToApprove> {
    return this.withPhone(async () => {
      let judged = await this.planAndJudge(source, { afresh: false });
      // A rule, like a yes, is used on a fresh read only.
      if (judged.ruling?.allows) judged = await this.planAndJudge(source, { afresh: true });
      const [concern, ...others] = judged.concerns;
      if (!concern || judged.ruling?.allows) return this.sendAndVerify(judged);
      const picture = await this.stages.approvals.pictureOf(judged, this.job.signal);
      return { ...judged, concerns: [concern, ...others], picture };
    });
  }

  /** A yes is for what the person saw, so the plan is made again on a fresh read. Nothing if the yes has expired. */
  private async sendApproved(source: PlanSource, approval: Approval): Promise<InputResult | undefined> {
    while (approval.holds()) {
      try {
        return await this.withPhone(async () => {
          const judged = await approval.recheck(this.planAndJudge(source, { afresh: true }));
          if (!approval.holds()) return undefined;
          for (const { because } of approval.concerns) this.answered.add(because);
          return this.sendAndVerify(judged, approval);
        });
      } catch (error) {
        // Any other refusal would invite the agent to try again.
        approval.assertNotDenied();
        const refusal = asRefusal(error);
        if (!approval.survives(refusal)) throw error;
        await this.job.pause(refusal.with({ approval: 'kept for a repeat of this call' }));
      }
    }
    return undefined;
  }

  private async withPhone<T>(work: () => Promise<T>): Promise<T> {
    await this.job.checkpoint(this.progress);
    return this.stages.phoneLock.hold(this.job.signal, work);
  }

  private async planAndJudge(source: PlanSource, { afresh }: { afresh: boolean }): Promise<RuledPlan> {
    const { planner, recorder, judge, rules } = this.stages;
    const planned = planner.plan(
      source,
      await this.look({ afresh, mayLackTree: isWayOut(source) }),
      this.job.client.apps,
    );
    if (!this.hasStarted) recorder.describe(this.entry, planned);
    const judged = await judge.judge(planned, this.job.client, this.answered, this.job.signal);
    return rules?.apply(judged, this.job, this.entry, this.answered) ?? judged;
  }

  private async sendAndVerify(judged: RuledPlan, approval?: Approval): Promise<InputResult> {
    const { recorder, permits, sender, verifier } = this.stages;
    const { job } = this;
    const first = this.state.first ?? (await recorder.firstInput(judged, job.signal));
    const baseline = await verifier.baseline(judged, job.signal);

    const sent = await sender.send(judged, this.entry, permits.issue(judged, this.entry, approval), job.signal);
    if (sent.hasLeft) job.sends += 1;
    if (sent.hasStarted) this.state = afterSending(this.state, first, judged.plan, sent);
    if (sent.failure) throw sent.failure;

    const verification = await verifier.verify(judged, baseline, sent.delivery, job);
    this.state = afterVerifying(this.state, verification, job.pending);
    return verification.result;
  }
}
