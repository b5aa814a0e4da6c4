import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { JobReply, JobResults, VisionTask } from './jobs.ts';

/** Only the bundled font is drawn with, and indexing the system's costs time and memory. */
const WITHOUT_SYSTEM_FONTS = { DISABLE_SYSTEM_FONTS_LOAD: '1' };
/** Pictures live outside the heap, so V8's 48 MB for new objects would only fill with garbage. */
const SMALL_NURSERY = { maxYoungGenerationSizeMb: 3 };

/** One worker thread that does one job at a time. It starts on first use, and afresh after a crash or a hang. */
export class WorkerLane {
  private worker: Worker | undefined;
  private queue: Promise<unknown> = Promise.resolve();
  private idle: NodeJS.Timeout | undefined;
  private isClosed = false;

  constructor(
    private readonly workerFile: () => string,
    private readonly limitMs: number,
    /** Gives its memory back after this long without a job. */
    private readonly idleMs = 60_000,
  ) {}

  run<Kind extends VisionTask['kind']>(job: VisionTask & { kind: Kind }): Promise<JobResults[Kind]> {
    const result = this.queue.then(() => this.send(job));
    this.queue = result.catch(() => undefined);
    return result as Promise<JobResults[Kind]>;
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await this.worker?.terminate();
  }

  private async send(job: VisionTask): Promise<unknown> {
    if (this.isClosed) throw new Error('The picture worker is closed.');
    clearTimeout(this.idle);
    const worker = this.worker ?? this.start();
    const stop = new AbortController();
    const onExit = (code: number): void => stop.abort(this.isClosed ? 'it was closed' : `exit code ${code}`);
    // This timer is also what keeps the process alive while a job runs.
    const timer = setTimeout(() => stop.abort(`no answer in ${this.limitMs / 1000} s`), this.limitMs);
    worker.once('exit', onExit).postMessage(job);
    let reply: JobReply;
    try {
      [reply] = await once(worker, 'message', { signal: stop.signal });
    } catch (error) {
      this.stop();
      // A worker that throws also exits, maybe before this line runs, and its error says more.
      const { name, message } = error as Error;
      throw new Error(`The picture worker stopped: ${name === 'AbortError' ? stop.signal.reason : message}.`);
    } finally {
      clearTimeout(timer);
      worker.off('exit', onExit).unref();
      this.idle = setTimeout(() => this.stop(), this.idleMs).unref();
    }
    if ('error' in reply) throw new Error(reply.error);
    return reply.result;
  }

  private stop(): void {
    void this.worker?.terminate();
    this.worker = undefined;
  }

  private start(): Worker {
    const worker = new Worker(this.workerFile(), {
      env: { ...process.env, ...WITHOUT_SYSTEM_FONTS },
      resourceLimits: SMALL_NURSERY,
    });
    const forget = (): void => {
      if (this.worker === worker) this.worker = undefined;
    };
    this.worker = worker.on('error', forget).on('exit', forget);
    return worker;
  }
}
