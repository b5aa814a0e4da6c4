import { once } from 'node:events';
import type { Size } from '../../../preload/contract/geometry.ts';
import type { FrameStream } from '../../driver/driver.ts';
import { isBlank, looksSame, type Thumbnail } from '../../vision/thumbnail.ts';
import type { Vision } from '../../vision/vision.ts';
import { monotonicNow, until } from '../../waiting.ts';
import { StreamRate } from './stream-rate.ts';

/** One picture of the screen, with its small grey copy for comparing. */
export interface ScreenPicture {
  image: Uint8Array;
  thumbnail: Thumbnail;
}

/** A stream that has sent nothing for this long says nothing about the screen. */
const STALLED_MS = 700;
/** A late frame is waited for longer, since a loaded phone skips some, and reads in their place would load it more. */
const GIVEN_UP_MS = 2000;
const MOST_REMEMBERED = 8;
/** A frame and two stills, with room for a caret's other phase. */
const MOST_DECODED = 4;

interface Decoded {
  image: Uint8Array;
  size: Size;
  picture: Promise<ScreenPicture | undefined>;
}

/** The stream as evidence. A frame is decoded only when someone asks, and only if its bytes are new. */
export class Frames {
  private decoded: Decoded[] = [];
  readonly rate: StreamRate;

  constructor(
    private readonly stream: FrameStream | undefined,
    private readonly vision: Vision,
  ) {
    this.rate = new StreamRate(stream);
  }

  get hasStream(): boolean {
    return this.stream !== undefined;
  }

  /** The stream has just been started, and its first frame is still to come. */
  get isStarting(): boolean {
    return this.stream !== undefined && !this.stream.latest && this.stream.silentMs <= STALLED_MS;
  }

  /** Nothing when there is no stream, or it has stalled. */
  get newestImage(): Uint8Array | undefined {
    return this.stream && this.stream.silentMs <= STALLED_MS ? this.stream.latest?.image : undefined;
  }

  async newest(size: Size, signal: AbortSignal): Promise<ScreenPicture | undefined> {
    const image = this.newestImage;
    return image && this.pictureFrom(image, size, signal);
  }

  /** Waits for a frame that arrives after now. */
  async next(size: Size, signal: AbortSignal): Promise<ScreenPicture | undefined> {
    const patience = Math.floor(GIVEN_UP_MS - (this.stream?.silentMs ?? GIVEN_UP_MS));
    if (!this.stream || patience <= 0) return undefined;
    const arrival = once(this.stream, 'frame', { signal: AbortSignal.timeout(patience) }).catch(() => undefined);
    return (await until(arrival, signal)) && this.newest(size, signal);
  }

  /** Nothing for a blank or broken picture, which proves nothing about change. */
  pictureFrom(image: Uint8Array, size: Size, signal: AbortSignal): Promise<ScreenPicture | undefined> {
    const isIt = (other: Decoded): boolean =>
      other.size.width === size.width && Buffer.compare(other.image, image) === 0;
    const decoded = this.decoded.find(isIt) ?? { image, size, picture: this.decode(image, size) };
    this.decoded = [decoded, ...this.decoded.filter((other) => other !== decoded)].slice(0, MOST_DECODED);
    return until(decoded.picture, signal);
  }

  private decode(image: Uint8Array, size: Size): Promise<ScreenPicture | undefined> {
    return this.vision.thumbnail(image, size).then(
      (thumbnail) => (isBlank(thumbnail) ? undefined : { image, thumbnail }),
      () => undefined,
    );
  }
}

export function lookAlike(a: ScreenPicture, b: ScreenPicture): boolean {
  return a === b || looksSame(a.thumbnail, b.thumbnail, { caret: true });
}

export type Motion = 'still' | 'moving' | 'changed' | 'unusable';

/** Follows the frames after an input. Only a frame not seen before is a change, so what blinks counts as still. */
export class Stillness {
  picture: ScreenPicture | undefined;
  changes = 0;
  private agreeing = 0;
  private seen: ScreenPicture[];

  constructor(
    private readonly frames: Frames,
    private readonly size: Size,
    before: ScreenPicture | undefined,
    /** Starts in the future, to give the first change time to show in the stream. */
    public stillSince: number,
  ) {
    this.seen = before ? [before] : [];
  }

  /**
   * A frame that was waiting to be decoded must not pass for a still moment, so two in a row have to agree.
   * With `mostChanges`, it ends as soon as there are more.
   */
  heldFor(ms: number, giveUpAt: number, signal: AbortSignal, mostChanges?: number): Promise<Motion> {
    return this.watch({ ms, frames: 2, mostChanges }, giveUpAt, signal);
  }

  /** The first sign of stillness, which is enough to start cheap work on. */
  pausedFor(ms: number, giveUpAt: number, signal: AbortSignal): Promise<Motion> {
    return this.watch({ ms: Math.max(0, ms), frames: 1 }, giveUpAt, signal);
  }

  private async watch(
    { ms, frames, mostChanges = Infinity }: { ms: number; frames: number; mostChanges?: number },
    giveUpAt: number,
    signal: AbortSignal,
  ): Promise<Motion> {
    const isStill = (): boolean => this.agreeing >= frames && monotonicNow() - this.stillSince >= ms;
    while (!isStill()) {
      if (this.changes > mostChanges) return 'changed';
      const picture = await this.frames.next(this.size, signal);
      if (!picture) return 'unusable';
      const isNew = this.take(picture);
      if (!isStill() && monotonicNow() >= giveUpAt + (isNew ? 0 : ms)) return 'moving';
    }
    return 'still';
  }

  /** Goes on following while a read is under way, so that a slow read leaves nothing more to wait for. */
  async during<T>(work: Promise<T>, signal: AbortSignal): Promise<T> {
    const done = new AbortController();
    this.agreeing = 0;
    const follow = async (): Promise<void> => {
      for (;;) {
        const picture = await this.frames.next(this.size, done.signal);
        if (!picture) return;
        this.take(picture);
      }
    };
    // It ends with the read, or with the stream, which `heldFor` then finds.
    follow().catch(() => undefined);
    const result = await work.finally(() => done.abort());
    const newest = await this.frames.newest(this.size, signal);
    if (!newest) this.agreeing = 0;
    else if (newest !== this.picture) this.take(newest);
    return result;
  }

  /** Answers whether the frame is new. */
  private take(picture: ScreenPicture): boolean {
    const isNew = picture !== this.picture && !this.seen.some((other) => lookAlike(other, picture));
    this.picture = picture;
    this.agreeing = isNew ? 0 : this.agreeing + 1;
    if (!isNew) return false;
    // With nothing to compare it to, the first frame is no sign that the input has shown yet.
    if (this.seen.length > 0) this.stillSince = monotonicNow();
    this.seen = [...this.seen, picture].slice(-MOST_REMEMBERED);
    this.changes++;
    return true;
  }
}
