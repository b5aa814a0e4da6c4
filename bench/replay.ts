// The full form of the replay test: one task done over MCP and recorded by clicking, replayed at the default timing.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { launchApp } from '../e2e/support/app.ts';
import { recordByClicking } from '../e2e/support/clicked-task.ts';
import { doTheTask, replay, TASK_RESULT, TASK_SECRETS } from '../testing/replay-task.ts';
import { startRig } from '../testing/rig.ts';
import { report } from './report.ts';

const RUNS = 20;
const config = { timing: { settle_ms: 500, settle_limit_ms: 3000 } };

const rig = await startRig(TASK_SECRETS);
await doTheTask(rig);
await rig.must('flow_save', { name: 'task' });
const saved = readFileSync(join(rig.home, 'flows', 'task.yaml'), 'utf8');
await rig.close();

const app = await launchApp(['--practice']);
const clicked = await recordByClicking(app).finally(() => app.close());

for (const [origin, source] of Object.entries({ 'saved from MCP': saved, 'recorded by clicking': clicked })) {
  let passed = 0;
  for (let seed = 0; seed < RUNS; seed++) {
    const { text, ...result } = await replay(source, seed, { config, stream: seed % 2 === 0, slowestMs: 400 });
    if (text.includes('flow=passed') && isDeepStrictEqual(result, TASK_RESULT)) passed++;
    else console.log(`seed ${seed}: ${text}`);
  }
  report(`${origin}, passed`, passed, 'runs', { least: RUNS });
}
