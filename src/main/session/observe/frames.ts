import { once } from 'node:events';
import type { Size } from '../../../preload/contract/geometry.ts';
import type { FrameStream } from '../../driver/driver.ts';
import { isBlank, looksSame, type Thumbnail } from '../../vision/thumbnail.ts';
import type { Vision } from '../../vision/vision.ts';
import { until } from '../../waiting.ts';

/** One picture of the screen, with its small grey copy for comparing. */
export interface ScreenPicture {
  image: Uint8Array;
  thumbnail: Thumbnail;
}

/** A stream that has sent nothing for this long says nothing about the screen. */
const STALLED_MS = 700;
const MOST_REMEMBERED = 8;

/** The stream as evidence. A frame is decoded only when someone asks, and only if its bytes are new. */
export class Frames {
  private decoded: { image: Uint8Array; size: Size; picture: Promise<ScreenPicture | undefined> } | undefined;

  constructor(
    private readonly stream: FrameStream | undefined,
    private readonly vision: Vision,
  ) {}

  /** Nothing when there is no stream, or it has stalled. */
  get newestImage(): Uint8Array | undefined {
    const frame = this.stream?.latest;
    return frame && Date.now() - frame.receivedAt <= STALLED_MS ? frame.image : undefined;
  }

  async newest(size: Size, signal: AbortSignal): Promise<ScreenPicture | undefined> {
    const image = this.newestImage;
    return image && this.pictureFrom(image, size, signal);
  }

  /** Waits for a frame that arrives after now. */
  async next(size: Size, signal: AbortSignal): Promise<ScreenPicture | undefined> {
    const patience = STALLED_MS - (Date.now() - (this.stream?.latest?.receivedAt ?? 0));
    if (!this.stream || patience <= 0) return undefined;
    const arrival = once(this.stream, 'frame', { signal: AbortSignal.timeout(patience) }).catch(() => undefined);
    return (await until(arrival, signal)) && this.newest(size, signal);
  }

  /** Nothing for a blank or broken picture, which proves nothing about change. */
  pictureFrom(image: Uint8Array, size: Size, signal: AbortSignal): Promise<ScreenPicture | undefined> {
    if (this.decoded?.size.width !== size.width || Buffer.compare(this.decoded.image, image) !== 0) {
      const picture = this.vision.thumbnail(image, size).then(
        (thumbnail) => (isBlank(thumbnail) ? undefined : { image, thumbnail }),
        () => undefined,
      );
      this.decoded = { image, size, picture };
    }
    return until(this.decoded.picture, signal);
  }
}

export function lookAlike(a: ScreenPicture, b: ScreenPicture): boolean {
  return a === b || looksSame(a.thumbnail, b.thumbnail, { caret: true });
}

/** Follows the frames after an input. Only a frame not seen before is a change, so what blinks counts as still. */
export class Stillness {
  picture: ScreenPicture | undefined;
  changes = 0;
  private seen: ScreenPicture[];

  constructor(
    private readonly frames: Frames,
    private readonly size: Size,
    before: ScreenPicture | undefined,
    /** Starts in the future, to give the first change time to show in the stream. */
    private stillSince: number,
  ) {
    this.seen = before ? [before] : [];
  }

  async heldFor(ms: number, giveUpAt: number, signal: AbortSignal): Promise<'still' | 'moving' | 'unusable'> {
    // A frame that was waiting to be decoded must not pass for a still moment, so two in a row have to agree.
    for (let agreeing = 0; ; ) {
      const picture = await this.frames.next(this.size, signal);
      if (!picture) return 'unusable';
      const isNew = picture !== this.picture && !this.seen.some((other) => lookAlike(other, picture));
      this.picture = picture;
      agreeing = isNew ? 0 : agreeing + 1;
      if (isNew) this.remember(picture);
      else if (agreeing >= 2 && Date.now() - this.stillSince >= ms) return 'still';
      if (Date.now() >= giveUpAt && (isNew || Date.now() >= giveUpAt + ms)) return 'moving';
    }
  }

  private remember(picture: ScreenPicture): void {
    // With nothing to compare it to, the first frame is no sign that the input has shown yet.
    if (this.seen.length > 0) this.stillSince = Date.now();
    this.seen = [...this.seen, picture].slice(-MOST_REMEMBERED);
    this.changes++;
  }
}
