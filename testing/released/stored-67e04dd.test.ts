// What a release stored opens, whole, in every later one.
import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { ModelKeys } from '../../src/main/agent/model-keys.ts';
import { loadSettings } from '../../src/main/config/load-settings.ts';
import { type Host, startHost } from '../../src/main/host/host.ts';
import { type HttpEndpoint, serveHttp } from '../../src/main/mcp/http-endpoint.ts';
import { type PracticePhone, startPracticePhone } from '../../src/main/practice/practice-phone.ts';
import { DeviceStore } from '../../src/main/remote/device-store.ts';
import { connectOverHttp, runCli } from '../cli.ts';
import { browserAt } from '../paired-browser.ts';
import { vision } from '../rig.ts';
import { copyOfHome, fixturesOf } from './fixtures.ts';

const { released, releasedPath } = fixturesOf('67e04dd');
const { tokens, cookie } = released<{ tokens: Record<string, string>; cookie: string }>('credentials.json');
const startPhone = () => startPracticePhone({ latency: { animationMs: 0 } });

const otherServers = createServer((_, response) => response.end('{}'));
const warnings: string[] = [];
let phones: [desk: PracticePhone, spare: PracticePhone, lent: PracticePhone];
let home: string;
let host: Host;
let endpoint: HttpEndpoint;

beforeAll(async () => {
  phones = await Promise.all([startPhone(), startPhone(), startPhone()]);
  await once(otherServers.listen(0, '127.0.0.1'), 'listening');
  const other = `http://127.0.0.1:${(otherServers.address() as AddressInfo).port}`;
  const [desk, spare, lent] = phones;
  home = copyOfHome({ desk: desk.wdaUrl, spare: spare.wdaUrl, lent: lent.wdaUrl, labAndNotices: other, model: other });
  const warn = (message: string) => void warnings.push(message);
  host = await startHost({ practice: true, window: true, env: { IOS_MCP_HOME: home }, warn }, vision);
  endpoint = await serveHttp(host);
});

afterAll(async () => {
  await endpoint?.close();
  await host?.close();
  await Promise.all(phones.map((phone) => phone.close()));
  otherServers.close();
  rmSync(home, { recursive: true });
});

async function connect(key?: string) {
  const agent = await connectOverHttp(home, 'Test agent', key && tokens[key]);
  onTestFinished(() => agent.client.close());
  return agent;
}

test('every setting and rule keeps its value', () => {
  const { values } = loadSettings({ home: releasedPath('home'), env: {} });
  expect(JSON.parse(JSON.stringify(values))).toMatchObject(released<object>('settings.json'));
  // The built-in list has grown since, and the owner is told.
  expect(warnings).toEqual([expect.stringMatching(/^Started with other settings: Added [^“]+ more to “[^”]+”\.?$/)]);
});

test('each rule keeps its count of uses, and the trusted flow its hash', async () => {
  const { rules } = await host.ruleBook.view();
  const used = rules.filter(({ uses }) => uses > 0).map(({ name, uses }) => [name, uses]);
  expect(Object.fromEntries(used)).toEqual({ 'Notes to Dana': 3, 'Small buys': 1, 'tell-sam in Messages': 1 });
  expect(rules.filter(({ lapsed }) => lapsed)).toEqual([]);
});

test('each key still opens the endpoint, within its limits', async () => {
  const [chores, watcher, rehearsal] = [await connect('Chores'), await connect('Watcher'), await connect('Rehearsal')];
  await chores.must('elements', { instance: 'spare' });
  await rehearsal.must('elements', { instance: 'default' });
  await watcher.must('status', { instance: 'desk' });
  for (const limited of [watcher, rehearsal])
    expect((await limited.call('elements', { instance: 'spare' })).refusal).toBeDefined();
  const { refusal } = await watcher.call('launch_app', { app: 'Messages', instance: 'desk' });
  expect(refusal.message).toContain('read');
});

test('the paired device keeps its passkey and last use, and is still let in, and no other', async () => {
  const { devices } = released<{ devices: { origin: string }[] }>('home/devices.json');
  const [use] = Object.values(released<Record<string, { at: number }>>('home/device-uses.json'));
  const store = new DeviceStore(home, () => devices[0]!.origin);
  expect(store.usable()).toMatchObject(devices);
  expect(store.list()).toMatchObject([{ lastUsedAt: use!.at }]);

  const browser = browserAt(host.remote.port!);
  expect((await browser.send('/api/state', undefined, { cookie })).status).toBe(200);
  expect((await browser.send('/api/state')).status).toBe(401);
  expect((await runCli(home, ['pair', '--list'])).stdout).toContain('iPad');
});

test('a model’s key is found where the release put it in the keychain', async () => {
  const { default: keytar } = await import('keytar');
  const place = ['tapwarden-model', 'openai-compatible https://model.example.test'] as const;
  await keytar.setPassword(...place, 'a saved key');
  onTestFinished(async () => void (await keytar.deletePassword(...place)));
  const found = await new ModelKeys({}).find({
    provider: 'openai-compatible',
    baseUrl: 'https://model.example.test/v1',
  });
  expect(found?.key).toBe('a saved key');
});

test('the halt and the take-over hold, each on its own phone', async () => {
  const agent = await connect();
  const launch = async (instance: string) => (await agent.call('launch_app', { app: 'Messages', instance })).refusal;
  expect(await launch('desk')).toMatchObject({
    error: 'session_halted',
    message: expect.stringContaining('Back on Monday'),
  });
  expect(await launch('lent')).toMatchObject({ error: 'human_in_control' });
});

test('the saved flow runs with what it includes, under the rule that trusts it', async () => {
  const { text } = await (await connect()).call('flow_run', { id: 'tell-sam', instance: 'spare' });
  expect(text).toContain('flow=passed');
  expect(phones[1].ledger).toMatchObject([{ type: 'sent', detail: 'Sam: On my way' }]);
});

test('the unsaved flows are still in the editor', () => {
  const { flows } = host.owner;
  const unsaved = released<[string, { source: string }][]>('home/unsaved-flows.json');
  expect(unsaved).toHaveLength(2);
  for (const [key, { source }] of unsaved) {
    flows.open(key.replace('<home>', home));
    expect(flows.view().open?.source).toBe(source);
  }
});

test('every entry comes back from a log that a host has opened and added to', async () => {
  const { steps } = released<{ steps: object[] }>('trace.json');
  const { stdout, stderr } = await runCli(home, ['trace', 'export', '--from', '1', '--to', String(steps.length)]);
  expect(stderr).toBe('');
  expect(JSON.parse(stdout)).toMatchObject({ steps });
});

test('the report tells of all that was sent, paid, denied and left unanswered', async () => {
  const { stdout } = await runCli(home, ['report', '--since', '2020-01-01']);
  const texts = ['One', 'Two', 'Three', 'First', 'Second', 'Are you there?', 'One is enough'].map(
    (text) => `“${text}”`,
  );
  for (const part of [...texts, '$25.00', '$6.00', 'Notes to Dana', 'Back on Monday']) expect(stdout).toContain(part);
});
