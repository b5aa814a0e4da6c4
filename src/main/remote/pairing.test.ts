import { once } from 'node:events';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, afterEach, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { runCli, startCli } from '../../../testing/cli.ts';
import { send, withDraft } from '../../../testing/drafted-message.ts';
import { freePort } from '../../../testing/free-port.ts';
import { browserAt, ORIGIN, pairedWith, REMOTE, startPairing } from '../../../testing/paired-browser.ts';
import { type Rig, startRig } from '../../../testing/rig.ts';
import { testFolder } from '../../../testing/test-rig.ts';
import { settingsSchema } from '../config/settings.ts';
import { KeyStore } from '../keys/key-store.ts';
import type { Remote } from './remote.ts';

let rig: Rig;
let remote: Remote;
const stranger = () => browserAt(remote.port!);

beforeAll(async () => {
  rig = await startRig({ config: { remote: REMOTE } });
  remote = rig.host.remote;
});
afterAll(() => rig.close());
afterEach(() => remote.pairing.cancel());

describe('pairing', () => {
  it('holds agents until it ends, and gives a cookie that opens nothing before the number is typed', async () => {
    const browser = stranger();
    const number = await browser.register(startPairing(rig), 'Tablet');
    for (const [tool, args] of [['elements'], ['screenshot'], ['press', { name: 'home' }]] as const)
      expect((await rig.call(tool, args)).refusal.error).toBe('human_in_control');
    expect(rig.sent()).toEqual([]);
    expect(await browser.state()).toEqual({ number });
    expect((await browser.send('/api/halt', {})).status).toBe(401);
    expect(remote.view().pairing).toEqual({ device: 'Tablet', expiresAt: expect.any(Number) });

    remote.pairing.confirm(` ${number} `);
    await rig.must('elements');
    expect((await browser.state()).device).toBe('Tablet');
    expect(remote.view().devices).toMatchObject([{ name: 'Tablet', lastUsedAt: expect.any(Number) }]);
    expect((await (await pairedWith(rig, 'tablet')).state()).device).toBe('tablet 2');
  });

  it('takes a code once, and keeps only a hash of the cookie', async () => {
    const link = startPairing(rig);
    expect((await stranger().claim(`${link}x`, 'Guess')).status).toBe(403);
    expect((await stranger().claim(link, 'Two\nlines')).status).toBe(400);
    const first = stranger();
    const { headers, json } = await first.claim(link, 'First');
    const [, cookie] = /^__Host-tapwarden=([\w-]{43}); .*HttpOnly; SameSite=Strict; Secure$/.exec(
      headers['set-cookie']![0]!,
    )!;
    expect((await stranger().claim(link, 'Second')).status).toBe(403);
    expect((await stranger().send('/api/passkey', { passkey: first.passkey.register(json.challenge) })).status).toBe(
      403,
    );
    const register = (verifiesUser: boolean) =>
      first.send('/api/passkey', { passkey: first.passkey.register(json.challenge, { verifiesUser }) });
    expect((await register(false)).status).toBe(403);
    remote.pairing.confirm((await register(true)).json.number);
    expect((await stranger().claim(link, 'Third')).status).toBe(403);
    expect(readFileSync(join(rig.home, 'devices.json'), 'utf8')).not.toContain(cookie);
  });

  it('leaves a paired browser as it is when it opens a second link', async () => {
    const browser = await pairedWith(rig, 'Kept');
    expect((await browser.claim(startPairing(rig), 'Again')).json.error).toMatch(/already paired, as “Kept”/);
    remote.pairing.cancel();
    expect((await browser.state()).device).toBe('Kept');
  });

  it('ends on a wrong number, and after three minutes', async () => {
    const browser = stranger();
    const number = await browser.register(startPairing(rig), 'Someone else');
    expect(() => remote.pairing.confirm('0000')).toThrow(/nothing was paired/);
    expect(() => remote.pairing.confirm(number)).toThrow(/No device is waiting/);
    expect((await browser.send('/api/state')).status).toBe(401);

    const link = startPairing(rig);
    vi.setSystemTime(Date.now() + 181_000);
    expect((await stranger().claim(link, 'Late')).status).toBe(403);
    await rig.must('elements');
  });

  it('works on a terminal while no host runs, and is revoked from one while a host does', async () => {
    const home = testFolder();
    const port = await freePort();
    writeFileSync(join(home, 'config.toml'), `[remote]\norigin = "${ORIGIN}"\nport = ${port}\n`);
    expect((await runCli(home, ['pair'])).stderr).toMatch(/needs a terminal/);

    const pair = startCli(home, ['pair'], { tty: true });
    onTestFinished(() => void pair.stop());
    await pair.says('It works once');
    const browser = browserAt(port);
    const number = await browser.register(/https:\S+/.exec(pair.output.stdout)![0], 'Laptop');
    await pair.says('“Laptop” shows');
    pair.child.stdin.write(`${number}\n`);
    expect(await pair.exited).toMatchObject({ code: 0, stdout: expect.stringContaining('Paired Laptop.') });

    const later = await startRig({ home, config: { remote: { origin: ORIGIN, port } } });
    onTestFinished(later.close);
    expect((await browser.state()).device).toBe('Laptop');
    expect((await runCli(home, ['pair', '--revoke', 'Laptop', '--list'])).stdout).toMatch(/Revoked.*No device/s);
    expect((await browser.send('/api/state')).status).toBe(401);
    expect(later.entries().at(-1)?.summary).toBe('Revoked “Laptop”');
  });
});

describe('the port', () => {
  it('refuses another Host or Origin, even with the cookie', async () => {
    const browser = await pairedWith(rig);
    for (const headers of [
      { host: `127.0.0.1:${remote.port}` },
      { host: 'other.example.test' },
      { origin: 'https://other.example.test' },
      { origin: `${ORIGIN}:8443` },
      { origin: 'null' },
      { origin: undefined },
    ])
      expect((await browser.send('/api/halt', {}, headers)).status).toBe(403);
    expect((await browser.send('/api/state', undefined, { origin: 'null' })).status).toBe(403);
    expect((await browser.state()).phones[0]?.haltReason).toBeUndefined();
  });

  it('opens nothing for an agent’s key, and serves only the built page, under a strict policy', async () => {
    const key = new KeyStore(rig.home).add({ name: 'agent' });
    const asAgent = { authorization: `Bearer ${key}`, cookie: `__Host-tapwarden=${key}` };
    for (const path of ['/api/state', '/api/pictures/1', '/api/none'])
      expect((await stranger().send(path, undefined, asAgent)).json).toEqual({ error: 'This browser is not paired.' });
    const { headers, bytes } = await stranger().send('/');
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'/,
    );
    expect((await stranger().send(/\/assets\/[^"]+\.js/.exec(bytes.toString())![0])).status).toBe(200);
    for (const path of ['/../main/cli.js', '/assets/../../main/cli.js', '/assets/%2e%2e/index.html', '/mcp'])
      expect((await stranger().send(path)).status).toBe(404);
  });

  it('lets nobody in while the list of devices is damaged, and tells the owner', async () => {
    onTestFinished(() => rmSync(join(rig.home, 'devices.json')));
    const browser = await pairedWith(rig);
    writeFileSync(join(rig.home, 'devices.json'), '{');
    expect((await browser.send('/api/state')).status).toBe(401);
    expect(remote.view().troubles.join()).toMatch(/devices\.json is damaged/);
  });

  it('limits size and rate, and a flood from strangers does not shut a device out', async () => {
    const browser = await pairedWith(rig);
    expect((await browser.send('/api/deny', { id: 'x'.repeat(33_000) })).status).toBe(413);
    expect((await browser.send('/api/deny', '{')).status).toBe(400);
    const flooder = stranger();
    const statuses = await Promise.all(Array.from({ length: 250 }, async () => (await flooder.send('/x')).status));
    expect(statuses).toContain(429);
    expect((await browser.send('/api/state')).status).toBe(200);
  });

  it('says so when it is taken, and then starts no pairing', async () => {
    const other = await startRig({ config: { remote: { origin: ORIGIN, port: remote.port } } });
    onTestFinished(other.close);
    expect(other.warnings.join()).toMatch(/not served/);
    expect(() => startPairing(other)).toThrow(/not served/);
  });
});

it.each([
  [' HTTPS://Mac.Example.ts.net/ ', 'https://mac.example.ts.net'],
  ['http://localhost:8766', 'http://localhost:8766'],
  ...[
    'mac.example.ts.net',
    'http://mac.example.ts.net',
    'https://10.0.0.2',
    'https://[::1]',
    'https://a.example/b',
    '',
  ].map((origin) => [origin, undefined]),
])('reads remote.origin %j as %j', (origin, read) => {
  expect(settingsSchema.safeParse({ remote: { origin } }).data?.remote.origin).toBe(read);
});

it('posts notices that hold nothing from the phone, waits for none, and shows a failure', async () => {
  const posts: { request: IncomingMessage; response: ServerResponse; body: string }[] = [];
  const topic = createServer(async (request, response) => posts.push({ request, response, body: await text(request) }));
  await once(topic.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => topic.close().closeAllConnections());
  const notify_url = `http://kim:p%40ss@127.0.0.1:${(topic.address() as AddressInfo).port}/secret-topic`;
  const drafted = await withDraft({ config: { remote: { ...REMOTE, notify_url } } });
  onTestFinished(drafted.close);
  const browser = await pairedWith(drafted);
  const troubles = () => drafted.host.remote.view().troubles;

  await send(drafted);
  await browser.approve((await drafted.pending()).id);
  expect((await send(drafted)).outcome).toBe('applied');
  await expect.poll(() => posts.map(({ body }) => body)).toEqual([`A request is waiting\n${ORIGIN}`]);
  expect(posts[0]?.request.headers).toMatchObject({ click: ORIGIN, authorization: `Basic ${btoa('kim:p@ss')}` });
  posts[0]?.response.writeHead(503).end();
  await expect.poll(troubles).toEqual([expect.stringMatching(/^The last notice did not reach remote.notify_url/)]);

  await drafted.call('halt', { reason: 'Words from the phone' });
  await expect.poll(() => posts[1]?.body).toBe(`A phone was halted\n${ORIGIN}`);
  posts[1]?.response.end();
  await expect.poll(troubles).toEqual([]);
});
