import type { MirrorFrame } from '../../../preload/contract/phone.ts';
import type { Frame, FrameStream } from '../../driver/driver.ts';
import { sleep } from '../../waiting.ts';
import type { Frames, ScreenPicture } from '../observe/frames.ts';
import { lookAlike } from '../observe/frames.ts';
import type { Health } from '../observe/health.ts';
import { frameOf } from '../observe/observation.ts';
import type { Observation, Observer } from '../observe/observer.ts';

const CHECK_MS = 600;
const FRAMES_PER_SECOND = 20;

export interface MirrorListeners {
  onFrame(frame: Omit<MirrorFrame, 'phone'>): void;
  /** Called once for each read that the screen has moved on from. */
  onMoved(): void;
}

/** Feeds the window, unmasked: the stream's frames, or stills while there are none. */
export class Mirror {
  constructor(
    private readonly stream: FrameStream | undefined,
    private readonly frames: Frames,
    private readonly observer: Pick<Observer, 'last' | 'screenshot'>,
    private readonly health: Pick<Health, 'condition'>,
    private readonly closed: AbortSignal,
  ) {}

  async feed({ onFrame, onMoved }: MirrorListeners, stop: AbortSignal): Promise<void> {
    const { stream } = this;
    const signal = AbortSignal.any([stop, this.closed]);
    if (signal.aborted) return;
    const forward = (frame: Frame): void => onFrame({ ...frame, source: 'stream' });
    if (stream?.latest) forward(stream.latest);
    stream?.on('frame', forward);
    const stopStream = stream?.want(FRAMES_PER_SECOND);
    const leave = (): void => {
      stream?.off('frame', forward);
      stopStream?.();
    };
    signal.addEventListener('abort', leave, { once: true });

    let outdated: Observation | undefined;
    let reference: { of: Observation; picture: ScreenPicture } | undefined;
    const check = async (): Promise<void> => {
      if (this.frames.isStarting) return;
      const frame = this.frames.newestImage;
      const image = frame ?? (await this.sendStill(onFrame, signal));
      const { last } = this.observer;
      if (!image || !last?.still || last === outdated) return;
      const now = await this.frames.pictureFrom(image, last.screen.size, signal);
      // A read that came before the stream's first frame is held to the first one after it.
      if (frame && now && reference?.of !== last) reference = { of: last, picture: frameOf(last) ?? now };
      const then = frame ? reference?.picture : await this.frames.pictureFrom(last.still, last.screen.size, signal);
      if (!now || !then || lookAlike(then, now) || last !== this.observer.last) return;
      outdated = last;
      onMoved();
    };
    while (!signal.aborted) {
      // Health reports a phone that does not answer; the mirror just keeps trying.
      await check().catch(() => undefined);
      await sleep(CHECK_MS, signal).catch(() => undefined);
    }
  }

  private async sendStill(onFrame: MirrorListeners['onFrame'], signal: AbortSignal): Promise<Uint8Array | undefined> {
    if (this.health.condition !== 'ready' && this.health.condition !== 'locked') return undefined;
    const image = await this.observer.screenshot(signal);
    onFrame({ image, source: 'still', receivedAt: Date.now() });
    return image;
  }
}
