import type { MirrorFrame } from '../../../preload/contract/phone.ts';
import { sleep } from '../../waiting.ts';
import type { Frame, MjpegStream } from '../../wda/mjpeg-stream.ts';
import { lookAlike } from '../observe/frames.ts';
import type { Observation } from '../observe/observer.ts';
import type { Parts } from '../parts.ts';

const CHECK_MS = 600;

export interface MirrorListeners {
  onFrame(frame: Omit<MirrorFrame, 'phone'>): void;
  /** Called once for each read that the screen has moved on from. */
  onMoved(): void;
}

/** Feeds the window, unmasked, until the signal aborts: the stream's frames, or stills while there are none. */
export async function mirror(
  parts: Parts,
  stream: MjpegStream | undefined,
  { onFrame, onMoved }: MirrorListeners,
  signal: AbortSignal,
): Promise<void> {
  const { frames, observer, health } = parts;
  const forward = (frame: Frame): void => onFrame({ ...frame, source: 'stream' });
  if (stream?.latest) forward(stream.latest);
  stream?.on('frame', forward);
  signal.addEventListener('abort', () => stream?.off('frame', forward), { once: true });

  let leftBehind: Observation | undefined;
  const check = async (): Promise<void> => {
    let image = frames.newestImage;
    if (!image && (health.condition === 'ready' || health.condition === 'locked')) {
      image = await observer.screenshot(signal);
      onFrame({ image, source: 'still', receivedAt: Date.now() });
    }
    const { last } = observer;
    if (!image || !last?.glance || last === leftBehind) return;
    const now = await frames.glanceAt(image, last.screen.size, signal);
    if (!now || lookAlike(last.glance, now) || last !== observer.last) return;
    leftBehind = last;
    onMoved();
  };
  while (!signal.aborted) {
    // Health reports a phone that does not answer; the mirror just keeps trying.
    await check().catch(() => undefined);
    await sleep(CHECK_MS, signal).catch(() => undefined);
  }
}
