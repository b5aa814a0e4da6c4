import type { MirrorFrame } from '../../../preload/contract/phone.ts';
import type { Frame, FrameStream } from '../../driver/driver.ts';
import { sleep } from '../../waiting.ts';
import type { Frames } from '../observe/frames.ts';
import { lookAlike } from '../observe/frames.ts';
import type { Health } from '../observe/health.ts';
import type { Observation, Observer } from '../observe/observer.ts';

const CHECK_MS = 600;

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
    const forward = (frame: Frame): void => onFrame({ ...frame, source: 'stream' });
    if (stream?.latest) forward(stream.latest);
    stream?.on('frame', forward);
    signal.addEventListener('abort', () => stream?.off('frame', forward), { once: true });

    let outdated: Observation | undefined;
    const check = async (): Promise<void> => {
      const image = this.frames.newestImage ?? (await this.sendStill(onFrame, signal));
      const { last } = this.observer;
      if (!image || !last?.picture || last === outdated) return;
      const now = await this.frames.pictureFrom(image, last.screen.size, signal);
      if (!now || lookAlike(last.picture, now) || last !== this.observer.last) return;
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
