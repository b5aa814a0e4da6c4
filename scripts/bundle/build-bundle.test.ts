import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { homeFolder } from '../../src/main/config/home.ts';
import { serveHttp } from '../../src/main/mcp/http-endpoint.ts';
import { installBundle } from '../../testing/bundle.ts';
import { startFrom } from '../../testing/mcp-clients.ts';
import { agentFor, startRig, temporaryFolder } from '../../testing/rig.ts';
import { buildBundle } from './build-bundle.ts';
import { registryEntry } from './registry-entry.ts';

const SEND = { selector: { kind: 'Button', label: 'Send' } };
const folder = temporaryFolder();
let files: Awaited<ReturnType<typeof buildBundle>>;
let installed: Awaited<ReturnType<typeof installBundle>>;

beforeAll(async () => {
  files = await buildBundle(folder, 'OWNER/REPO');
  installed = await installBundle(files.bundle, folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

async function startAgent(fields: Record<string, string>) {
  const server = await installed.serverFor(fields, { HOME: folder });
  const client = await startFrom(server, new Client({ name: 'Desktop client', version: '1' }));
  onTestFinished(() => client.close());
  return agentFor(client);
}

test('with its fields left blank, it says what the app needs, and then sends a message after one Approve', async () => {
  const agent = await startAgent({});
  const { tools } = await agent.client.listTools();
  expect(installed.manifest.tools).toEqual(tools.map(({ name, description }) => ({ name, description })));
  expect(installed.manifest.version).toBe(agent.client.getServerVersion()?.version);
  expect((await agent.call('status')).refusal.hint).toContain('install and open Tapwarden');

  const rig = await startRig({ home: homeFolder({ HOME: folder }), config: { policy: { approval_wait_s: 0 } } });
  const endpoint = await serveHttp(rig.host);
  try {
    await agent.open('Messages', 'Dana');
    await agent.must('type', { selector: { identifier: 'composer' }, text: 'Running late' });
    expect((await agent.call('tap_element', SEND)).refusal.error).toBe('action_requires_approval');
    const { id } = await rig.pending();
    expect((await agent.call('tap_element', { ...SEND, approve: id })).refusal).toBeDefined();
    expect(rig.phone.ledger).toEqual([]);
    await rig.approve();
    await agent.must('tap_element', SEND);
    expect(rig.phone.ledger).toEqual([{ type: 'sent', detail: 'Dana: Running late' }]);

    const stranger = await startAgent({ state_folder: rig.home, key: 'k'.repeat(43) });
    expect((await stranger.call('status')).refusal.message).toBe('Tapwarden refused the key.');
  } finally {
    await endpoint.close();
    await rig.close();
  }
  expect((await agent.call('status')).refusal.message).toBe('The Tapwarden app is not running.');
});

test('it is small, and holds nothing that is built for one system', () => {
  expect(statSync(files.bundle).size).toBeLessThan(1_000_000);
  expect(readdirSync(installed.extensionPath).sort()).toEqual([
    'LICENSE',
    'THIRD-PARTY-LICENSES.md',
    'bridge.js',
    'icon.png',
    'manifest.json',
    'package.json',
  ]);
});

test('the registry entry names that file in a release of that version', () => {
  const { name, description, version, packages } = JSON.parse(readFileSync(files.entry, 'utf8'));
  expect({ name, version }).toEqual({ name: 'io.github.OWNER/tapwarden', version: installed.manifest.version });
  // The registry's limit.
  expect(description.length).toBeLessThanOrEqual(100);
  expect(packages).toMatchObject([
    {
      identifier: `https://github.com/OWNER/REPO/releases/download/v${version}/tapwarden.mcpb`,
      fileSha256: createHash('sha256').update(readFileSync(files.bundle)).digest('hex'),
    },
  ]);
  for (const repository of ['REPO', '-OWNER/REPO', 'OWNER-/REPO'])
    expect(() => registryEntry(files.bundle, repository)).toThrow('OWNER/REPO');
});
