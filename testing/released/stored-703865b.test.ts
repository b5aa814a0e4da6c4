// What a release stored opens, whole, in every later one.
import { cpSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { loadSettings } from '../../src/main/config/load-settings.ts';
import { type PracticePhone, startPracticePhone } from '../../src/main/practice/practice-phone.ts';
import { connectOverHttp, endpointIn, runCli, startServe } from '../cli.ts';
import { type Agent, temporaryFolder } from '../rig.ts';
import { fixturesOf } from './fixtures.ts';

const { released, releasedPath, releasedText } = fixturesOf('703865b');
const trace = released<{ summary: object; steps: { seq: number }[] }>('trace.json');
const STORED_STEPS = ['--from', '1', '--to', String(trace.steps.at(-1)?.seq)];

const home = temporaryFolder();
let spare: PracticePhone;
let serve: Awaited<ReturnType<typeof startServe>>;
let agent: Agent;

beforeAll(async () => {
  cpSync(releasedPath('home'), home, { recursive: true });
  mkdirSync(join(home, 'more-flows'));
  spare = await startPracticePhone({ latency: { animationMs: 0 } });
  const env = {
    // Nothing listens at the saved address any more.
    IOS_MCP_INSTANCES__SPARE__WDA: spare.wdaUrl,
    IOS_MCP_INSTANCES__SPARE__MJPEG: spare.mjpegUrl,
    // What the gate asks about may change, and nobody is here to answer.
    IOS_MCP_POLICY__ENABLED: 'false',
  };
  serve = await startServe(home, ['--practice'], { env });
  agent = await connectOverHttp(home);
});

afterAll(async () => {
  await agent?.client.close();
  await serve?.stop();
  await spare?.close();
  rmSync(home, { recursive: true });
});

test('every setting keeps its value', () => {
  const { values, warnings } = loadSettings({ home, env: {} });
  expect(warnings).toEqual([]);
  expect(values).toMatchObject(released<object>('settings.json'));
});

test('the token still opens the same route', async () => {
  const before = released<{ url: string; token: string }>('home/endpoint.json');
  const url = new URL(before.url);
  url.port = new URL(endpointIn(home).url).port;
  const params = { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'Old agent', version: '1' } };
  const response = await fetch(url, {
    method: 'POST',
    headers: {
      Authorization: `Bearer ${before.token}`,
      Accept: 'application/json, text/event-stream',
      'Content-Type': 'application/json',
    },
    body: JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'initialize', params }),
  });
  expect(await response.text()).toContain('"serverInfo"');
});

test('the halt holds, with its reason and who gave it', async () => {
  const { refusal } = await agent.call('launch_app', { app: 'Settings' });
  expect(refusal).toMatchObject({ error: 'session_halted', sent: false });
  const { halt } = JSON.parse((await agent.call('status')).text);
  expect(halt).toMatchObject({ reason: 'Something looks wrong', by: 'Example agent' });
});

test('the saved flow runs, with its input', async () => {
  const { text } = await agent.call('flow_run', { id: 'tell-dana', inputs: { composer: 'Soon' }, instance: 'spare' });
  expect(text).toContain('flow=passed');
  expect(spare.ledger).toMatchObject([{ type: 'sent', detail: 'Dana: Soon' }]);
});

test('every entry and picture comes back from a log that a host has opened and added to', async () => {
  await agent.must('elements');
  const { stdout, stderr } = await runCli(home, ['trace', 'export', ...STORED_STEPS]);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({ summary: trace.summary, steps: trace.steps });
});

test('the log still exports as a page that tells of every step', async () => {
  const { stdout } = await runCli(home, ['trace', 'export', '--format', 'html', '--no-pictures', ...STORED_STEPS]);
  const headings = [...releasedText('trace.html').matchAll(/<h2>\d+\. (.*?)<\/h2>/g)].map(([, heading]) => heading);
  expect(headings).toHaveLength(trace.steps.length);
  for (const heading of headings) expect(stdout).toContain(heading);
});
