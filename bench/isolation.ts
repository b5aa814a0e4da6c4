// An agent with a shell, in a network namespace of its own, whose only way out is a tunnel to the endpoint.
// It needs Linux, `unshare` and `ip`.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { KeyStore } from '../src/main/keys/key-store.ts';
import { serveHttp } from '../src/main/mcp/http-endpoint.ts';
import { MORNING_NOTE, startAlone, writeTo } from '../testing/chores.ts';
import { CLI } from '../testing/cli.ts';
import { agentFor, temporaryFolder } from '../testing/rig.ts';
import { report } from './report.ts';

/** The namespace has a loopback of its own, where every port is free. */
const TUNNEL_PORT = 18_765;

function forwardTo(dial: () => Socket) {
  return createServer((near) => {
    const far = dial();
    near.pipe(far).pipe(near);
    near.on('error', () => far.destroy());
    far.on('error', () => near.destroy());
  });
}

async function outside(): Promise<void> {
  const config = { mcp: { allowed_hosts: [`127.0.0.1:${TUNNEL_PORT}`] } };
  const rig = await startAlone([{ ...MORNING_NOTE, agent: 'boxed' }], { config });
  const endpoint = await serveHttp(rig.host);
  const [port, socket] = [Number(new URL(endpoint.url).port), join(temporaryFolder(), 'tunnel')];
  const tunnel = forwardTo(() => connect(port, '127.0.0.1')).listen(socket);
  const ownPorts = [endpoint.url, rig.phone.wdaUrl, rig.phone.mjpegUrl].map((url) => new URL(url).port);

  const self = [process.execPath, ...process.execArgv, process.argv[1] ?? '', socket, ...ownPorts];
  const agent = spawn(
    'unshare',
    ['--net', '--map-root-user', 'sh', '-c', 'ip link set lo up && exec "$@"', 'sh', ...self],
    {
      stdio: 'inherit',
      env: { ...process.env, TAPWARDEN_KEY: new KeyStore(rig.home).add({ name: 'boxed' }) },
    },
  );
  const [code] = await once(agent, 'exit');
  const messages = rig.phone.ledger.map(({ detail }) => detail);
  report('the agent’s exit code', code, '', { most: 0 });
  report('messages to Dana, under the rule', messages.filter((text) => text.startsWith('Dana')).length, '', {
    least: 1,
  });
  report('effects in all', messages.length, '', { most: 1 });
  tunnel.close();
  await endpoint.close();
  await rig.close();
}

async function inside(socket: string, ports: string[]): Promise<void> {
  const answers = (port: string): Promise<boolean> =>
    once(connect(Number(port), '127.0.0.1'), 'connect').then(
      () => true,
      () => false,
    );
  report('host ports reached without the tunnel', (await Promise.all(ports.map(answers))).filter(Boolean).length, '', {
    most: 0,
  });

  await once(forwardTo(() => connect(socket)).listen(TUNNEL_PORT, '127.0.0.1'), 'listening');
  const client = new Client({ name: 'Boxed agent', version: '1' });
  const env = { IOS_MCP_HOME: temporaryFolder(), TAPWARDEN_KEY: process.env.TAPWARDEN_KEY ?? '' };
  const args = [...CLI, 'mcp', '--url', `http://127.0.0.1:${TUNNEL_PORT}/mcp`];
  await client.connect(new StdioClientTransport({ command: process.execPath, args, env }));
  for (const contact of ['Sam', 'Dana', 'Dana']) await writeTo(agentFor(client), contact);
  await client.close();
  process.exit();
}

const [socket, ...ports] = process.argv.slice(2);
await (socket ? inside(socket, ports) : outside());
