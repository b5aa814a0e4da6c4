import { setTimeout as delay } from 'node:timers/promises';

/** Milliseconds on a clock that setting the date does not move. For waits and durations; it is no time of day. */
export function monotonicNow(): number {
  return performance.now();
}

/**
 * How long ago something happened, for whatever expires. The monotonic clock stands still while a laptop sleeps,
 * and the date can be set back, so this goes by whichever has run further.
 */
export class Age {
  private readonly date = Date.now();
  private readonly monotonic = monotonicNow();

  get ms(): number {
    return Math.max(Date.now() - this.date, monotonicNow() - this.monotonic);
  }
}

/** Stops waiting when the signal aborts. The work itself goes on, since a phone cannot take a command back. */
export function until<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
  return new Promise((resolve, reject) => {
    const stop = (): void => reject(signal.reason);
    if (signal.aborted) stop();
    else signal.addEventListener('abort', stop, { once: true });
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });
}

export async function sleep(ms: number, signal: AbortSignal): Promise<void> {
  if (ms > 0) await delay(ms, undefined, { signal }).catch(() => undefined);
  signal.throwIfAborted();
}

/** First come, first served. A waiter that aborts gives up its place. */
export class Lock {
  private tail: Promise<unknown> = Promise.resolve();

  async acquire(signal: AbortSignal): Promise<() => void> {
    const { promise: released, resolve: release } = deferred<void>();
    const turn = this.tail;
    this.tail = turn.then(() => released);
    try {
      await until(turn, signal);
    } catch (error) {
      release();
      throw error;
    }
    return release;
  }

  async hold<T>(signal: AbortSignal, work: () => Promise<T>): Promise<T> {
    const release = await this.acquire(signal);
    try {
      return await work();
    } finally {
      release();
    }
  }
}

export interface Deferred<T> {
  promise: Promise<T>;
  resolve(value: T): void;
  reject(reason: unknown): void;
}

/** `Promise.withResolvers`, which Node 20 lacks. */
export function deferred<T>(): Deferred<T> {
  const made = {} as Deferred<T>;
  made.promise = new Promise<T>((resolve, reject) => Object.assign(made, { resolve, reject }));
  return made;
}

export async function timed<T>(work: () => Promise<T>): Promise<{ value: T; ms: number }> {
  const startedAt = monotonicNow();
  const value = await work();
  return { value, ms: Math.round(monotonicNow() - startedAt) };
}
