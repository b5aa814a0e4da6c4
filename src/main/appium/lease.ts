import { EventEmitter } from 'node:events';
import type { Obstacle, Supervisor, Trouble } from '../driver/driver.ts';
import type { Lease } from '../driver/lease.ts';
import { Refusal } from '../refusal.ts';
import { Age, type Deferred, deferred } from '../waiting.ts';
import type { AppiumSession } from './session.ts';
import { whyNoSession } from './troubles.ts';

const IDLE_CHECK_MS = 250;

const IDLE: Obstacle = {
  condition: 'idle',
  what: 'No phone is taken from the lab',
  nextStep: 'The first call that needs one takes it.',
};
const QUEUED: Obstacle = {
  condition: 'queued',
  what: 'Waiting for the lab to provide a phone',
  nextStep: 'It may have a queue, or be starting WebDriverAgent.',
};

type Events = { change: []; asked: []; taken: []; ended: [why: string] };

/** Opens a session when one is asked for, and ends it when it has been idle. */
export class AppiumLease extends EventEmitter<Events> implements Lease, Supervisor {
  isNeeded = (): boolean => false;
  session: AppiumSession | undefined;
  /** Present while a phone is wanted and none has come. */
  private waiting: Deferred<void> | undefined;
  private asking: Promise<void> | undefined;
  /** Aborts when the wait that the open request was made for ends. */
  private request = new AbortController();
  private returning: Promise<void> | undefined;
  private failure: Trouble | undefined;
  private lastUse = new Age();
  private idleCheck: NodeJS.Timeout | undefined;

  constructor(
    private readonly open: (unwanted: AbortSignal) => Promise<AppiumSession>,
    private readonly idleMs: number,
  ) {
    super();
  }

  get heldPhone(): string | undefined {
    return this.session?.phone;
  }

  get obstacle(): Obstacle | undefined {
    if (this.session) return undefined;
    if (this.waiting) return QUEUED;
    return this.failure ? { condition: 'stopped', ...this.failure } : IDLE;
  }

  noteUse(): void {
    this.lastUse = new Age();
  }

  take(): Promise<void> {
    this.noteUse();
    if (this.session) return Promise.resolve();
    if (this.waiting) return this.waiting.promise;
    const waiting = deferred<void>();
    [this.waiting, this.failure] = [waiting, undefined];
    this.idleCheck = setInterval(() => this.checkIdle(), IDLE_CHECK_MS).unref();
    this.emit('asked');
    this.emit('change');
    this.asking ??= this.ask();
    return waiting.promise;
  }

  async giveBack(why: string): Promise<void> {
    const { session } = this;
    this.stopWaiting(
      new Refusal('not_drivable', `The wait for a phone ended: ${why}.`, 'Tell your user.', { state: 'idle' }),
    );
    if (session) {
      this.session = undefined;
      this.returning = session.end();
      this.emit('ended', why);
    }
    this.emit('change');
    await this.returning;
  }

  /** Resolves once no request for a phone is open, and the last phone is back. */
  async settled(): Promise<void> {
    await this.asking;
    await this.returning;
  }

  /** One request is open at a time. If nobody waits any more when its phone comes, that goes straight back. */
  private async ask(): Promise<void> {
    do {
      await this.returning;
      if (!this.waiting) break;
      this.request = new AbortController();
      const { signal: unwanted } = this.request;
      try {
        this.receive(await this.open(unwanted));
      } catch (error) {
        // Whoever waits by now gets a request of their own.
        if (!unwanted.aborted) this.fail(whyNoSession(error));
      }
    } while (this.waiting);
    this.asking = undefined;
  }

  private receive(session: AppiumSession): void {
    const { waiting } = this;
    if (!waiting) {
      this.returning = session.end();
      return;
    }
    [this.session, this.waiting] = [session, undefined];
    this.noteUse();
    this.emit('taken');
    this.emit('change');
    waiting.resolve();
  }

  private fail(failure: Trouble): void {
    this.failure = failure;
    this.stopWaiting(new Refusal('not_drivable', `${failure.what}.`, failure.nextStep, { state: 'stopped' }));
    this.emit('change');
  }

  private stopWaiting(refusal: Refusal): void {
    clearInterval(this.idleCheck);
    this.request.abort();
    this.waiting?.reject(refusal);
    this.waiting = undefined;
  }

  private checkIdle(): void {
    if (this.isNeeded()) this.noteUse();
    else if (this.lastUse.ms >= this.idleMs) void this.giveBack('it was idle');
  }
}
