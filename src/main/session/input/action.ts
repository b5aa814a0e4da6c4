import type { Decision } from '../../../preload/contract/audit.ts';
import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import { type Concern, signsIn, traitsOf, whyBeyondTask } from '../../policy/concern.ts';
import { decide, toBeAllowed, type Verdict } from '../../policy/decide.ts';
import type { Config } from '../../policy/policy.ts';
import { stakesChange } from '../../policy/stakes.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import type { Lock } from '../../waiting.ts';
import { remarkOn } from '../callers/caller.ts';
import type { Job } from '../jobs/job.ts';
import type { LeaseKeeper } from '../lease/lease-keeper.ts';
import type { Observation } from '../observe/observer.ts';
import type { PhoneIdentity } from '../phone-identity.ts';
import type { ActionRecorder, EndedAction } from './action-recorder.ts';
import type { ActionResult, ActionState, CallRead, InputResult } from './action-state.ts';
import { afterSending, afterVerifying } from './action-state.ts';
import type { Asked, Asking, Question } from './asking.ts';
import type { Authority } from './authority.ts';
import { type Amend, DecisionLog } from './decision-log.ts';
import type { Judge, JudgedPlan } from './judge.ts';
import type { PlanSource } from './plan.ts';
import type { Planner } from './planner.ts';
import { noLongerFits } from './refusals.ts';
import { isSamePlace, repeatCheckFor } from './repeat-check.ts';
import type { Sender } from './sender.ts';
import type { Verifier } from './verifier.ts';

/** The stages that every plan passes, in order. One phone has one of each. */
export interface InputStages {
  phone: PhoneIdentity;
  config: Config;
  planner: Planner;
  judge: Judge;
  authorities: Authority[];
  asking: Asking;
  sender: Sender;
  verifier: Verifier;
  recorder: ActionRecorder;
  lease: Pick<LeaseKeeper, 'join'>;
  /** Held from reading the screen until the effect is verified, so that nothing comes between. */
  phoneLock: Lock;
}

/** A request about the plan at hand, and its decision in the log. */
interface Request {
  asked: Asked;
  amend: Amend;
}

/**
 * One acting tool call, or one step of a batch. It may perform several plans, such as focus, type and Return.
 * Each stage takes a value and returns one; only this class keeps them, and only it logs what was decided.
 */
export class Action {
  private state: ActionState;
  private request: Request | undefined;
  /** What a yes or a task has answered for the whole call. */
  private readonly answered: Concern[] = [];
  private readonly decisions: DecisionLog;

  constructor(
    private readonly stages: InputStages,
    private readonly job: Job,
    private readonly entry: OpenEntry,
    lastRead: CallRead | undefined,
    private progress: string,
  ) {
    this.state = { lastRead, hasSent: false, isUnverified: false, isCovert: false, remarks: [] };
    this.decisions = new DecisionLog(entry, stages.config);
  }

  /** The log has the intent of an input, whether or not that left. */
  get hasStarted(): boolean {
    return this.state.first !== undefined;
  }

  /** Plans, judges and decides, and does so again after each answer and each repeat of the call, until it has sent. */
  async perform(source: PlanSource, progress = this.progress): Promise<InputResult> {
    this.progress = progress;
    this.passOnLateDenial();
    try {
      for (;;) {
        const result = await this.attempt(source).catch((error: unknown) => this.keepRequestThrough(error));
        if (result) return result;
        if (this.request) await this.waitForAnswer(source, this.request.asked);
      }
    } catch (error) {
      // Any other refusal, even the halt that a third no brings, would hide that it was a no.
      this.throwIfDenied();
      throw error;
    } finally {
      this.closeRequest();
    }
  }

  /** The screen as it is now. A read that this same call has just made is not repeated. */
  async look({ afresh = false, source }: { afresh?: boolean; source?: PlanSource } = {}): Promise<Observation> {
    const { job, state } = this;
    await this.stages.lease.join(job);
    const justRead = state.lastRead?.during === job.pending ? state.lastRead.observation : undefined;
    const observation = await this.stages.planner.look({ justRead, afresh, source }, job.signal);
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

  /** Nothing if a person has yet to answer. */
  private async attempt(source: PlanSource): Promise<InputResult | undefined> {
    this.throwIfDenied();
    await this.job.checkpoint(this.progress);
    return this.stages.phoneLock.hold(this.job.signal, async () => {
      // A yes, like a rule, is used only on a read that began after it.
      const hadYes = this.request?.asked.pending.isUsableYes() ?? false;
      let judged = await this.planAndJudge(source, { afresh: hadYes });
      let verdict = this.decide(judged);
      if (!hadYes && verdict.kind === 'send' && (verdict.under.length > 0 || this.yes)) {
        judged = await this.planAndJudge(source, { afresh: true });
        verdict = this.decide(judged);
      }
      switch (verdict.kind) {
        case 'send':
          if (!this.yes) this.closeRequest();
          return this.sendAndVerify(judged);
        case 'ask':
          return this.ask(judged, verdict);
        case 'refuse':
          throw this.refusalFor(judged, verdict);
      }
    });
  }

  private async planAndJudge(source: PlanSource, { afresh }: { afresh: boolean }): Promise<JudgedPlan> {
    const { planner, recorder, judge, phone } = this.stages;
    const { caller, flow, signal } = this.job;
    this.yes?.asked.pending.setAgentWaiting(true);
    const planned = planner.plan(source, await this.look({ afresh, source }), caller.reach);
    if (!this.hasStarted) recorder.describe(this.entry, planned);
    const judged = await judge.judge(planned, { caller, phone, flow }, signal);
    const before = this.request?.asked.judged.stakes;
    // What a request was about must not be done somewhere else, even where it would not ask.
    const mustHold = before && (this.yes || !isSamePlace(before.screen, judged.stakes.screen));
    const change = mustHold && stakesChange(before, judged.stakes);
    if (change) throw noLongerFits(`${change}.`);
    return judged;
  }

  /** The request, while it has a yes that can still be spent. */
  private get yes(): Request | undefined {
    return this.request?.asked.pending.isUsableYes() ? this.request : undefined;
  }

  private decide(judged: JudgedPlan): Exclude<Verdict, { kind: 'ask' }> | Question {
    this.throwIfDenied();
    const { yes } = this;
    const rulings = this.stages.authorities.map((authority) => authority.ruleOn(judged, this.answered));
    const verdict = decide([...judged.concerns, ...rulings.flatMap(({ concerns }) => concerns)], {
      approved: [...this.answered, ...(yes?.asked.question.about ?? [])],
      // A plan has one decider, so no rule makes up for what a yes does not cover.
      allowances: yes ? [] : rulings.flatMap(({ allowances }) => allowances),
    });
    if (verdict.kind !== 'ask') return verdict;
    if (yes) throw noLongerFits(`now ${verdict.about[0].because}.`);
    const needs = toBeAllowed(verdict.about, verdict.besides);
    return {
      ...verdict,
      unmetRule: rulings.find(({ unmetRule }) => unmetRule)?.unmetRule,
      suggestedRule: rulings.map(({ suggestRule }) => suggestRule?.(needs)).find(Boolean),
    };
  }

  /** A card that still tells the truth stays, with its signature. Any other gives way to a new one. */
  private async ask(judged: JudgedPlan, question: Question): Promise<undefined> {
    const { entry, request } = this;
    if (request?.asked.pending.isOpen && request.asked.stillFits(judged, question)) return;
    this.closeRequest();
    const asked = await this.stages.asking.open(this.job, entry.draft, judged, question, ({ yes, note }, approver) => {
      amend({ verdict: yes ? 'approved' : 'denied', approver, note });
      entry.note({ outcome: yes ? 'waiting' : 'refused' });
    });
    const amend = this.decisions.add(judged, {
      verdict: 'asked',
      unmetRule: question.unmetRule,
      beyondTask: whyBeyondTask(question.about),
    });
    entry.note({ outcome: 'waiting' });
    this.request = { asked, amend };
  }

  private refusalFor(judged: JudgedPlan, { concern, refusal }: Extract<Verdict, { kind: 'refuse' }>): Refusal {
    if (concern.id === 'deny_rule') this.decisions.add(judged, { verdict: 'denied', rules: [concern.key] });
    return refusal;
  }

  private async waitForAnswer(source: PlanSource, asked: Asked): Promise<void> {
    this.job.resumeWhen(repeatCheckFor(this.stages, this.job.caller, source, asked));
    await this.stages.asking.wait(this.job, asked);
  }

  /** A locked phone, a lost connection or a caller that left neither withdraws a request nor uses up its yes. */
  private async keepRequestThrough(error: unknown): Promise<undefined> {
    const pending = this.request?.asked.pending;
    if (!pending) throw error;
    pending.setAgentWaiting(false);
    const refusal = asRefusal(error);
    if (hasTrait(refusal.code, 'screenChanged')) throw noLongerFits(refusal.message);
    if (!pending.isOpen || !hasTrait(refusal.code, 'keepsYes')) throw error;
    if (this.yes) await this.job.pause(refusal.with({ approval: 'kept for a repeat of this call' }));
  }

  private closeRequest(): void {
    this.request?.asked.pending.close();
    this.request = undefined;
  }

  private throwIfDenied(): void {
    // A job that was withdrawn has no call left to hear its refusal.
    if (this.request?.asked.pending.state === 'denied' && !this.job.isAbandoned)
      this.job.caller.takeUnheardNo(this.stages.phone.name);
    this.request?.asked.assertNotDenied();
  }

  /** An agent that went on to something else never gets the refusal, so it is told with whatever this action comes to. */
  private passOnLateDenial(): void {
    const { job, state } = this;
    const late = job.caller.takeUnheardNo(this.stages.phone.name);
    if (!late) return;
    job.addToRefusals({ ...late });
    this.state = { ...state, remarks: [...state.remarks, remarkOn(late)] };
  }

  private async sendAndVerify(judged: JudgedPlan): Promise<InputResult> {
    const { recorder, sender, verifier } = this.stages;
    const { job } = this;
    const first = this.state.first ?? (await recorder.firstInput(judged, job.signal));
    const baseline = await verifier.baseline(judged, job.signal);

    let amend: Amend | undefined;
    const claim = (): void => {
      amend = this.claim(judged);
      amend?.({ time: Date.now(), outcome: 'unknown' });
    };
    const sent = await sender.send(judged, this.entry, { claim, spend: () => this.closeRequest() }, job.signal);
    if (sent.hasLeft) job.countSend();
    else amend?.({ outcome: undefined });
    if (sent.hasStarted) this.state = afterSending(this.state, first, judged.plan, sent);
    if (sent.failure) throw sent.failure;

    const isGuarded = amend !== undefined || judged.concerns.length > 0;
    const verification = await verifier.verify(judged, baseline, { delivery: sent.delivery, isGuarded }, job);
    amend?.({ outcome: this.decisions.outcomeOf(judged, verification) });
    this.state = afterVerifying(this.state, verification, job.pending);
    return verification.result;
  }

  /** Decides once more, with no await before the input leaves: a yes may have expired, or a rule been used up. */
  private claim(judged: JudgedPlan): Amend | undefined {
    const verdict = this.decide(judged);
    if (verdict.kind === 'refuse') throw this.refusalFor(judged, verdict);
    if (verdict.kind === 'ask')
      throw new Refusal('approval_stale', 'What allowed this no longer holds.', 'Repeat the call to ask a person.');
    const { yes } = this;
    // A secret takes several plans, and uses a task's line once.
    if (verdict.under.some(({ line }) => line !== undefined))
      this.answered.push(...signsIn(judged.concerns).filter((each) => traitsOf(each).wholeCall));
    if (!yes) return this.decisions.addAllowed(judged, verdict.under);
    this.answered.push(...yes.asked.question.about.filter((each) => traitsOf(each).wholeCall));
    this.job.caller.keepLastingYeses(yes.asked.question.about, this.stages.phone);
    const counted = this.countedRules(judged);
    return (patch) => yes.amend({ ...counted, ...patch });
  }

  /** A rule that was made from the card counts the action that it approved, or a day's limit would be met twice. */
  private countedRules(judged: JudgedPlan): Pick<Decision, 'rules' | 'spent'> {
    const allowances = this.stages.authorities
      .flatMap((authority) => authority.ruleOn(judged, []).allowances)
      .filter(({ rule }) => rule !== undefined);
    const verdict = decide(judged.concerns, { approved: [], allowances });
    const under = verdict.kind === 'send' && this.yes?.asked.question.suggestedRule ? verdict.under : [];
    if (under.length === 0) return {};
    return { rules: under.flatMap(({ rule }) => rule ?? []), spent: under.find(({ spends }) => spends)?.spends };
  }
}
