// A trace that a release exported replays in every later one.
import { rmSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { startPracticePhone } from '../../src/main/practice/practice-phone.ts';
import { runCli } from '../cli.ts';
import { temporaryFolder } from '../rig.ts';
import { fixturesOf } from './fixtures.ts';

test.each([
  ['703865b', 'trace.json', 'Dana: Running late'],
  ['67e04dd', 'flow-trace.json', 'Sam: On my way'],
] as const)('%s/%s replays', async (commit, trace, detail) => {
  const [phone, home] = [await startPracticePhone({ latency: { animationMs: 0 } }), temporaryFolder()];
  onTestFinished(async () => {
    await phone.close();
    rmSync(home, { recursive: true });
  });
  const args = ['flow', 'run', '--wda', phone.wdaUrl, fixturesOf(commit).releasedPath(trace)];
  const { code, stdout, stderr } = await runCli(home, args, { env: { IOS_MCP_POLICY__ENABLED: 'false' } });
  expect(code, stdout + stderr).toBe(0);
  expect(phone.ledger).toMatchObject([{ type: 'sent', detail }]);
});
