import type { Config } from '../../policy/policy.ts';
import { monotonicNow } from '../../waiting.ts';
import { type Frames, lookAlike, Stillness } from './frames.ts';
import { frameOf } from './observation.ts';
import type { Observer } from './observer.ts';

/** About as long as a model thinks. Later, the phone is more likely in its owner's hands. */
const WATCH_MS = 10_000;

/** Checks the screen between an agent's calls. One that has moved on is read then, so that the next input need not wait for that. */
export class Lookout {
  private watching: AbortController | undefined;

  constructor(
    private readonly observer: Pick<Observer, 'reusable' | 'readAhead'>,
    private readonly frames: Frames,
    private readonly mayRead: () => boolean,
    private readonly config: Config,
  ) {}

  start(): void {
    this.stop();
    this.watching = new AbortController();
    // A failure only costs the next call a read of its own.
    this.watch(this.watching.signal).catch(() => undefined);
  }

  stop(): void {
    this.watching?.abort();
  }

  private async watch(signal: AbortSignal): Promise<void> {
    const last = this.observer.reusable;
    const then = frameOf(last);
    if (!last || !(then || last.stillChanging)) return;
    const stillness = new Stillness(this.frames, last.screen.size, then, then ? Infinity : monotonicNow());
    const motion = await stillness.heldFor(this.config.settings.timing.settle_ms, monotonicNow() + WATCH_MS, signal);
    const isBack = then && stillness.picture && lookAlike(then, stillness.picture);
    if (motion === 'still' && !isBack && this.observer.reusable === last && this.mayRead()) this.observer.readAhead();
  }
}
