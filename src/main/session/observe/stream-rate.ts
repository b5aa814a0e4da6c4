import type { FrameStream } from '../../driver/driver.ts';
import { Age, monotonicNow } from '../../waiting.ts';

/** Settling needs a few frames within its time, and each frame costs the phone a full capture. Starting again costs a frame or two. */
const STEADY = { framesPerSettling: 5, least: 10, most: 30, lastsMs: 20_000 };
/** The end of an input's effect is seen sooner at the mirror's rate. It lasts into the next step of a batch. */
const HURRIED = { framesPerSettling: 10, least: 10, most: 20, lastsMs: 1500 };
/** A phone that gave less than this share of those frames is at its limit, and is not hurried for a while. */
const OVERTAXED = { share: 0.6, restMs: 300_000 };

export const LEAST_HURRIED_RATE = HURRIED.most * OVERTAXED.share;

const rateFor = ({ framesPerSettling, least, most }: typeof STEADY, settleMs: number): number =>
  Math.min(most, Math.max(least, Math.round((1000 * framesPerSettling) / settleMs)));

/** Runs the stream while it is needed, and no faster than it is. */
export class StreamRate {
  private flow: { stop(): void; idle: NodeJS.Timeout } | undefined;
  private hurrying: { stop(): void; idle?: NodeJS.Timeout } | undefined;
  private overtaxed: Age | undefined;

  constructor(private readonly stream: FrameStream | undefined) {}

  /** Runs it for a while yet, just fast enough to tell whether the screen has held still for `settleMs`. */
  keepFlowing(settleMs: number): void {
    const { stream, flow: earlier } = this;
    if (!stream) return;
    const stop = stream.want(rateFor(STEADY, settleMs));
    this.flow = { stop, idle: setTimeout(stop, STEADY.lastsMs).unref() };
    clearTimeout(earlier?.idle);
    earlier?.stop();
  }

  /** Runs it faster during `work`. Call it once an input has been answered, since a faster stream may slow a touch. */
  async hurried<T>(settleMs: number, work: () => Promise<T>): Promise<T> {
    const { stream } = this;
    const rate = rateFor(HURRIED, settleMs);
    const isResting = this.overtaxed !== undefined && this.overtaxed.ms < OVERTAXED.restMs;
    if (!stream || isResting || rate <= rateFor(STEADY, settleMs)) return work();
    this.hurrying ??= { stop: this.speedUp(stream, rate) };
    const { hurrying } = this;
    clearTimeout(hurrying.idle);
    try {
      return await work();
    } finally {
      clearTimeout(hurrying.idle);
      hurrying.idle = setTimeout(hurrying.stop, HURRIED.lastsMs).unref();
    }
  }

  private speedUp(stream: FrameStream, rate: number): () => void {
    const startedAt = monotonicNow();
    let frames = 0;
    const count = (): void => void frames++;
    stream.on('frame', count);
    const slowDown = stream.want(rate);
    return () => {
      slowDown();
      stream.off('frame', count);
      this.hurrying = undefined;
      if ((1000 * frames) / (monotonicNow() - startedAt) < rate * OVERTAXED.share) this.overtaxed = new Age();
    };
  }
}
