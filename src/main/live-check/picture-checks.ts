import type { Size } from '../../preload/contract/geometry.ts';
import { LEAST_HURRIED_RATE } from '../session/observe/stream-rate.ts';
import { isBlank, looksSame, type Thumbnail } from '../vision/thumbnail.ts';
import { deferred, monotonicNow, timed, until } from '../waiting.ts';
import { type CheckResult, type LiveCheck, skipped } from './check.ts';
import type { CheckedPhone } from './checked-phone.ts';
import { type Instruments, NO_INSTRUMENTS } from './instruments.ts';

/** Frames come in bursts, so a rate needs both. */
const SAMPLE = { frames: 5, ms: 1000 };
/** A failed capture pauses the stream for up to ten seconds. */
const FRAME_PATIENCE_MS = 12_000;
/** Scaling rounds each side to whole pixels. */
const SHAPE_TOLERANCE = 0.02;

interface Measured extends Size {
  thumbnail: Thumbnail;
}

export const screenshots: LiveCheck = {
  id: 'screenshot',
  assumption: 'A screenshot shows the screen',
  async run(phone) {
    const { value: reply, ms } = await timed(() => phone.call('phone_screenshot'));
    const size = reply.fields.size;
    if (!reply.image || !size) return { result: 'failed', detail: 'No picture came back.', ms };
    const given = await measure(reply.image, size);
    if (isBlank(given.thumbnail)) return { result: 'failed', detail: 'The picture is one flat colour.', ms };
    if (!phone.instruments) return { result: 'held', detail: `Agents get ${pixels(given)}.`, ms };
    const raw = await measure(await phone.instruments.reader.screenshot(phone.signal), size);
    const detail = `${pixels(raw)}, ${scale(raw, size)}.`;
    return hasShapeOf(raw, size)
      ? { result: 'held', detail, ms }
      : { result: 'failed', detail: `${detail} That is not the screen’s shape, so masks would miss.`, ms };
  },
};

export const streams: LiveCheck = {
  id: 'stream',
  assumption: 'The stream is a scaled copy of the screen',
  run: (phone) =>
    withFrames(phone, async ({ first, perSecond, size }, instruments) => {
      const still = await measure(await instruments.reader.screenshot(phone.signal), size);
      const likeness = looksSame(first.thumbnail, still.thumbnail, { caret: true }) ? 'alike' : 'not alike';
      const share = Math.round((100 * first.width) / still.width);
      const detail = `${perSecond.toFixed(1)} frames a second of ${pixels(first)}: ${share}% of a screenshot, and ${likeness}.`;
      if (isBlank(first.thumbnail)) return { result: 'failed', detail: `${detail} They are one flat colour.` };
      return hasShapeOf(first, size)
        ? { result: 'held', detail }
        : { result: 'failed', detail: `${detail} That is not the screen’s shape.` };
    }),
};

export const holdsStill: LiveCheck = {
  id: 'stillness',
  assumption: 'Frames of a still screen match',
  needs: streams,
  run: (phone) =>
    withFrames(phone, async ({ first, last }) =>
      looksSame(first.thumbnail, last.thumbnail, { caret: true })
        ? { result: 'held', detail: 'So the stream can tell when an action is over.' }
        : { result: 'note', detail: 'They differ, so actions wait longer and read the tree more often.' },
    ),
};

export const hurries: LiveCheck = {
  id: 'rate',
  assumption: 'The stream can run faster while an action settles',
  needs: streams,
  async run(phone) {
    const read = async ({ reader }: Instruments): Promise<number> =>
      (await timed(() => reader.source(false, phone.signal))).ms;
    if (!phone.instruments) return skipped(NO_INSTRUMENTS);
    const usualMs = await read(phone.instruments);
    return withFrames(phone, async ({ perSecond }, instruments) => {
      const watching = new AbortController();
      instruments.watchFrames(() => undefined, watching.signal);
      const ms = await read(instruments).finally(() => watching.abort());
      const detail = `${perSecond.toFixed(1)} frames a second. A read took ${ms} ms beside them, and ${usualMs} ms before.`;
      return perSecond >= LEAST_HURRIED_RATE
        ? { result: 'held', detail, ms }
        : { result: 'note', detail: `${detail} That is too few, so actions fall back to the usual rate.`, ms };
    });
  },
};

interface Sample {
  first: Measured;
  last: Measured;
  perSecond: number;
  size: Size;
}

async function withFrames(
  phone: CheckedPhone,
  judge: (sample: Sample, instruments: Instruments) => Promise<CheckResult>,
): Promise<CheckResult> {
  const { instruments } = phone;
  if (!instruments) return skipped(NO_INSTRUMENTS);
  if (!instruments.hasStream) return skipped('This phone was given no stream. Add --mjpeg, usually on port 9100.');
  const { size } = await phone.readSettings();
  // The first frame may be one that was kept from earlier.
  const [, ...frames] = await collectFrames(instruments, phone.signal);
  const [first, last] = [frames[0], frames.at(-1)];
  if (!first || !last || first === last)
    return { result: 'failed', detail: `No frames came in ${FRAME_PATIENCE_MS / 1000} s. Check the stream’s port.` };
  const perSecond = (1000 * (frames.length - 1)) / Math.max(1, last.at - first.at);
  const sample = { first: await measure(first.image, size), last: await measure(last.image, size), perSecond, size };
  return judge(sample, instruments);
}

async function collectFrames(
  instruments: Instruments,
  stop: AbortSignal,
): Promise<{ image: Uint8Array; at: number }[]> {
  const frames: { image: Uint8Array; at: number }[] = [];
  const enough = deferred<void>();
  const watching = new AbortController();
  const timer = setTimeout(enough.resolve, FRAME_PATIENCE_MS);
  instruments.watchFrames((image) => {
    const at = monotonicNow();
    frames.push({ image, at });
    if (frames.length > SAMPLE.frames && at - (frames[1]?.at ?? at) >= SAMPLE.ms) enough.resolve();
  }, watching.signal);
  await until(enough.promise, stop).finally(() => {
    clearTimeout(timer);
    watching.abort();
  });
  return frames;
}

async function measure(bytes: Uint8Array, screen: Size): Promise<Measured> {
  // Otherwise only a worker loads the canvas, which would slow the start of every command.
  const { decodePicture, thumbnailOf } = await import('../vision/picture.ts');
  const picture = await decodePicture(bytes, screen);
  return { width: picture.image.width, height: picture.image.height, thumbnail: thumbnailOf(picture) };
}

function hasShapeOf(picture: Size, screen: Size): boolean {
  return Math.abs((picture.width * screen.height) / (picture.height * screen.width) - 1) <= SHAPE_TOLERANCE;
}

function pixels({ width, height }: Size): string {
  return `${width}×${height} px`;
}

function scale(picture: Size, screen: Size): string {
  return `${Number((picture.width / screen.width).toFixed(2))} to a point`;
}
