import { readFileSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { MORNING_NOTE, startAlone, writeTo } from '../../../testing/chores.ts';
import { CLI, endpointIn, runCli } from '../../../testing/cli.ts';
import { agentFor, BUNDLE, type Rig, startRig, temporaryFolder } from '../../../testing/rig.ts';
import { HostClient } from '../mcp/host-client.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { startPracticePhone } from '../practice/practice-phone.ts';
import { KeyStore } from './key-store.ts';

let rig: Rig;
let keys: KeyStore;
let url: string;
let close: () => Promise<unknown>;

beforeAll(async () => {
  const lab = await startPracticePhone();
  const config = { instances: { lab: { wda: lab.wdaUrl } }, mcp: { allowed_hosts: ['Mac.example.ts.net'] } };
  rig = await startAlone([{ ...MORNING_NOTE, agent: 'cron', per_day: 9 }], { config });
  const endpoint = await serveHttp(rig.host);
  [keys, url] = [new KeyStore(rig.home), endpoint.url];
  close = () => endpoint.close().then(rig.close).then(lab.close);
});
afterAll(() => close());

async function connect(token: string, name = 'cron', headers = {}) {
  const elicit = vi.fn(() => ({ action: 'cancel' as const }));
  const client = new Client({ name, version: '1' }, { capabilities: { elicitation: {} } });
  client.setRequestHandler(ElicitRequestSchema, elicit);
  const requestInit = { headers: { Authorization: `Bearer ${token}`, ...headers } };
  const transport = new StreamableHTTPClientTransport(new URL(url), { requestInit });
  await client.connect(transport);
  onTestFinished(() =>
    transport
      .terminateSession()
      .catch(() => undefined)
      .then(() => client.close()),
  );
  return { ...agentFor(client), elicit, session: transport.sessionId };
}

function statusOf(headers: Record<string, string>) {
  return new Promise((resolve) =>
    request(url, { method: 'DELETE', headers }, (reply) => resolve(reply.resume().statusCode)).end(),
  );
}

test('the shared token still works, and proves no name', async () => {
  const agent = await connect(endpointIn(rig.home).token, 'cron (key)', { 'tapwarden-client': 'key cron' });
  expect((await writeTo(agent, 'Dana')).refusal.error).toBe('action_requires_approval');
  expect([agent.elicit.mock.calls.length, rig.phone.ledger]).toEqual([1, []]);
  expect(rig.entries().at(-1)?.actor).toBe('cron (no key)');
});

test('a key from the command line meets its rule through the bridge, is stored as a hash, and ends when revoked', async () => {
  const { stdout, stderr } = await runCli(rig.home, ['key', 'add', 'cron']);
  expect(stderr).toContain('as TAPWARDEN_KEY');
  expect(stdout).toMatch(/^twk_[\w-]{43}\n$/);
  expect(readFileSync(join(rig.home, 'keys.json'), 'utf8')).not.toContain(stdout.slice(4, 20));

  const client = new Client({ name: 'Somebody else', version: '1' });
  const env = { IOS_MCP_HOME: temporaryFolder(), TAPWARDEN_KEY: stdout };
  await client.connect(
    new StdioClientTransport({ command: process.execPath, args: [...CLI, 'mcp', '--url', url], env }),
  );
  onTestFinished(() => client.close());
  const agent = agentFor(client);
  expect((await writeTo(agent, 'Dana')).outcome).toBe('applied');
  expect(rig.entries().at(-1)).toMatchObject({ actor: 'cron (key)', rule: 'Morning note' });

  keys.revoke('CRON');
  expect((await agent.call('status')).refusal).toMatchObject({
    error: 'not_drivable',
    message: 'Tapwarden refused the key.',
  });
  rig.host.leave('key\ncron');
});

test('an agent with a key is never its own approver', async () => {
  const agent = await connect(keys.add({ name: 'shell' }));
  expect((await writeTo(agent, 'Sam')).refusal.status).toBe('nobody_to_ask');
  expect(agent.elicit).not.toHaveBeenCalled();
  expect(
    await statusOf({ Authorization: `Bearer ${endpointIn(rig.home).token}`, 'mcp-session-id': `${agent.session}` }),
  ).toBe(404);
});

test('a flow run that ends withdraws its key’s request, unless another run has that key', async () => {
  const watched = await startRig({ config: { policy: { approval_wait_s: 0 } } });
  const endpoint = await serveHttp(watched.host);
  onTestFinished(() => endpoint.close().then(watched.close));
  const token = new KeyStore(watched.home).add({ name: 'chore' });
  const start = async (pid: number) =>
    (await HostClient.connect(watched.home, { id: `flow-run ${pid}`, name: 'Command line', command: 'test' }, token))!;
  const [first, second] = [await start(1), await start(2)];
  watched.phone.open(BUNDLE.feed);
  await second.call('phone_flow_run', { source: 'steps: [tap_element: { selector: { label: Like, index: 0 } }]' });
  await first.close();
  expect(watched.owner.approvals()).toHaveLength(1);
  await second.close();
  await expect.poll(() => watched.owner.approvals()).toEqual([]);
});

test('a key for reading sends nothing, and a key for one phone learns nothing of another', async () => {
  const reader = await connect(keys.add({ name: 'reader', readOnly: true }));
  const sent = rig.sent().length;
  await reader.must('elements');
  for (const [tool, args] of [
    ['press', { name: 'home' }],
    ['run_steps', { steps: [{ press: { name: 'home' } }] }],
    ['ask_human', { reason: 'x' }],
    ['flow_save', { name: 'x' }],
  ] as const)
    expect((await reader.call(tool, args)).refusal.message).toBe('Your key can only read.');

  const lab = await connect(keys.add({ name: 'lab', phones: ['lab'] }));
  for (const instance of [undefined, 'default'])
    expect((await lab.call('press', { name: 'home', instance })).refusal.error).toBe('unknown_instance');
  expect(JSON.parse((await lab.must('status', { instance: 'lab' })).text).instances).toEqual(['lab']);
  const { steps } = JSON.parse((await lab.must('export_trace', { instance: 'lab' })).text);
  expect(new Set(steps.map(({ phone }: { phone: string }) => phone))).toEqual(new Set(['lab']));
  await lab.must('halt', { instance: 'lab', all: true });
  expect([rig.sent().length, ...rig.owner.phones().map(({ halt }) => halt?.by)]).toEqual([
    sent,
    undefined,
    'lab (key)',
  ]);
});

test('a key for one phone gets no settings, no other client’s calls and no flow from another phone', async () => {
  const source = (name: string) => `name: ${name}\napp: ${BUNDLE.settings}\nsteps: [press: { name: home }]`;
  await rig.must('flow_save', { source: source('Elsewhere'), instance: 'lab' });
  await rig.must('flow_save', { source: source('Here') });
  writeFileSync(join(rig.home, 'flows', 'unmarked.yaml'), source('Unmarked'));
  rig.host.owner.changes.record('Added acct-\\d+ to the patterns', {});

  const own = await connect(keys.add({ name: 'own', phones: ['default'] }));
  rig.host.dismiss('key\nshell');
  rig.phone.open(BUNDLE.settings);
  expect((await own.must('elements')).text).toContain('flow here');
  expect((await own.must('flow_list')).text).toContain('flow here');
  await own.call('flow_run', { id: 'none' });
  expect(own.transcript.join()).not.toMatch(/elsewhere|unmarked/i);
  for (const args of [{ id: 'elsewhere' }, { source: 'steps: [flow: { file: elsewhere.yaml }]' }])
    expect((await own.call('flow_run', args)).refusal.message).toMatch(/No flow has|no such file/);
  const { steps } = JSON.parse((await own.must('export_trace')).text);
  expect(new Set(steps.map(({ actor }: { actor: string }) => actor))).toEqual(new Set(['own (key)']));

  expect(JSON.stringify(rig.entries())).toContain('acct-');
  expect((await rig.must('export_trace', { limit: 500 })).text).not.toContain('acct-');
});

test('only a listed host name is let in, and a damaged file lets no key in', async () => {
  const Authorization = `Bearer ${keys.add({ name: 'proxy' })}`;
  const as = (Host: string, more = {}) => statusOf({ Authorization, Host, 'mcp-session-id': 'none', ...more });
  // 404 is for the session, so the request got past the guard.
  expect([await as('mac.example.ts.net'), await as('mac.example.ts.net:8443')]).toEqual([404, 404]);
  expect([
    await as('other.example.ts.net'),
    await as('mac.example.ts.net', { Origin: 'https://mac.example.ts.net' }),
  ]).toEqual([403, 403]);
  expect(() => keys.add({ name: 'Proxy' })).toThrow('already');
  writeFileSync(join(rig.home, 'keys.json'), '{');
  expect(await as('mac.example.ts.net')).toBe(401);
  expect(() => keys.list()).toThrow('is damaged');
});
