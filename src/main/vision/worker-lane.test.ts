import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it, onTestFinished } from 'vitest';
import { WorkerLane } from './worker-lane.ts';

const folder = mkdtempSync(join(tmpdir(), 'tapwarden-lane-'));
const file = join(folder, 'worker.cjs');
writeFileSync(
  file,
  `const { parentPort } = require('node:worker_threads');
  parentPort.on('message', ({ image }) => {
    const order = Buffer.from(image).toString();
    if (order === 'exit') process.exit(7);
    if (order === 'throw') throw new Error('out of memory');
    if (order !== 'hang') parentPort.postMessage({ result: order });
  });`,
);
afterAll(() => rmSync(folder, { recursive: true }));

function run(lane: WorkerLane, order: string): Promise<unknown> {
  return lane.run({ kind: 'thumbnail', image: Buffer.from(order), screen: { width: 1, height: 1 } });
}

it.each([
  ['exit', 'exit code 7'],
  ['throw', 'out of memory'],
  ['hang', 'no answer in 5 s'],
])('fails only the job that made the worker %s', async (order, cause) => {
  const lane = new WorkerLane(() => file, 5000);
  onTestFinished(() => lane.close());
  const [failed, next] = [run(lane, order), run(lane, 'next')];
  await expect(failed).rejects.toThrow(`The picture worker stopped: ${cause}`);
  expect(await next).toBe('next');
});

it('fails the running job and the waiting one when it is closed', async () => {
  const lane = new WorkerLane(() => file, 30_000);
  await run(lane, 'start');
  const jobs = Promise.allSettled([run(lane, 'hang'), run(lane, 'next')]);
  await new Promise(setImmediate);
  await lane.close();
  expect((await jobs).map((job) => job.status === 'rejected' && job.reason.message)).toEqual([
    'The picture worker stopped: it was closed.',
    'The picture worker is closed.',
  ]);
});
