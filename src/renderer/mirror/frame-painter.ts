import type { Size } from '../../preload/contract/geometry.ts';
import type { MirrorFrame } from '../../preload/contract/phone.ts';
import { bridge } from '../bridge.ts';
import type { FrameCanvas } from './frame-canvas.ts';

/** What React may know about the picture. The frames themselves go straight to the canvas. */
export interface PictureStatus {
  size: Size;
  source: MirrorFrame['source'];
  fps: number;
  stale: boolean;
  /** The app hides its screen from capture. */
  blank: boolean;
}

const STALE_AFTER_MS = { stream: 2500, still: 6000 };
const SAMPLE = { width: 24, height: 48 };

function isBlank(picture: CanvasImageSource, sampler: OffscreenCanvasRenderingContext2D): boolean {
  // The cheap sample settles it for most screens, but can miss thin text on black.
  return (['low', 'medium'] as const).every((quality) => {
    sampler.imageSmoothingQuality = quality;
    sampler.drawImage(picture, 0, 0, SAMPLE.width, SAMPLE.height);
    // The status bar and the home indicator may still be drawn over a blanked app.
    const { data } = sampler.getImageData(0, 4, SAMPLE.width, SAMPLE.height - 7);
    return data.every((channel, at) => at % 4 === 3 || channel < 8);
  });
}

function haveSameBytes(a: Uint8Array, b: Uint8Array): boolean {
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

function untilVisible(): Promise<unknown> {
  return new Promise((resolve) => document.addEventListener('visibilitychange', resolve, { once: true }));
}

/** Draws the phone's newest frame until the signal aborts. Reports once a second, and at once when the size changes. */
export async function paintFrames(
  phone: string,
  canvas: FrameCanvas,
  report: (status: PictureStatus) => void,
  signal: AbortSignal,
): Promise<void> {
  const sampler = new OffscreenCanvas(SAMPLE.width, SAMPLE.height).getContext('2d', { willReadFrequently: true });
  if (!sampler) throw new Error('The mirror cannot draw. Reload the window.');
  let last: (MirrorFrame & { size: Size }) | undefined;
  let shown = 0;
  let countingSince = performance.now();

  const reportNow = (): void => {
    if (!last) return;
    const seconds = Math.max(0.5, (performance.now() - countingSince) / 1000);
    report({
      size: last.size,
      source: last.source,
      fps: Math.round(shown / seconds),
      stale: Date.now() - last.receivedAt > STALE_AFTER_MS[last.source],
      blank: isBlank(canvas.element, sampler),
    });
    shown = 0;
    countingSince = performance.now();
  };
  const timer = setInterval(reportNow, 1000);
  signal.addEventListener('abort', () => clearInterval(timer));

  /** A damaged frame is skipped, and the next one takes its place. */
  const show = async (image: Uint8Array): Promise<Size | undefined> => {
    const bitmap = await createImageBitmap(new Blob([image as Uint8Array<ArrayBuffer>])).catch(() => undefined);
    if (!bitmap || signal.aborted) return undefined;
    canvas.show(bitmap);
    return { width: bitmap.width, height: bitmap.height };
  };

  while (!signal.aborted) {
    if (document.hidden) await untilVisible();
    const frame = signal.aborted ? undefined : await bridge.nextFrame({ phone });
    if (!frame) return;
    // A screen mostly holds still, and then its frames need no decoding or drawing.
    const size = last && haveSameBytes(last.image, frame.image) ? last.size : await show(frame.image);
    if (!size) continue;
    const resized = size.width !== last?.size.width || size.height !== last.size.height;
    last = { ...frame, size };
    shown += 1;
    if (resized) reportNow();
  }
}
