import { statSync } from 'node:fs';
import { type OutgoingHttpHeaders, request } from 'node:http';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { connectOverHttp, endpointIn } from '../../../testing/cli.ts';
import { BUNDLE, type Rig, startRig } from '../../../testing/rig.ts';
import { type HttpEndpoint, serveHttp } from './http-endpoint.ts';

const HELLO = {
  jsonrpc: '2.0',
  id: 1,
  method: 'initialize',
  params: { protocolVersion: '2025-06-18', capabilities: {}, clientInfo: { name: 'Raw', version: '1' } },
};
let rig: Rig;
let endpoint: HttpEndpoint;

function post(body: unknown, headers: OutgoingHttpHeaders = {}, path = '/mcp') {
  const { url, token } = endpointIn(rig.home);
  const standard = {
    authorization: `Bearer ${token}`,
    'content-type': 'application/json',
    accept: 'application/json, text/event-stream',
  };
  const outgoing = request(new URL(path, url), { method: 'POST', headers: { ...standard, ...headers } });
  const response = new Promise<{ status?: number; session?: string }>((resolve) => {
    outgoing.on('response', (reply) =>
      resolve({
        status: reply.on('error', () => undefined).resume().statusCode,
        session: `${reply.headers['mcp-session-id']}`,
      }),
    );
  });
  outgoing.on('error', () => undefined).end(typeof body === 'string' ? body : JSON.stringify(body));
  return Object.assign(response, { hangUp: () => outgoing.destroy() });
}

beforeEach(async () => {
  rig = await startRig({ config: { policy: { approval_wait_s: 25 } } });
  endpoint = await serveHttp(rig.host);
});
afterEach(async () => {
  await endpoint.close();
  await rig.close();
});

test.each<[string, number, () => ReturnType<typeof post>]>([
  ['the right token', 200, () => post(HELLO)],
  ['no token', 401, () => post(HELLO, { authorization: '' })],
  ['a wrong token', 401, () => post(HELLO, { authorization: 'Bearer guess' })],
  ['another Host', 403, () => post(HELLO, { host: 'rebound.example' })],
  ['another Origin', 403, () => post(HELLO, { origin: 'https://page.example' })],
  ['an opaque Origin', 403, () => post(HELLO, { origin: 'null' })],
  ['another route', 404, () => post(HELLO, {}, '/approve')],
  ['a session from before a restart', 404, () => post(HELLO, { 'mcp-session-id': 'old' })],
  ['broken JSON', 400, () => post('{"jsonrpc":')],
  ['more than 1 MiB', 413, () => post({ ...HELLO, padding: 'x'.repeat(1024 * 1024) })],
])('%s gets %i, and the endpoint lives on', async (_what, status, send) => {
  expect((await send()).status).toBe(status);
  expect((await post(HELLO)).status).toBe(200);
});

test('listens on loopback, and keeps its token private and across restarts', async () => {
  const { url, token } = endpointIn(rig.home);
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/mcp$/);
  expect(statSync(join(rig.home, 'endpoint.json')).mode & 0o077).toBe(0);
  await expect(serveHttp({ ...rig.host, port: Number(new URL(url).port) })).rejects.toThrow(/in use.*--port/);
  await endpoint.close();
  endpoint = await serveHttp(rig.host);
  expect(endpointIn(rig.home).token).toBe(token);
});

test('a late yes does not act for a caller whose socket closed', async () => {
  rig.phone.open(BUNDLE.feed);
  const { session } = await post(HELLO);
  const params = { name: 'phone_tap_element', arguments: { selector: { label: 'Like', index: 0 } } };
  const call = post({ jsonrpc: '2.0', id: 2, method: 'tools/call', params }, { 'mcp-session-id': session });
  await rig.pending();
  call.hangUp();
  await vi.waitFor(() => expect(rig.owner.approvals()[0]?.agentWaiting).toBe(false), 10_000);
  await rig.approve();
  await rig.must('elements');
  expect(rig.phone.ledger).toEqual([]);

  const sameName = await connectOverHttp(rig.home, 'Raw');
  await sameName.must(params.name, params.arguments);
  expect(rig.phone.ledger).toHaveLength(1);
});

test('a client that quits frees the phone', async () => {
  const first = await connectOverHttp(rig.home, 'First');
  await first.must('launch_app', { app: 'Settings' });
  expect(rig.owner.phones()[0]?.driver).toBe('First');
  await first.client.close();
  await vi.waitFor(() => expect(rig.owner.phones()[0]?.driver).toBeUndefined(), 10_000);
});

test('abandoned sessions give way, and neither a listening agent nor a quiet one does', async () => {
  const ping = async (session?: string) =>
    (await post({ jsonrpc: '2.0', id: 2, method: 'ping' }, { 'mcp-session-id': session })).status;
  const open = async (name: string) =>
    (await post({ ...HELLO, params: { ...HELLO.params, clientInfo: { name, version: '1' } } })).session;
  const { client: listening } = await connectOverHttp(rig.home);
  const quiet = await open('Quiet');
  await ping(quiet);
  const abandoned = [];
  for (let count = 0; count < 70; count++) {
    abandoned.push(await open('Cron'));
    await ping(abandoned.at(-1));
  }
  for (let count = 0; count < 70; count++) await open(`Probe ${count}`);
  expect([await ping(quiet), await ping(abandoned[0])]).toEqual([200, 404]);
  expect((await listening.listTools()).tools.length).toBeGreaterThan(0);
  await listening.close();
});
