// The full form of the replay test: a task done over MCP and saved, at the default timing, with and without a stream.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { doTheTask, replay, TASK_RESULT, TASK_SECRETS } from '../testing/replay-task.ts';
import { startRig } from '../testing/rig.ts';

const RUNS = 20;
const config = { timing: { settle_ms: 500, settle_limit_ms: 3000 } };

const rig = await startRig({ env: TASK_SECRETS });
await doTheTask(rig);
await rig.must('flow_save', { name: 'task' });
const source = readFileSync(join(rig.home, 'flows', 'task.yaml'), 'utf8');
await rig.close();

let passed = 0;
for (let seed = 0; seed < RUNS; seed++) {
  const { text, ...result } = await replay(source, seed, { config, stream: seed % 2 === 0, slowestMs: 400 });
  if (text.includes('flow=passed') && isDeepStrictEqual(result, TASK_RESULT)) passed++;
  else console.log(`seed ${seed}: ${text}`);
}
console.log(`saved from MCP: ${passed} of ${RUNS} replays passed`);
process.exitCode = passed === RUNS ? 0 : 1;
