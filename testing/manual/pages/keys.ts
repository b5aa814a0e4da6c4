import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect } from 'vitest';
import { KeyStore } from '../../../src/main/keys/key-store.ts';
import { serveHttp } from '../../../src/main/mcp/http-endpoint.ts';
import { CLI } from '../../cli.ts';
import { agentFor, startRig } from '../../rig.ts';
import type { PageSetUp } from '../run-page.ts';
import type { Sandbox } from '../sandbox.ts';

/** The agent's computer has a state folder of its own, and the address is that of a host which the test started. */
async function startAsClient(text: string, { home }: Sandbox): Promise<void> {
  const rig = await startRig();
  const endpoint = await serveHttp(rig.host);
  const token = new KeyStore(rig.home).add({ name: 'far away' });
  const filled = text.replace('https://mac.example.ts.net/mcp', endpoint.url).replace('<token>', token);
  const { command, args, env } = JSON.parse(filled).mcpServers.tapwarden;
  expect([command, args]).toEqual(['tapwarden', expect.arrayContaining([endpoint.url])]);
  const client = new Client({ name: 'Reader', version: '1' });
  try {
    const bridge = { command: process.execPath, args: [...CLI, ...args], env: { ...env, IOS_MCP_HOME: home } };
    await client.connect(new StdioClientTransport(bridge));
    await agentFor(client).must('elements');
    expect(rig.entries().at(-1)?.actor).toBe('far away (key)');
  } finally {
    await client.close().then(endpoint.close).then(rig.close);
  }
}

export const setUp: PageSetUp = { rules: { json: startAsClient } };
