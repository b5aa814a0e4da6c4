import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { expect, onTestFinished, test } from 'vitest';
import { CLI, runCli, startServe } from '../../../testing/cli.ts';
import { agentFor, temporaryFolder } from '../../../testing/rig.ts';
import { rigIn } from '../../../testing/test-rig.ts';
import { HostClient } from './host-client.ts';
import { serveHttp } from './http-endpoint.ts';

test('`tapwarden halt` stops agents with endpoint.json damaged, and its reason cannot steer a terminal', async () => {
  const rig = await rigIn();
  onTestFinished((await serveHttp(rig.host)).close);
  const file = join(rig.home, 'endpoint.json');
  const whole = readFileSync(file);
  writeFileSync(file, '{"url": "ht');
  expect(await runCli(rig.home, ['halt', 'Stop\x1b[2J\u202e\nDriving: nobody'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('Halted.'),
  });
  expect((await rig.call('press', { name: 'home' })).refusal).toMatchObject({
    error: 'session_halted',
    by: 'Command line',
  });
  writeFileSync(file, whole);
  expect((await runCli(rig.home, ['status'])).stdout).toContain('halted: Stop\\u001b[2J\\u202e Driving: nobody');
});

test('a host that refuses the key is not called closed', async () => {
  const { url, close } = await serveHttp((await rigIn()).host);
  onTestFinished(close);
  expect(await HostClient.connectTo({ url, token: 'x'.repeat(43) }, { id: 'bridge', name: 'Agent' })).toMatchObject({
    code: 'not_drivable',
    message: 'Tapwarden refused the key.',
    details: { state: 'refused' },
  });
});

test('a frozen host is called that by the bridge, and is halted when it wakes', async () => {
  const home = temporaryFolder();
  const client = new Client({ name: 'Desk agent', version: '1' });
  const bridge = { command: process.execPath, args: [...CLI, 'mcp'], env: { IOS_MCP_HOME: home } };
  const [serve] = await Promise.all([
    startServe(home, ['--practice']),
    client.connect(new StdioClientTransport(bridge)),
  ]);
  onTestFinished(async () => {
    await Promise.all([client.close(), serve.stop('SIGKILL')]);
    rmSync(home, { recursive: true });
  });
  const agent = agentFor(client);
  const waiting = agent.call('wait_for', { text: 'Never there', timeout_s: 600 });
  await agent.must('elements');

  serve.child.kill('SIGSTOP');
  const [during, after, halt] = await Promise.all([
    waiting,
    agent.call('press', { name: 'home' }),
    runCli(home, ['halt']),
  ]);
  expect(during.refusal).toMatchObject({ error: 'not_drivable', state: 'app_not_answering', sent: true });
  expect(after.refusal).toMatchObject({ error: 'not_drivable', state: 'app_not_answering', sent: false });
  expect(halt).toMatchObject({ code: 1, stderr: expect.stringContaining('not confirmed') });

  serve.child.kill('SIGCONT');
  await expect.poll(async () => (await agent.call('status')).text).toContain('Halted from the command line');
}, 120_000);
