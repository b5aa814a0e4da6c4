import { Refusal } from '../../refusal.ts';
import { Age, deferred } from '../../waiting.ts';
import type { Call, CallResult } from './call.ts';

/** No new input starts after this share of a call's time, so that the last one can still be verified. */
const WORKING_SHARE = 0.6;
/** The answer still has to be written and carried back. */
const DEADLINE_SHARE = 0.97;

/** A call that waits for its result. Its one signal aborts on a halt, when the caller goes, and at the deadline. */
export class PendingCall {
  readonly result = deferred<CallResult>();
  private readonly controller = new AbortController();
  private readonly age = new Age();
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
    return this.workingMsLeft === 0;
  }

  get workingMsLeft(): number {
    return Math.max(0, Math.ceil(this.limitMs * WORKING_SHARE - this.age.ms));
  }

  abort(reason: Refusal): void {
    this.controller.abort(reason);
  }

  end(): void {
    clearTimeout(this.timer);
    this.call.gone.removeEventListener('abort', this.onGone);
  }
}
