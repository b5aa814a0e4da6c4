// The example suite through a real Selenium Grid and Appium, on two practice phones: npm run -s ts -- bench/grid.ts JAR
// Selenium's server is no dependency, so `npm run bench` leaves this out. It needs Java.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { stringify } from 'smol-toml';
import type { FlowResult } from '../src/main/cli/junit.ts';
import { startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { capabilitiesFor, freePort, startAppium } from '../testing/appium.ts';
import { runCli } from '../testing/cli.ts';
import { temporaryFolder } from '../testing/rig.ts';
import { report } from './report.ts';

const SUITE = join(import.meta.dirname, '../resources/examples/tests');
const LOGIN = { username: 'tester', password: 'key-of-the-grid' };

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

/** For each slot, whether it is in use. None while the grid is starting. */
async function slotsInUse(): Promise<boolean[]> {
  const reply = await fetch(`${url}/status`, { headers: { Authorization: `Basic ${btoa(login)}` } }).catch(
    () => undefined,
  );
  const status = (await reply?.json()) as { value: { nodes: { slots: { session: unknown }[] }[] } } | undefined;
  return status?.value.nodes.flatMap((node) => node.slots.map(({ session }) => session !== null)) ?? [];
}

async function runSuite(count: number): Promise<void> {
  const lab = {
    appium: `${url}/wd/hub`,
    credentials: 'grid',
    count,
    capabilities: { 'appium:platformVersion': '17.5' },
  };
  writeFileSync(join(home, 'config.toml'), stringify({ instances: { lab } }));
  const before = phones.map(({ counts }) => counts.inputs);
  const { stdout, stderr } = await runCli(home, ['flow', 'run', SUITE, '--json'], {
    env: { IOS_MCP_SECRET_GRID: login },
  });
  const results: FlowResult[] = JSON.parse(stdout);
  const failed = results.filter(({ status }) => status !== 'passed');
  if (failed.length > 0) console.log(failed, stderr);
  console.log(`  count = ${count}`);
  report(`of ${results.length} flows, passed`, results.length - failed.length, '', { least: results.length });
  const used = phones.filter(({ counts }, at) => counts.inputs > (before[at] ?? 0));
  report('phones that got input', used.length, '', { least: phones.length });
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
} finally {
  if (grid.kill()) await once(grid, 'close');
  await Promise.all([appium.close(), ...phones.map((phone) => phone.close())]);
  rmSync(home, { recursive: true });
}
