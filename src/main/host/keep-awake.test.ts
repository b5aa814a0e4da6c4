import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { connectOverHttp, startServe } from '../../../testing/cli.ts';
import { temporaryFolder } from '../../../testing/rig.ts';
import { BUNDLE, rigIn } from '../../../testing/test-rig.ts';

const PATIENTLY = { timeout: 20_000 };

test('an open request keeps the computer awake after its agent has left, until it is answered', async () => {
  const holds: boolean[] = [];
  const inhibitSleep = () => {
    holds.push(true);
    return () => void holds.push(false);
  };
  const rig = await rigIn(BUNDLE.settings, [], { inhibitSleep, config: { policy: { confirm_all: true } } });
  await rig.tap('General');
  rig.host.leave('Test agent');
  await expect.poll(() => holds, PATIENTLY).toEqual([true]);
  await rig.deny();
  await expect.poll(() => holds, PATIENTLY).toEqual([true, false]);
});

test('`serve` keeps it awake while an agent drives, and not past its own crash', async () => {
  const home = temporaryFolder();
  onTestFinished(() => rmSync(home, { recursive: true, force: true }));
  const awake = join(home, 'awake');
  // As the real ones do, each holds on while the command in its last argument runs.
  const script = `#!/bin/sh\nfor last; do :; done\ntouch '${awake}'; "$last"; rm '${awake}'\n`;
  for (const name of ['caffeinate', 'systemd-inhibit']) writeFileSync(join(home, name), script, { mode: 0o755 });
  const host = await startServe(home, ['--practice'], { env: { PATH: home + delimiter + process.env.PATH } });
  onTestFinished(async () => void (await host.stop()));
  const agent = await connectOverHttp(home);
  expect(existsSync(awake)).toBe(false);
  await agent.must('launch_app', { app: BUNDLE.settings });
  await expect.poll(() => existsSync(awake), PATIENTLY).toBe(true);
  await host.stop('SIGKILL');
  await expect.poll(() => existsSync(awake), PATIENTLY).toBe(false);
});
