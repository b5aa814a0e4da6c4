// From starting `tapwarden` to the first frame on the mirror's canvas. docs/benchmarks.md gives the method.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import { ELECTRON, ELECTRON_SWITCHES, ROOT, temporaryHome } from '../e2e/support/app.ts';
import { describeMachine, percentile, report } from './report.ts';

const STARTS = 7;

/** Runs in the page. It may be installed late, which can only make the figure worse. */
async function firstFrameAt(): Promise<number> {
  while (!document.querySelector('canvas')?.getContext('2d')?.getImageData(100, 100, 1, 1).data[2]) {
    await new Promise(requestAnimationFrame);
  }
  return Date.now();
}

async function timeOneStart(): Promise<number> {
  const home = temporaryHome();
  const startedAt = Date.now();
  const app = spawn(ELECTRON, [...ELECTRON_SWITCHES, '--remote-debugging-port=0', ROOT, '--port', '0'], {
    env: { ...process.env, IOS_MCP_HOME: home },
  });
  const exited = once(app, 'exit');
  try {
    for await (const line of createInterface(app.stderr)) {
      const address = /DevTools listening on (\S+)/.exec(line)?.[1];
      if (!address) continue;
      const [context] = (await chromium.connectOverCDP(address)).contexts();
      while (!context?.pages()[0]?.url().startsWith('tapwarden:')) await sleep(10);
      return (await context.pages()[0]!.evaluate(firstFrameAt)) - startedAt;
    }
    throw new Error('The app ended without a window.');
  } finally {
    app.kill();
    await exited;
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  }
}

console.log(describeMachine());
const times: number[] = [];
for (let start = 0; start < STARTS; start++) times.push(await timeOneStart());
report(`Start to first frame, median of ${STARTS}`, percentile(times, 0.5), 'ms', { most: 2500 });
report('  slowest', Math.max(...times), 'ms');
