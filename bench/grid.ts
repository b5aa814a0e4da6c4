// The example suite through a real Selenium Grid and Appium, on two practice phones: npm run -s ts -- bench/grid.ts JAR
// Selenium's server is no dependency, so `npm run bench` leaves this out. It needs Java.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stringify } from 'smol-toml';
import type { FlowResult } from '../src/main/flows/cli/junit.ts';
import { startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { capabilitiesFor, startAppium } from '../testing/appium.ts';
import { runCli } from '../testing/cli.ts';
import { freePort } from '../testing/free-port.ts';
import { startRig, temporaryFolder } from '../testing/rig.ts';
import { report } from './report.ts';

const SUITE = join(import.meta.dirname, '../resources/examples/tests');
const LOGIN = { username: 'tester', password: 'key-of-the-grid' };
const PATIENCE_MS = 30_000;

const [jar] = process.argv.slice(2);
if (!jar) {
  console.error('Usage: npm run -s ts -- bench/grid.ts SELENIUM_SERVER_JAR');
  process.exit(2);
}

const home = temporaryFolder();
const appium = await startAppium();
const phones = await Promise.all([0, 1].map(() => startPracticePhone()));
const url = `http://127.0.0.1:${await freePort()}`;
const slots = phones.flatMap((phone) => ['1', JSON.stringify({ platformName: 'iOS', ...capabilitiesFor(phone) })]);
writeFileSync(
  join(home, 'grid.toml'),
  stringify({
    server: { host: '127.0.0.1', port: Number(new URL(url).port) },
    router: LOGIN,
    logging: { tracing: false },
    node: { 'detect-drivers': false, 'selenium-manager': false },
    relay: { url: appium.url, 'status-endpoint': '/status', configs: slots },
  }),
);
const grid = spawn('java', ['-jar', jar, 'standalone', '--config', join(home, 'grid.toml')], { stdio: 'ignore' });
const login = `${LOGIN.username}:${LOGIN.password}`;
const headers = { Authorization: `Basic ${btoa(login)}`, 'Content-Type': 'application/json; charset=utf-8' };
const env = { IOS_MCP_SECRET_GRID: login };
const lab = { appium: `${url}/wd/hub`, credentials: 'grid', capabilities: { 'appium:platformVersion': '17.5' } };

/** For each slot, whether it is in use. None while the grid is starting. */
async function slotsInUse(): Promise<boolean[]> {
  const reply = await fetch(`${url}/status`, { headers }).catch(() => undefined);
  const status = (await reply?.json()) as { value: { nodes: { slots: { session: unknown }[] }[] } } | undefined;
  return status?.value.nodes.flatMap((node) => node.slots.map(({ session }) => session !== null)) ?? [];
}

async function queueSize(): Promise<number> {
  const body = JSON.stringify({ query: '{ grid { sessionQueueSize } }' });
  const reply = await fetch(`${url}/graphql`, { method: 'POST', headers, body });
  return ((await reply.json()) as { data: { grid: { sessionQueueSize: number } } }).data.grid.sessionQueueSize;
}

async function waitFor(isMet: () => Promise<boolean>): Promise<void> {
  const patience = AbortSignal.timeout(PATIENCE_MS);
  while (!(await isMet()) && !patience.aborted) await delay(250);
}

/** Asks for one phone more than there are, and cancels that wait while the others are still held. */
async function cancelWait(): Promise<void> {
  const rig = await startRig({ env, lab: () => ({ ...lab, count: phones.length + 1 }) });
  try {
    const { phoneSetup } = rig.owner;
    const inState = (state: string): string[] =>
      rig.owner.phones().flatMap(({ name, condition }) => (condition === state ? name : []));
    for (const name of inState('idle')) phoneSetup.start(name);
    await waitFor(async () => inState('ready').length === phones.length);
    console.log('  a wait that is cancelled');
    report('requests in the queue before', await queueSize(), '', { least: 1 });
    for (const name of inState('queued')) await phoneSetup.stop(name);
    await waitFor(async () => (await queueSize()) === 0);
    report('requests in the queue after', await queueSize(), '', { most: 0 });
  } finally {
    await rig.close();
  }
}

async function runSuite(count: number): Promise<void> {
  writeFileSync(join(home, 'config.toml'), stringify({ instances: { lab: { ...lab, count } } }));
  const before = phones.map(({ counts }) => counts.inputs);
  const { stdout, stderr } = await runCli(home, ['flow', 'run', SUITE, '--json'], { env });
  const results: FlowResult[] = JSON.parse(stdout);
  const failed = results.filter(({ status }) => status !== 'passed');
  if (failed.length > 0) console.log(failed, stderr);
  console.log(`  count = ${count}`);
  report(`of ${results.length} flows, passed`, results.length - failed.length, '', { least: results.length });
  const used = phones.filter(({ counts }, at) => counts.inputs > (before[at] ?? 0));
  report('phones that got input', used.length, '', { least: phones.length });
  // A slot that came free as a wait was cancelled is taken for it, and the grid then ends that session itself.
  await waitFor(async () => !(await slotsInUse()).includes(true));
  report('slots in use after the exit', (await slotsInUse()).filter(Boolean).length, '', { most: 0 });
}

try {
  while ((await slotsInUse()).length < phones.length) {
    if (grid.exitCode !== null) throw new Error('Selenium Grid did not start.');
    await delay(250);
  }
  await runSuite(phones.length);
  // One more than there are, so that one waits in the grid's queue to the end.
  await runSuite(phones.length + 1);
  await cancelWait();
} finally {
  if (grid.kill()) await once(grid, 'close');
  await Promise.all([appium.close(), ...phones.map((phone) => phone.close())]);
  rmSync(home, { recursive: true });
}
