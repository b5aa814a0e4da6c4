import { asRefusal, Refusal } from '../../refusal.ts';
import { type Deferred, deferred } from '../../waiting.ts';
import type { ApprovalRequest } from '../approval/pending-request.ts';
import { type Call, type Client, type Reply, randomToken } from './call.ts';

/** No new input starts after this share of a call's time, so that the last one can still be verified. */
const WORKING_SHARE = 0.6;
/** The answer still has to be written and carried back. */
const DEADLINE_SHARE = 0.97;
const LONGEST_PAUSE_MS = 30 * 60_000;

/** A call's clock and its one signal: halt, caller gone and deadline. */
export class Visit {
  readonly answer = deferred<Reply>();
  private readonly controller = new AbortController();
  private readonly startedAt = Date.now();
  private readonly timer: NodeJS.Timeout;
  private readonly onGone = (): void => this.abort(new Refusal('timeout', 'The caller cancelled.', 'Read the screen.'));

  constructor(
    readonly call: Call,
    private readonly limitMs: number,
  ) {
    const late = (): Refusal =>
      new Refusal(
        'timeout',
        `The phone did not finish within ${limitMs / 1000} s.`,
        'Check phone_status, then read the screen.',
      );
    this.timer = setTimeout(() => this.abort(late()), limitMs * DEADLINE_SHARE);
    if (call.gone.aborted) this.onGone();
    call.gone.addEventListener('abort', this.onGone);
  }

  get signal(): AbortSignal {
    return this.controller.signal;
  }

  get isLate(): boolean {
    return Date.now() - this.startedAt > this.limitMs * WORKING_SHARE;
  }

  abort(reason: Refusal): void {
    this.controller.abort(reason);
  }

  end(): void {
    clearTimeout(this.timer);
    this.call.gone.removeEventListener('abort', this.onGone);
  }
}

/**
 * The work of one tool call. It can outlast the call: it pauses, and a later call takes it up
 * exactly where it stood, so that nothing is sent twice.
 */
export class Run {
  readonly id = randomToken(6);
  readonly client: Client;
  /** How many inputs may have reached the phone. */
  sent = 0;
  request: ApprovalRequest | undefined;
  /** Added to every refusal: in a batch, which steps took effect. */
  context: Record<string, unknown> = {};
  private resumed: Deferred<void> | undefined;
  private abandonedFor: Refusal | undefined;

  constructor(
    /** The client, tool and arguments: a call with the same key is a repeat. */
    readonly key: string,
    readonly tool: string,
    readonly drives: boolean,
    public visit: Visit,
  ) {
    this.client = visit.call.client;
  }

  get signal(): AbortSignal {
    return this.visit.signal;
  }

  get isPaused(): boolean {
    return this.resumed !== undefined;
  }

  get isAbandoned(): boolean {
    return this.abandonedFor !== undefined;
  }

  async start(work: (run: Run) => Promise<Reply>): Promise<void> {
    try {
      const reply = await work(this);
      this.visit.answer.resolve(reply);
    } catch (error) {
      this.visit.answer.reject(asRefusal(error).with({ ...this.context, sent: this.sent > 0 }));
    }
  }

  /** Hands back a run id when the call has no time for more work. */
  async checkpoint(progress: string): Promise<void> {
    this.signal.throwIfAborted();
    if (!this.visit.isLate) return;
    await this.pause({
      text: `run=${this.id} unfinished: ${progress}. Repeat the call with run="${this.id}" to continue.`,
    });
  }

  /** Answers the waiting call and sleeps until another takes the run up. */
  async pause(answer: Reply | Refusal): Promise<void> {
    if (this.abandonedFor) throw this.abandonedFor;
    this.resumed = deferred();
    if (answer instanceof Refusal) this.visit.answer.reject(answer.with({ ...this.context, sent: this.sent > 0 }));
    else this.visit.answer.resolve(answer);
    const forgotten = new Refusal('timeout', 'Nobody continued the call.', 'Start it again.');
    const timer = setTimeout(() => this.abandon(forgotten), LONGEST_PAUSE_MS).unref();
    await this.resumed.promise.finally(() => clearTimeout(timer));
  }

  resume(visit: Visit): void {
    this.visit = visit;
    this.resumed?.resolve();
    this.resumed = undefined;
  }

  abandon(reason: Refusal): void {
    this.abandonedFor ??= reason;
    this.visit.abort(reason);
    this.resumed?.reject(reason);
    this.resumed = undefined;
  }
}
