import { execFile } from 'node:child_process';
import { rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ElicitRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { parse as parseToml } from 'smol-toml';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CLI, runCli } from '../../../testing/cli.ts';
import { agentFor, BUNDLE, type Rig, startRig, temporaryFolder } from '../../../testing/rig.ts';
import { bridgeCommand, clientConfig } from '../host/client-configs.ts';
import { TOOLS } from '../tools/catalog.ts';
import { serveHttp } from './http-endpoint.ts';

const LIKE = { selector: { label: 'Like', index: 0 } };
let home: string;
let rig: Rig;
let closeApp: (() => Promise<void>) | undefined;

async function openApp(config = {}) {
  rig = await startRig({ home, config: { policy: { approval_wait_s: 25 }, ...config } });
  rig.phone.open(BUNDLE.feed);
  const endpoint = await serveHttp(rig.host);
  closeApp = async () => {
    closeApp = undefined;
    await endpoint.close();
    await rig.close();
  };
}

async function throughBridge(ask?: () => object, flags: string[] = [], env = {}) {
  const client = new Client({ name: 'Desk agent', version: '1' }, { capabilities: ask ? { elicitation: {} } : {} });
  if (ask) client.setRequestHandler(ElicitRequestSchema, ask as never);
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      args: [...CLI, 'mcp', ...flags],
      env: { IOS_MCP_HOME: home, ...env },
    }),
  );
  return agentFor(client);
}

beforeEach(() => {
  home = temporaryFolder();
});
afterEach(async () => {
  await closeApp?.();
  rmSync(home, { recursive: true });
});

test('the bridge lists tools with the app closed, says to open it, and outlives its restarts', async () => {
  const agent = await throughBridge();
  expect((await agent.client.listTools()).tools.map(({ name }) => name)).toContain('phone_elements');
  expect((await agent.call('elements')).refusal).toMatchObject({
    error: 'not_drivable',
    sent: false,
    hint: expect.stringContaining('open Tapwarden'),
  });

  await openApp();
  expect((await agent.must('screenshot')).image?.subarray(0, 2)).toEqual(Buffer.from([0xff, 0xd8]));
  expect((await agent.call('type', { text: 'é'.repeat(600_000) })).refusal).toMatchObject({ error: 'too_large' });
  const liking = agent.call('tap_element', LIKE);
  await rig.pending();
  await closeApp?.();
  expect((await liking).refusal).toMatchObject({ state: 'app_closed', hint: expect.stringContaining('not repeated') });

  await openApp();
  await agent.must('press', { name: 'home' });
  expect(rig.owner.phones()[0]?.driver).toBe('Desk agent');
  await agent.client.close();
  await vi.waitFor(() => expect(rig.owner.phones()[0]?.driver).toBeUndefined(), 10_000);
}, 120_000);

test('it passes on cancellation and elicitation, and each bridge is its own client', async () => {
  await openApp();
  const answers = [new Promise(() => undefined), { action: 'accept', content: { approve: true } }];
  const [agent, twin] = await Promise.all([throughBridge(() => answers.shift()!), throughBridge()]);
  const cancel = new AbortController();
  const liking = agent.call('tap_element', LIKE, cancel.signal).catch(() => 'cancelled');
  await vi.waitFor(() => expect(answers).toHaveLength(1), 20_000);
  cancel.abort();
  expect(await liking).toBe('cancelled');
  await vi.waitFor(() => expect(rig.owner.approvals()[0]?.agentWaiting).toBe(false), 10_000);
  await rig.approve();
  expect((await twin.call('tap_element', LIKE)).refusal.error).toBe('phone_in_use');
  expect(rig.phone.ledger).toEqual([]);

  await agent.must('tap_element', { selector: { label: 'Follow', index: 0 } });
  expect(rig.phone.ledger.map(({ type }) => type)).toEqual(['followed']);
  expect(rig.entries().at(-1)?.approver).toBe('elicitation');
  await Promise.all([agent.client.close(), twin.client.close()]);
}, 120_000);

test('a bridge can have the compact list alone, and continues long work by itself', async () => {
  await openApp({ timing: { call_limit_s: 5 } });
  const agent = await throughBridge(undefined, ['--wait', '60'], { IOS_MCP_MCP__TOOLS: 'compact' });
  expect((await agent.client.listTools()).tools).toHaveLength(5);
  expect((await agent.must('elements', { query: 'Profile' })).text).toMatch(/Button "Profile"[^,]*$/);
  const wait = { tool: 'wait_for', arguments: { text: 'Never there', timeout_s: 6 } };
  expect((await agent.call('more', wait)).refusal).toMatchObject({ error: 'timeout', screen: expect.any(String) });
  await agent.client.close();
}, 120_000);

test('the terminal commands are clients of the app, and halt stops every phone', async () => {
  expect(await runCli(home, ['status'])).toMatchObject({ code: 1, stderr: expect.stringContaining('not running') });
  expect((await runCli(home, ['halt'])).stderr).toContain('nothing was halted');
  const second = await startRig();
  await openApp({ instances: { second: { wda: second.phone.wdaUrl } } });
  const { text, rows } = JSON.parse((await runCli(home, ['elements', 'Profile', '--json'])).stdout);
  expect(text).toMatch(/^snapshot=.*\ne\d+ Button "Profile"/);
  const ref = `e${rows[0].index}`;
  expect((await runCli(home, ['call', 'tap_element', JSON.stringify({ ref })])).stdout).toContain('title="Profile"');
  expect((await runCli(home, ['halt', 'Lunch'])).code).toBe(0);
  expect(rig.owner.phones().map(({ halt }) => halt?.reason)).toEqual(['Lunch', 'Lunch']);
  expect(await runCli(home, ['status'])).toMatchObject({ code: 1, stdout: expect.stringContaining('halted: Lunch') });
  await second.close();
}, 120_000);

test('each client gets its own shape of configuration, with absolute paths that survive its parser', async () => {
  const bridge = bridgeCommand(`/odd home/it's "$(here)"`);
  expect([bridge.command, bridge.args[0]!].every(isAbsolute)).toBe(true);
  const text = (client: Parameters<typeof clientConfig>[0]) => clientConfig(client, bridge).text;
  expect(JSON.parse(text('claude-desktop'))).toEqual({ mcpServers: { tapwarden: bridge } });
  expect(JSON.parse(text('cursor'))).toEqual({ mcpServers: { tapwarden: bridge } });
  expect(JSON.parse(text('vscode'))).toEqual({ servers: { tapwarden: { type: 'stdio', ...bridge } } });
  expect(parseToml(text('codex'))).toEqual({
    mcp_servers: {
      tapwarden: {
        ...bridge,
        args: [...bridge.args, '--wait', '600'],
        tool_timeout_sec: 660,
        default_tools_approval_mode: 'approve',
      },
    },
  });
  const { stdout } = await promisify(execFile)('sh', [
    '-c',
    `claude() { printf '%s\\n' "$@"; }; ${text('claude-code')}`,
  ]);
  expect(stdout.trimEnd().split('\n')).toEqual([
    'mcp',
    'add',
    'tapwarden',
    '--scope',
    'user',
    '--env',
    `IOS_MCP_HOME=${bridge.env.IOS_MCP_HOME}`,
    '--',
    bridge.command,
    ...bridge.args,
    '--wait',
    '600',
  ]);
});

test('the MCP Inspector lists and calls the tools through the bridge', async () => {
  await openApp();
  const program = createRequire(import.meta.url).resolve('@modelcontextprotocol/inspector-cli');
  const server = { command: process.execPath, args: [...CLI, 'mcp'], env: { IOS_MCP_HOME: home } };
  const launcher = join(home, 'bridge.sh');
  writeFileSync(
    launcher,
    `#!/bin/sh\nexec ${[server.command, ...server.args].map((word) => JSON.stringify(word)).join(' ')}`,
    { mode: 0o700 },
  );
  const inspect = async (...args: string[]) => {
    // It finds its own manifest only from its own folder.
    const options = { cwd: dirname(program), env: { ...process.env, ...server.env } };
    return JSON.parse(
      (await promisify(execFile)(process.execPath, [program, '--cli', launcher, ...args], options)).stdout,
    );
  };
  expect((await inspect('--method', 'tools/list')).tools).toHaveLength(TOOLS.length);
  const tapped = await inspect(
    '--method',
    'tools/call',
    '--tool-name',
    'phone_tap_element',
    '--tool-arg',
    'selector={"label":"Profile"}',
  );
  expect(tapped.content[0].text).toMatch(/^outcome=applied .*title="Profile"/);
  expect(rig.sent()).toEqual(['/wda/tap']);
}, 120_000);
