import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Picture } from './shapes.ts';

export interface DrawRequest {
  id: number;
  picture: Picture;
}

export type DrawReply = { id: number; bytes: Uint8Array } | { id: number; error: string };

// One thread draws for every practice phone, and keeps the process alive only while it has work.
let worker: Worker | undefined;
let lastId = 0;
const waiting: Map<number, (reply: DrawReply) => void> = new Map();

function startWorker(): Worker {
  const started = new Worker(createRequire(import.meta.url).resolve('#practice-worker'));
  let failure = 'The drawing thread stopped';
  started.on('message', (reply: DrawReply) => {
    waiting.get(reply.id)?.(reply);
    waiting.delete(reply.id);
    if (waiting.size === 0) started.unref();
  });
  started.on('error', (error: Error) => {
    failure = error.message;
  });
  started.on('exit', () => {
    worker = undefined;
    for (const [id, settle] of waiting) settle({ id, error: failure });
    waiting.clear();
  });
  return started;
}

export function draw(picture: Picture): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const request: DrawRequest = { id: ++lastId, picture };
    worker ??= startWorker();
    worker.ref();
    worker.postMessage(request);
    waiting.set(request.id, (reply) => {
      if ('error' in reply) reject(new Error(reply.error));
      else resolve(Buffer.from(reply.bytes.buffer, reply.bytes.byteOffset, reply.bytes.byteLength));
    });
  });
}
