import { parentPort } from 'node:worker_threads';
import { paint } from './picture/paint.ts';
import type { DrawReply, DrawRequest } from './picture/painter.ts';

function answer({ id, picture }: DrawRequest): DrawReply {
  try {
    // Copied, because the encoder's own memory cannot be handed to another thread.
    return { id, bytes: new Uint8Array(paint(picture)) };
  } catch (error) {
    return { id, error: String(error) };
  }
}

parentPort?.on('message', (request: DrawRequest) => parentPort?.postMessage(answer(request)));
