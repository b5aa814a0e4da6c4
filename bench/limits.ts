// Tries each limit from just below and from far above, each time on a new `serve` with a capped heap.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { BUNDLE, type PracticePhone, startPracticePhone } from '../src/main/practice/practice-phone.ts';
import { connectOverHttp, startServe } from '../testing/cli.ts';
import { type Agent, temporaryFolder } from '../testing/rig.ts';
import { listSources, startCannedWda } from './canned-wda.ts';
import { describeMachine, megabytesOf, report } from './report.ts';

const MIB = 1024 * 1024;
const HEAP_CAP = { NODE_OPTIONS: '--max-old-space-size=512' };
const QUICK_MS = 2000;
const CALL_MS = 45_000;

interface Bench {
  agent: Agent;
  phone: PracticePhone;
  home: string;
}

interface Trial {
  /** A server that stands in for the phone's commands or its stream. */
  server?: () => Promise<{ flags: (phone: PracticePhone) => string[]; close(): void }>;
  ask(bench: Bench): Promise<string>;
  answer: RegExp;
  mostMs: number;
}

const calling =
  (tool: string, args: object) =>
  async ({ agent }: Bench) =>
    (await agent.call(tool, args)).text;

const accepted = (ask: Trial['ask'], answer: RegExp): Trial => ({ ask, answer, mostMs: CALL_MS });
const refused = (ask: Trial['ask'], answer: RegExp): Trial => ({ ask, answer, mostMs: QUICK_MS });

const request = (bytes: number) => (bench: Bench) =>
  bench.agent.client
    .callTool({ name: 'phone_status', _meta: { padding: 'x'.repeat(bytes) } })
    .then(JSON.stringify, String);

function source(xml: () => string, limit?: RegExp): Trial {
  const read = calling('elements', {});
  return {
    ...(limit ? refused(read, limit) : accepted(read, /^snapshot=/)),
    server: async () => {
      const { url, close } = await startCannedWda(xml());
      return { flags: () => ['--wda', url], close };
    },
  };
}

const BOX = 'x="0" y="0" width="390" height="844"';
const inApp = (inner: string) =>
  `<XCUIElementTypeApplication bundleId="com.example.list" ${BOX}>${inner}</XCUIElementTypeApplication>`;
const button = (label: string) => `<XCUIElementTypeButton label="${label}" ${BOX}/>`;
const ofMebibytes = (count: number) => inApp(button('word '.repeat(2000)).repeat((count * MIB) / 10_080));
const nested = (levels: number) =>
  inApp(`<XCUIElementTypeOther ${BOX}>`.repeat(levels) + button('Deep') + '</XCUIElementTypeOther>'.repeat(levels));

/** The frame is no picture, so a status with no `stream_error` after it was sent whole means that it was taken. */
function frame(bytes: number, answer: RegExp): Trial {
  let sent: Promise<unknown>;
  return {
    answer,
    mostMs: QUICK_MS,
    server: async () => {
      const server = createServer();
      sent = once(server, 'connection').then(async ([socket]) => {
        socket.on('error', () => undefined).resume();
        socket.write(`--BoundaryString\r\nContent-Length: ${bytes}\r\n\r\n`);
        await new Promise((resolve) => socket.write(Buffer.alloc(Math.min(bytes, 64 * MIB)), resolve));
      });
      await once(server.listen(0, '127.0.0.1'), 'listening');
      const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
      return { flags: ({ wdaUrl }) => ['--wda', wdaUrl, '--mjpeg', url], close: () => void server.close() };
    },
    // The stream starts with the first read.
    ask: (bench) => Promise.all([calling('elements', {})(bench), sent]).then(() => calling('status', {})(bench)),
  };
}

const typing = (length: number) => (bench: Bench) => {
  bench.phone.open(BUNDLE.settings);
  return calling('type', { selector: { identifier: 'settings_search' }, text: 'a'.repeat(length) })(bench);
};

const WAIT = { wait_for: { text: 'Settings' } };
const batch = (steps: number) => calling('run_steps', { steps: Array(steps).fill(WAIT) });

function flow(steps: number, kibibytes = 0) {
  return (bench: Bench) => {
    const text = `version: 1\nname: Long\nsteps:\n${`  - ${JSON.stringify(WAIT)}\n`.repeat(steps)}`;
    mkdirSync(join(bench.home, 'flows'));
    writeFileSync(join(bench.home, 'flows', 'long.yaml'), `${text}# ${'x'.repeat(kibibytes * 1024)}\n`);
    return calling('flow_run', { id: 'long' })(bench);
  };
}

/** With the phone held, so that they all wait. Answers with the first refusal, or else the last result. */
const crowd = (calls: number) => async (bench: Bench) => {
  bench.phone.faults.hang();
  const answers = Array.from({ length: calls }, () => calling('elements', {})(bench));
  const early = await Promise.race([...answers, sleep(QUICK_MS)]);
  bench.phone.faults.release();
  for (const answer of answers) answer.catch(() => undefined);
  return early ?? (await Promise.all(answers)).join('\n');
};

const TRIALS: Record<string, Trial> = {
  'Request of 1,023 KiB': accepted(request(1023 * 1024), /drivable/),
  'Request of 32 MiB': refused(request(32 * MIB), /1048576/),
  'Source of 31 MiB': source(() => ofMebibytes(31)),
  'Source of 300 MiB': source(() => ofMebibytes(300), /32 MiB/),
  'Source of 49,995 nodes': source(() => listSources(49_995)[0]),
  'Source of 400,000 nodes': source(() => inApp(button('').repeat(400_000)), /50,000 nodes/),
  'Source of 499 levels': source(() => nested(497)),
  'Source of 100,000 levels': source(() => nested(100_000), /500 levels/),
  'Source with a DTD': source(() => `<!DOCTYPE a [<!ENTITY b "c">]>${inApp(button('&b;'))}`, /DTD/),
  'Frame of 16 MiB': frame(16 * MIB, /^(?!.*stream_error).*drivable/),
  'Frame of 4 GiB': frame(4096 * MIB, /stream_error.*16 MiB/),
  'Text of 20,000 characters': accepted(typing(20_000), /^(outcome=applied|run=)/),
  'Text of 1,000,000 characters': refused(typing(1_000_000), /too_large.*20,?000/),
  'Batch of 50 steps': accepted(batch(50), /^outcome=|steps/),
  'Batch of 20,000 steps': refused(batch(20_000), /too_large.*50/),
  'Flow of 500 steps': accepted(flow(500), /flow=passed|^run=/),
  'Flow of 6,000 steps': refused(flow(6000), /500/),
  'Flow of 255 KiB': accepted(flow(1, 255), /flow=passed/),
  'Flow of 64 MiB': refused(flow(1, 64 * 1024), /256 KiB/),
  '32 calls at once': accepted(crowd(32), /^(?!.*"error")snapshot=/s),
  '300 calls at once': refused(crowd(300), /32 calls/),
  'A wait of 600 s': accepted(calling('wait_for', { text: 'Never', timeout_s: 600 }), /^run=/),
};

async function attempt(name: string, { server, ask, answer, mostMs }: Trial): Promise<void> {
  const home = temporaryFolder();
  const phone = await startPracticePhone({ latency: { animationMs: 0 } });
  const standIn = await server?.();
  const serve = await startServe(home, standIn?.flags(phone) ?? ['--wda', phone.wdaUrl], { env: HEAP_CAP });
  const agent = await connectOverHttp(home);
  try {
    const startedAt = performance.now();
    const text = await ask({ agent, phone, home });
    const ms = performance.now() - startedAt;
    assert.match(text.slice(0, 2000), answer);
    assert.match((await agent.call('status')).text, /drivable/);
    report(`${name}, peak ${megabytesOf(serve.child.pid, 'VmHWM').toFixed(0)} MB`, ms, 'ms', { most: mostMs });
  } catch (error) {
    console.log(`  ${name}: FAILED, ${error}`);
    process.exitCode = 1;
  } finally {
    await agent.client.close();
    await serve.stop();
    standIn?.close();
    await phone.close();
    rmSync(home, { recursive: true });
  }
}

console.log(describeMachine());
for (const [name, trial] of Object.entries(TRIALS))
  if (name.includes(process.argv[2] ?? '')) await attempt(name, trial);
