// Records a page as a looping GIF. A frame holds only the pixels that changed, which keeps the file small.
import { createCanvas, GifEncoder, loadImage, type SKRSContext2D } from '@napi-rs/canvas';
import type { Locator, Page } from '@playwright/test';
import { centreOf, type Point, type Size } from '../src/preload/contract/geometry.ts';

const FRAME_MS = 80;
const GLIDE_STEPS = 12;

interface Moment<T> {
  at: number;
  value: T;
}

export interface GifRecording {
  /** Moves the pointer there as a hand would, and clicks. */
  click(target: Locator): Promise<void>;
  finish(): Promise<Buffer>;
}

function latest<T>(moments: Moment<T>[], now: number): T | undefined {
  return moments.findLast(({ at }) => at <= now)?.value;
}

/** A page's picture has no pointer in it. */
function drawPointer(context: SKRSContext2D, { x, y }: Point): void {
  context.beginPath();
  context.moveTo(x, y);
  context.lineTo(x, y + 19);
  context.lineTo(x + 5, y + 14);
  context.lineTo(x + 13, y + 14);
  context.closePath();
  context.fillStyle = '#000';
  context.strokeStyle = '#fff';
  context.lineWidth = 3;
  context.lineJoin = 'round';
  context.stroke();
  context.fill();
}

/** The pixels that differ, on a clear ground. Nothing if none does. */
function changesBetween(before: Uint32Array, after: Uint32Array): Uint8Array | undefined {
  const changes = after.map((pixel, at) => (pixel === before[at] ? 0 : pixel));
  return changes.some(Boolean) ? new Uint8Array(changes.buffer) : undefined;
}

async function encode(pictures: Moment<string>[], places: Moment<Point>[], { width, height }: Size): Promise<Buffer> {
  const end = Date.now();
  const context = createCanvas(width, height).getContext('2d');
  let shown = new Uint32Array(width * height);
  const frames: { changes: Uint8Array; delay: number }[] = [];
  for (let now = pictures[0]?.at ?? end; now < end; now += FRAME_MS) {
    const [picture, place] = [latest(pictures, now), latest(places, now)];
    if (picture) context.drawImage(await loadImage(Buffer.from(picture, 'base64')), 0, 0, width, height);
    if (place) drawPointer(context, place);
    const pixels = new Uint32Array(context.getImageData(0, 0, width, height).data.slice().buffer);
    const changes = changesBetween(shown, pixels);
    shown = pixels;
    if (changes) frames.push({ changes, delay: 0 });
    const frame = frames.at(-1);
    if (frame) frame.delay += FRAME_MS;
  }
  const encoder = new GifEncoder(width, height, { repeat: 0, quality: 1 });
  for (const { changes, delay } of frames) encoder.addFrame(changes, width, height, { delay });
  return encoder.finish();
}

/** `size` is the page's, in CSS pixels. The GIF plays at the speed that things happened. */
export async function recordGif(page: Page, size: Size): Promise<GifRecording> {
  const pictures: Moment<string>[] = [];
  const places: Moment<Point>[] = [];
  const session = await page.context().newCDPSession(page);
  session.on('Page.screencastFrame', ({ data, sessionId }) => {
    pictures.push({ at: Date.now(), value: data });
    // A last frame may come after the page has closed.
    session.send('Page.screencastFrameAck', { sessionId }).catch(() => {});
  });
  await session.send('Page.startScreencast', { format: 'png' });

  return {
    async click(target) {
      const box = await target.boundingBox();
      if (!box) throw new Error('The target of the click is not shown.');
      const to = centreOf(box);
      for (let step = 0; step <= GLIDE_STEPS; step += 1) {
        const left = (1 - step / GLIDE_STEPS) ** 2;
        const place = { x: to.x - 60 * left, y: to.y + 140 * left };
        places.push({ at: Date.now(), value: place });
        await page.mouse.move(place.x, place.y);
        await page.waitForTimeout(30);
      }
      await target.click({ delay: 200 });
    },
    async finish() {
      await session.send('Page.stopScreencast');
      return encode(pictures, places, size);
    },
  };
}
