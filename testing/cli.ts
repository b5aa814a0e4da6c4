import { type ChildProcessWithoutNullStreams, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { agentFor } from './agent.ts';

/** Node's arguments for the command line as it is shipped, which must have been built. */
export const CLI = [fileURLToPath(new URL('../bin/tapwarden.js', import.meta.url))];

export const QUICK = { IOS_MCP_TIMING__SETTLE_MS: '0', IOS_MCP_AUDIT__PICTURES: 'false' };

export interface CliOptions {
  env?: Record<string, string>;
  /** Runs it on a pseudo-terminal, as a person would. */
  tty?: boolean;
}

export function startCli(home: string, args: string[], { env, tty }: CliOptions = {}) {
  const words = [process.execPath, ...CLI, ...args];
  const onTerminal =
    process.platform === 'darwin'
      ? ['-q', '/dev/null', ...words]
      : ['-qec', `exec ${words.map(shellQuoted).join(' ')}`, '/dev/null'];
  const [program, ...rest] = tty ? ['script', ...onTerminal] : words;
  const child: ChildProcessWithoutNullStreams = spawn(program!, rest, {
    env: { ...process.env, ...QUICK, ...env, IOS_MCP_HOME: home },
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const)
    child[stream].setEncoding('utf8').on('data', (text) => (output[stream] += text));
  const exited = once(child, 'close').then(([code]) => ({ code: code as number | null, ...output }));

  async function says(text: string) {
    while (!(output.stdout + output.stderr).includes(text)) {
      if (child.exitCode !== null || child.signalCode)
        throw new Error(`It ended without saying "${text}":\n${output.stdout}${output.stderr}`);
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
  }
  const stop = (signal: NodeJS.Signals = 'SIGTERM') => {
    child.kill(signal);
    return exited;
  };
  return { child, output, exited, says, stop };
}

export function runCli(home: string, args: string[], options: CliOptions & { stdin?: string } = {}) {
  const { child, exited } = startCli(home, args, options);
  child.stdin.end(options.stdin);
  return exited;
}

export async function startServe(home: string, args: string[], options?: CliOptions) {
  const serve = startCli(home, ['serve', '--port', '0', ...args], options);
  await serve.says('agents connect at');
  return serve;
}

export const endpointIn = (home: string): { url: string; token: string } =>
  JSON.parse(readFileSync(join(home, 'endpoint.json'), 'utf8'));

export async function connectOverHttp(home: string, name = 'Test agent', token = endpointIn(home).token) {
  const { url } = endpointIn(home);
  const client = new Client({ name, version: '1' });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers: { Authorization: `Bearer ${token}` } } }),
  );
  return agentFor(client);
}

const shellQuoted = (word: string) => `'${word.replaceAll("'", `'\\''`)}'`;
