import { parentPort } from 'node:worker_threads';
import type { Job, JobReply, JobResults } from './jobs.ts';
import { decodePicture, thumbnailOf } from './picture.ts';
import { readText } from './read-text.ts';
import { render } from './render.ts';

async function perform(job: Job): Promise<JobResults[Job['kind']]> {
  const picture = await decodePicture(job.image, job.screen);
  switch (job.kind) {
    case 'thumbnail':
      return thumbnailOf(picture);
    case 'render':
      return render(picture, job.options);
    case 'readText':
      return readText(picture, job.options);
  }
}

parentPort?.on('message', async (job: Job): Promise<void> => {
  const reply: JobReply = await perform(job).then(
    (result) => ({ result }),
    (error: unknown) => ({ error: error instanceof Error ? error.message : String(error) }),
  );
  parentPort?.postMessage(reply);
});
