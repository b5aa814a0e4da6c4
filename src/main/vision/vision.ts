import { createRequire } from 'node:module';
import type { Size } from '../../preload/contract/geometry.ts';
import type { PlacedText, ReadOptions, RenderOptions } from './jobs.ts';
import type { Thumbnail } from './thumbnail.ts';
import { WorkerLane } from './worker-lane.ts';

const JOB_LIMIT_MS = 30_000;
/** The OCR engine holds about 100 MB, and takes a second to start again. */
const OCR_IDLE_MS = 20_000;

const workerFile = (): string => createRequire(import.meta.url).resolve('#vision-worker');

/** Picture work, off the main thread. An image is a JPEG or PNG of the whole screen at any scale; rects are points. */
export class Vision {
  // OCR takes seconds, and settling cannot wait that long for a thumbnail.
  private readonly drawing = new WorkerLane(workerFile, JOB_LIMIT_MS);
  private readonly reading: WorkerLane;

  constructor(ocrIdleMs = OCR_IDLE_MS) {
    this.reading = new WorkerLane(workerFile, JOB_LIMIT_MS, ocrIdleMs);
  }

  thumbnail(image: Uint8Array, screen: Size): Promise<Thumbnail> {
    return this.drawing.run({ kind: 'thumbnail', image, screen });
  }

  /** An upright JPEG at one pixel per point, under 500 KB and at most 2,000 px a side. */
  render(image: Uint8Array, screen: Size, options: RenderOptions = {}): Promise<Uint8Array> {
    return this.drawing.run({ kind: 'render', image, screen, options });
  }

  /** Phrases in reading order. What lies under a mask is never read. */
  readText(image: Uint8Array, screen: Size, options: ReadOptions = {}): Promise<PlacedText[]> {
    return this.reading.run({ kind: 'readText', image, screen, options });
  }

  async close(): Promise<void> {
    await Promise.all([this.drawing.close(), this.reading.close()]);
  }
}
