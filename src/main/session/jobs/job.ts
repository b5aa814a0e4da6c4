import { randomToken } from '../../random-token.ts';
import { asRefusal, Refusal, whatWasSent } from '../../refusal.ts';
import type { TrustableRun } from '../../rules/pure/situation.ts';
import type { Deferred } from '../../waiting.ts';
import { deferred } from '../../waiting.ts';
import type { Approver } from '../approval/approver.ts';
import type { PendingRequest } from '../approval/pending-request.ts';
import type { Caller } from '../callers/caller.ts';
import type { CallResult } from './call.ts';
import type { PendingCall } from './pending-call.ts';

const LONGEST_PAUSE_MS = 30 * 60_000;

export type { TrustableRun };

/** Whether a call with the same arguments and no `run` is meant for a job that has paused with nothing sent. */
export type RepeatCheck = (signal: AbortSignal) => boolean | Promise<boolean>;

/**
 * The work of one tool call. It can outlast the call: it pauses, and a later call resumes it
 * exactly where it stood, so that nothing is sent twice.
 */
export class Job {
  /** Agents know this as `run`. */
  readonly id = randomToken(6);
  readonly isTestRun: boolean;
  private sendCount = 0;
  private current: PendingCall;
  private lastAwaited: PendingRequest | undefined;
  private run: TrustableRun | undefined;
  /** In a batch or a flow, what `sends` was when the current step began. */
  private sendsBeforeStep: number | undefined;
  private stepDetails: Record<string, unknown> = {};
  private refusalDetails: Record<string, unknown> = {};
  /** Only an agent that waits for an answer is told to repeat its call without `run`. */
  private isRepeat: RepeatCheck = () => this.lastAwaited !== undefined;
  private wasPassedOver = false;
  private resumed: Deferred<void> | undefined;
  private abandonedFor: Refusal | undefined;

  constructor(
    readonly caller: Caller,
    /** The caller, tool and arguments: a call with the same key may be a repeat. */
    readonly key: string,
    readonly tool: string,
    readonly sendsInput: boolean,
    pending: PendingCall,
  ) {
    this.current = pending;
    this.isTestRun = pending.call.isTestRun ?? false;
  }

  /** The call that waits for the job now, or last did. */
  get pending(): PendingCall {
    return this.current;
  }

  /** The ways of asking a person that came with that call. */
  get approvers(): Approver[] {
    return this.current.call.approvers ?? [];
  }

  /** How many times input may have reached the phone. */
  get sends(): number {
    return this.sendCount;
  }

  /** The last request that it waited for. */
  get awaited(): PendingRequest | undefined {
    return this.lastAwaited;
  }

  get flow(): TrustableRun | undefined {
    return this.run;
  }

  /** Its request was over, and the caller went on to another call without coming back for the answer. */
  get isPassedOver(): boolean {
    return this.wasPassedOver;
  }

  get signal(): AbortSignal {
    return this.pending.signal;
  }

  get hasSent(): boolean {
    return this.sends > 0;
  }

  get stepHasSent(): boolean | undefined {
    return this.sendsBeforeStep === undefined ? undefined : this.sends > this.sendsBeforeStep;
  }

  get isPaused(): boolean {
    return this.resumed !== undefined;
  }

  get isAbandoned(): boolean {
    return this.abandonedFor !== undefined;
  }

  countSend(): void {
    this.sendCount += 1;
  }

  beginFlow(flow: TrustableRun | undefined): void {
    this.run = flow;
  }

  beginStep(sendsBefore: number): void {
    this.sendsBeforeStep = sendsBefore;
  }

  /** Until the next step, every refusal carries these, such as which steps took effect. */
  describeStep(details: Record<string, unknown>): void {
    this.stepDetails = details;
  }

  addToRefusals(details: Record<string, unknown>): void {
    this.refusalDetails = { ...this.refusalDetails, ...details };
  }

  waitFor(request: PendingRequest): void {
    this.lastAwaited = request;
  }

  resumeWhen(check: RepeatCheck): void {
    this.isRepeat = check;
  }

  /** A half-sent input resumes on any repeat, since starting over would send its first part again. */
  async isRepeatedBy(signal: AbortSignal): Promise<boolean> {
    return this.hasSent || this.isRepeat(signal);
  }

  /** The caller has gone on to another call. */
  passOver(): void {
    if (this.lastAwaited && !this.lastAwaited.isOpen) this.wasPassedOver = true;
  }

  async start(work: (job: Job) => Promise<object>): Promise<void> {
    try {
      const finished = await work(this);
      this.pending.result.resolve({ finished });
    } catch (error) {
      this.refuse(asRefusal(error));
    }
  }

  /** Pauses when the call has no time for more work. */
  async checkpoint(progress: string): Promise<void> {
    this.signal.throwIfAborted();
    if (this.pending.isLate) await this.pause({ unfinished: { run: this.id, progress } });
  }

  /** Answers the waiting call, and sleeps until another call resumes the job. */
  async pause(result: CallResult | Refusal): Promise<void> {
    if (this.abandonedFor) throw this.abandonedFor;
    this.resumed = deferred();
    if (result instanceof Refusal) this.refuse(result);
    else this.pending.result.resolve(result);
    const forgotten = new Refusal('timeout', 'Nobody continued the call.', 'Start it again.');
    // The owner may let a request stay open for longer than this.
    const timer = setInterval(() => this.awaited?.isOpen || this.abandon(forgotten), LONGEST_PAUSE_MS).unref();
    await this.resumed.promise.finally(() => clearInterval(timer));
  }

  resume(pending: PendingCall): void {
    this.current = pending;
    this.resumed?.resolve();
    this.resumed = undefined;
  }

  abandon(reason: Refusal): void {
    this.abandonedFor ??= reason;
    this.pending.abort(reason);
    this.resumed?.reject(reason);
    this.resumed = undefined;
  }

  private refuse({ code, message, hint, details: own }: Refusal): void {
    const details = {
      ...own,
      step_sent: this.stepHasSent,
      ...this.stepDetails,
      ...this.refusalDetails,
      // The note on this very refusal is newer than one that is passed on.
      ...(own.note !== undefined && { note: own.note }),
      sent: this.hasSent,
    };
    const told = [message, whatWasSent({ error: code, ...details })].filter(Boolean).join(' ');
    this.pending.result.reject(new Refusal(code, told, hint, details));
  }
}
