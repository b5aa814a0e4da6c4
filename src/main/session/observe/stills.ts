import type { Size } from '../../../preload/contract/geometry.ts';
import type { DriverReader } from '../../driver/driver.ts';
import { isTimeout } from '../../driver/errors.ts';
import { isUndimmed } from '../../vision/thumbnail.ts';
import { type Frames, lookAlike, type ScreenPicture } from './frames.ts';
import type { Health } from './health.ts';
import type { Observation } from './observation.ts';

/** Screenshots as evidence. Unlike the stream's frames, they do not run behind the phone. */
export class Stills {
  constructor(
    private readonly reader: Pick<DriverReader, 'screenshot'>,
    private readonly frames: Pick<Frames, 'pictureFrom'>,
    private readonly health: Pick<Health, 'explain'>,
  ) {}

  /** Nothing if the screen cannot be captured. A phone that is too slow fails here, to spare a second wait. */
  async take(signal: AbortSignal): Promise<Uint8Array | undefined> {
    try {
      return await this.reader.screenshot(signal);
    } catch (error) {
      signal.throwIfAborted();
      if (isTimeout(error)) throw await this.health.explain(error);
      return undefined;
    }
  }

  async takePicture(size: Size, signal: AbortSignal): Promise<ScreenPicture | undefined> {
    const image = await this.take(signal);
    return image && this.frames.pictureFrom(image, size, signal);
  }

  async isUndimmed(still: Uint8Array | undefined, size: Size, signal: AbortSignal): Promise<boolean> {
    const picture = still && (await this.frames.pictureFrom(still, size, signal));
    return picture !== undefined && isUndimmed(picture.thumbnail);
  }

  /** Whether a new still shows what a read's own did. Blank ones show nothing. */
  async matches({ still, picture, screen }: Observation, now: Uint8Array, signal: AbortSignal): Promise<boolean> {
    if (!still) return false;
    // A read has a picture only if its screen is not blank.
    if (picture && Buffer.compare(still, now) === 0) return true;
    const [a, b] = await Promise.all([still, now].map((image) => this.frames.pictureFrom(image, screen.size, signal)));
    return a !== undefined && b !== undefined && lookAlike(a, b);
  }
}
