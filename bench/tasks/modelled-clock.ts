// A clock that moves only while the process has nothing to do but wait. On it a task takes the phone's costs and the
// product's own waits, and no time for computing, so load hardly moves the figure.
import { syncBuiltinESMExports } from 'node:module';
import { Socket } from 'node:net';
import timers from 'node:timers/promises';
import { Worker } from 'node:worker_threads';

/** Turns of the event loop in which nothing may happen before the clock moves. */
const QUIET_TURNS = 3;
/** Bytes sent to a socket that was then closed are never read, so the wait for them ends. */
const LOST_AFTER_MS = 1000;

const real = { setTimeout, clearTimeout, now: performance.now.bind(performance), delay: timers.setTimeout };

class Timer {
  constructor(
    readonly at: number,
    readonly run: () => void,
  ) {}
  ref = (): this => this;
  unref = (): this => this;
  hasRef = (): boolean => false;
  refresh = (): this => this;
}

class ModelledClock {
  private now = real.now();
  private readonly timers = new Set<Timer>();
  private readonly sockets = new Set<Socket>();
  private workerJobs = 0;
  private readonly undo: (() => void)[] = [];

  constructor() {
    const { sockets } = this;
    const countJobs = (change: number): number => (this.workerJobs += change);
    const [{ postMessage, emit: emitOfWorker }, { emit, connect }] = [Worker.prototype, Socket.prototype];
    this.replace(performance, 'now', () => this.now);
    this.replace(globalThis, 'setTimeout', (run: (...args: unknown[]) => void, ms = 0, ...args: unknown[]) =>
      this.after(ms, () => run(...args)),
    );
    this.replace(globalThis, 'clearTimeout', (timer?: NodeJS.Timeout) =>
      timer instanceof Timer ? this.timers.delete(timer) : real.clearTimeout(timer),
    );
    this.replace(timers, 'setTimeout', (ms: number, value: unknown, { signal }: { signal?: AbortSignal } = {}) =>
      this.delay(ms, signal).then(() => value),
    );
    this.replace(AbortSignal, 'timeout', (ms: number) => {
      const timeout = new AbortController();
      this.after(ms, () => timeout.abort(new DOMException('The time ran out.', 'TimeoutError')));
      return timeout.signal;
    });
    // The workers that draw and decode answer each message once. Node's module loader, which is sent a `method`, does not.
    this.replace(Worker.prototype, 'postMessage', function (this: Worker, ...args: unknown[]) {
      if (!Object.hasOwn(Object(args[0]), 'method')) countJobs(1);
      return Reflect.apply(postMessage, this, args);
    });
    this.replace(Worker.prototype, 'emit', function (this: Worker, ...args: unknown[]) {
      if (args[0] === 'message') countJobs(-1);
      return Reflect.apply(emitOfWorker, this, args);
    });
    for (const [name, method] of Object.entries({ emit, connect })) {
      this.replace(Socket.prototype, name, function (this: Socket, ...args: unknown[]) {
        if (name === 'connect' || this.remotePort) sockets.add(this);
        return Reflect.apply(method, this, args);
      });
    }
    syncBuiltinESMExports();
  }

  async runUntil(isOver: () => boolean): Promise<void> {
    for (let quiet = 0, busySince = real.now(); !isOver(); ) {
      await timers.setImmediate();
      if (this.workerJobs > 0) busySince = real.now();
      const isBusy = this.workerJobs > 0 || (this.hasBytesUnderWay() && real.now() - busySince < LOST_AFTER_MS);
      quiet = isBusy ? 0 : quiet + 1;
      if (isBusy) await real.delay(1);
      if (quiet < QUIET_TURNS) continue;
      this.fireNext();
      [quiet, busySince] = [0, real.now()];
    }
  }

  stop(): void {
    for (const undo of this.undo) undo();
    syncBuiltinESMExports();
  }

  /** Both ends of every connection are in this process. */
  private hasBytesUnderWay(): boolean {
    for (const socket of this.sockets) if (socket.destroyed) this.sockets.delete(socket);
    const open = [...this.sockets];
    return open.some((socket) => {
      const far = open.find((other) => other.localPort === socket.remotePort && other.remotePort === socket.localPort);
      return socket.connecting || !far || socket.bytesWritten > far.bytesRead;
    });
  }

  private fireNext(): void {
    const [next] = [...this.timers].sort((a, b) => a.at - b.at);
    if (!next) return;
    this.timers.delete(next);
    this.now = next.at;
    next.run();
  }

  private after(ms: number, run: () => void): Timer {
    const timer = new Timer(this.now + Math.max(1, ms), run);
    this.timers.add(timer);
    return timer;
  }

  private delay(ms: number, signal: AbortSignal | undefined): Promise<void> {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const stop = (): void => reject(signal?.reason);
      signal?.addEventListener('abort', stop, { once: true });
      this.after(ms, () => {
        signal?.removeEventListener('abort', stop);
        resolve();
      });
    });
  }

  private replace(owner: object, name: string, standIn: unknown): void {
    const original: unknown = Reflect.get(owner, name);
    Reflect.set(owner, name, standIn);
    this.undo.push(() => Reflect.set(owner, name, original));
  }
}

export async function onModelledClock<T>(work: () => Promise<T>): Promise<T> {
  const clock = new ModelledClock();
  let isOver = false;
  const result = work().finally(() => {
    isOver = true;
  });
  try {
    return (await Promise.all([result, clock.runUntil(() => isOver)]))[0];
  } finally {
    clock.stop();
  }
}
