// Times each feature through each way in, on a small state folder and a large one: npm run bench -- wide.
// docs/benchmarks.md gives the method.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { launchApp, temporaryHome } from '../e2e/support/app.ts';
import { type PracticePhone, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { capabilitiesFor, startAppium } from '../testing/appium.ts';
import { CLI, connectOverHttp, QUICK, runCli, startServe } from '../testing/cli.ts';
import { startFrom } from '../testing/mcp-clients.ts';
import { type Agent, agentFor } from '../testing/rig.ts';
import { describeMachine } from './report.ts';
import { type Call, COMMANDS, type Place, TOOLS, WINDOW } from './wide/features.ts';
import { appendChores, fillSettings, recordChore, SIZES, type Size } from './wide/state.ts';
import { Timings } from './wide/timings.ts';

const PROBE = fileURLToPath(new URL('wide/stall-probe.cjs', import.meta.url));
const STILL_PHONE = { liveliness: { caret: false, clock: false }, latency: { animationMs: 0 } };
/** The share of the log that the running host is made to have written itself. */
const OWN_SHARE = 0.1;

type Phones = Record<'http' | 'bridge' | 'lab' | 'terminal', PracticePhone>;

const timings = new Timings();

/** Takes what the probe has noted in a host that is about to stop. There is no file unless the probe was loaded. */
function collectStalls(home: string): void {
  const file = join(home, 'stalls');
  // Until a host listens, no agent is at work and there is nothing to halt.
  const listeningAt = statSync(join(home, 'endpoint.json')).mtimeMs;
  for (const line of readFileSync(file, 'utf8').split('\n')) {
    const [at = 0, ms = 0] = line.split(' ').map(Number);
    if (at >= listeningAt) timings.addStall(at, ms);
  }
  rmSync(file);
}

async function useTools(place: Place, phone: PracticePhone, call: Call): Promise<void> {
  for (const [feature, { before = [], hasLongScreen, calls, expected }] of Object.entries(TOOLS)) {
    phone.faults.hugeTree(0);
    for (const step of before) await call(...step);
    if (hasLongScreen) phone.faults.hugeTree(place.size.nodes);
    await timings.measure(feature, place.way, async () => {
      let answer = '';
      for (const step of calls(place)) answer = await call(...step);
      assert.match(answer, expected);
    });
  }
}

async function useAgent(place: Place, phone: PracticePhone, connect: () => Promise<Agent>): Promise<void> {
  const agent = await timings.measure('Start', place.way, connect);
  await useTools(place, phone, async (tool, args) => (await agent.must(tool, { instance: place.way, ...args })).text);
  await agent.client.close();
}

async function useTerminal(place: Place, phone: PracticePhone): Promise<void> {
  const run = async (args: string[]): Promise<string> => {
    const { code, stdout, stderr } = await runCli(place.home, args);
    // With no iPhone, the doctor has something to mend.
    if (args[0] !== 'doctor') assert.equal(code, 0, stdout + stderr);
    return stdout + stderr;
  };
  const runCommand = (feature: string, [args, expected]: [string[], RegExp]): Promise<void> =>
    timings.measure(feature, place.way, async () => assert.match(await run(args), expected));
  for (const [feature, command] of Object.entries(COMMANDS)) await runCommand(feature, command(place));
  await useTools(place, phone, (tool, args = {}) => run(['call', tool, JSON.stringify(args)]));
  await runCommand('Halt', [['halt'], /halted/i]);
}

/** Each way has a phone and a key of its own, so that none waits for another's turn or is limited by its task. */
async function useServe(home: string, size: Size, tokens: string[], phones: Phones): Promise<void> {
  const by = (way: string): Place => ({ home, size, way });
  const env = { NODE_OPTIONS: `--require ${JSON.stringify(PROBE)}` };
  const serve = await timings.measure('Start', 'terminal', () => startServe(home, [], { env }));
  try {
    // Its entry gives the name of this run.
    await runCli(home, ['call', 'export_trace']);
    appendChores(home, chore, Math.floor(size.chores * OWN_SHARE), { isSameRun: true });
    await useAgent(by('http'), phones.http, () => connectOverHttp(home, 'HTTP', tokens[0]));
    const bridge = { command: process.execPath, args: [...CLI, 'mcp'] };
    const bridgeEnv = { IOS_MCP_HOME: home, TAPWARDEN_KEY: tokens[1] ?? '' };
    await useAgent(by('bridge'), phones.bridge, async () =>
      agentFor(await startFrom({ ...bridge, env: bridgeEnv }, new Client({ name: 'Bridge', version: '1' }))),
    );
    await useAgent(by('lab'), phones.lab, async () => {
      const agent = await connectOverHttp(home, 'Lab', tokens[2]);
      await agent.must('elements', { instance: 'lab' });
      return agent;
    });
    await useTerminal(by('terminal'), phones.terminal);
    collectStalls(home);
  } finally {
    await serve.stop();
  }
}

async function useWindow(place: Place): Promise<void> {
  const app = await timings.measure('Start', place.way, async () => {
    const started = await launchApp([], place.home, QUICK, ['--require', PROBE]);
    // What the page asks for as it opens is answered before this is.
    await started.page.evaluate(() => window.tapwarden.getFlows());
    return started;
  });
  try {
    for (const [feature, use] of Object.entries(WINDOW)) await timings.measure(feature, place.way, () => use(app.page));
    collectStalls(place.home);
  } finally {
    await app.close();
  }
}

async function measureSize(size: Size): Promise<void> {
  const home = temporaryHome();
  const start = (): Promise<PracticePhone> => startPracticePhone(STILL_PHONE);
  const phones = { terminal: await start(), http: await start(), bridge: await start(), lab: await start() };
  const instances = {
    ...Object.fromEntries(Object.entries(phones).map(([way, { wdaUrl }]) => [way, { wda: wdaUrl }])),
    lab: { appium: appium.url, capabilities: capabilitiesFor(phones.lab) },
  };
  try {
    const tokens = fillSettings(home, size, instances);
    appendChores(home, chore, Math.ceil(size.chores * (1 - OWN_SHARE)));
    await useServe(home, size, tokens, phones);
    await useWindow({ home, size, way: 'window' });
  } finally {
    for (const phone of Object.values(phones)) await phone.close();
    rmSync(home, { recursive: true, force: true });
  }
}

console.log(describeMachine());
const [chore, appium] = await Promise.all([recordChore(), startAppium()]);
try {
  for (const size of SIZES) await measureSize(size);
} finally {
  await appium.close();
  timings.print();
}
