import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { parentPort } from 'node:worker_threads';
import type { JobReply, JobResults, VisionTask } from './jobs.ts';
import { decodePicture, thumbnailOf } from './picture.ts';
import { render } from './render.ts';

// A decoded picture is megabytes of native memory behind a tiny object, so V8 alone sees no reason to free it.
setFlagsFromString('--expose-gc');
const collectGarbage: () => void = runInNewContext('gc');
/** Less than one screenshot of a 3x phone. Collecting takes far longer than decoding a frame of the stream. */
const MOST_UNCOLLECTED_PIXELS = 2_500_000;
let uncollectedPixels = 0;

async function perform(job: VisionTask): Promise<JobResults[VisionTask['kind']]> {
  const picture = await decodePicture(job.image, job.screen);
  uncollectedPixels += picture.image.width * picture.image.height;
  switch (job.kind) {
    case 'thumbnail':
      return thumbnailOf(picture);
    case 'render':
      return render(picture, job.options);
    case 'readText':
      // Loaded on demand, so that the worker that only draws never holds the OCR library.
      return (await import('./read-text.ts')).readText(picture, job.options);
  }
}

parentPort?.on('message', async (job: VisionTask): Promise<void> => {
  const reply: JobReply = await perform(job).then(
    (result) => ({ result }),
    (error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }),
  );
  parentPort?.postMessage(reply);
  if (uncollectedPixels < MOST_UNCOLLECTED_PIXELS) return;
  uncollectedPixels = 0;
  collectGarbage();
});
