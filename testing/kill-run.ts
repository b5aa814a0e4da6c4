import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import Database from 'libsql';
import { openLog } from '../src/main/host/host.ts';
import { BUNDLE, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { connectOverHttp, startServe } from './cli.ts';
import { temporaryFolder } from './rig.ts';

const env = {
  IOS_MCP_POLICY__MAX_CONSECUTIVE_FAILURES: '0',
  IOS_MCP_POLICY__LOOP_DETECTION_WINDOW: '0',
  IOS_MCP_AUDIT__PICTURES: 'true',
};

/** Kills a busy host again and again. Each tap has its own coordinates, so each can be looked up in the log. */
export async function killRepeatedly({ kills, seed }: { kills: number; seed: number }) {
  const home = temporaryFolder();
  const phone = await startPracticePhone({ latency: { animationMs: 0, inputMs: 5 } });
  phone.open(BUNDLE.settings);
  const moments = fc.sample(fc.noBias(fc.integer({ min: 0, max: 400 })), { seed, numRuns: kills });
  const corruption: unknown[] = [];
  let taps = 0;
  for (const [round, afterMs] of moments.entries()) {
    const host = await startServe(home, ['--wda', phone.wdaUrl], { env });
    const agent = await connectOverHttp(home);
    const tap = () => agent.call('tap', { x: 330 + ++taps / 1000, y: 320 });
    await tap();
    const tapping = (async () => {
      for (;;) await tap();
    })().catch(() => undefined);
    await sleep(afterMs);
    // Every other kill lands in the worst gap: after the phone has acted and before it has answered.
    if (round % 2 === 0) await new Promise((resolve) => phone.onInput(() => resolve(host.child.kill('SIGKILL'))));
    await host.stop('SIGKILL');
    await agent.client.close();
    await tapping;

    const db = new Database(join(home, 'audit.db'));
    corruption.push(
      ...db
        .prepare('PRAGMA integrity_check')
        .pluck()
        .all()
        .filter((line) => line !== 'ok'),
    );
    db.close();
  }

  const log = openLog(home, { pictures: true, picture_max_age_days: 1, picture_max_mb: 100 });
  const entries = log.range({});
  log.close();
  const logged = new Map(entries.filter(({ inputs }) => inputs > 0).map((entry) => [entry.arguments.x, entry]));
  const received = phone.inputs().map(({ body }) => (body as { x: number }).x);
  await phone.close();
  rmSync(home, { recursive: true });
  return {
    received: received.length,
    lost: received.filter((x) => !logged.has(x)),
    unknown: entries.filter(({ outcome }) => outcome === 'unknown').length,
    unfinished: entries.filter(({ outcome }) => outcome === 'running').length,
    corruption,
  };
}
