import { randomToken } from '../../random-token.ts';
import { asRefusal, Refusal, whatWasSent } from '../../refusal.ts';
import type { Deferred } from '../../waiting.ts';
import { deferred } from '../../waiting.ts';
import type { RequestStatus } from '../approval/approver.ts';
import type { CallResult, Client } from './call.ts';
import type { PendingCall } from './pending-call.ts';

const LONGEST_PAUSE_MS = 30 * 60_000;

export type RepeatCheck = (signal: AbortSignal) => boolean | Promise<boolean>;

/**
 * The work of one tool call. It can outlast the call: it pauses, and a later call resumes it
 * exactly where it stood, so that nothing is sent twice.
 */
export class Job {
  /** Agents know this as `run`. */
  readonly id = randomToken(6);
  readonly client: Client;
  /** How many times input may have reached the phone. */
  sends = 0;
  /** In a batch or a flow, what `sends` was when the current step began. */
  sendsBeforeStep: number | undefined;
  /** The last approval request that the job waited for. */
  awaited: { readonly isOpen: boolean; readonly state: RequestStatus['state'] } | undefined;
  /**
   * Whether a call with the same arguments and no `run` is meant for this job, which has paused with nothing sent.
   * Only an agent that waits for an answer is told to repeat its call that way.
   */
  isRepeat: RepeatCheck = () => this.awaited !== undefined;
  /** Its request was over, and the client went on to another call without coming back for the answer. */
  isPassedOver = false;
  /** Added to every refusal: in a batch, which steps took effect. */
  refusalDetails: Record<string, unknown> = {};
  /** Set only while a saved flow runs from its first step. `hash` covers all that it includes; `inputs` has the defaults too. */
  flow: { id: string; hash: string; inputs: Record<string, string> } | undefined;
  private resumed: Deferred<void> | undefined;
  private abandonedFor: Refusal | undefined;

  constructor(
    /** The client, tool and arguments: a call with the same key may be a repeat. */
    readonly key: string,
    readonly tool: string,
    readonly sendsInput: boolean,
    /** The call that waits for the job now, or last did. */
    public pending: PendingCall,
  ) {
    this.client = pending.call.client;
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
    this.pending = pending;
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
    const details = { ...own, step_sent: this.stepHasSent, ...this.refusalDetails, sent: this.hasSent };
    const told = [message, whatWasSent({ error: code, ...details })].filter(Boolean).join(' ');
    this.pending.result.reject(new Refusal(code, told, hint, details));
  }
}
