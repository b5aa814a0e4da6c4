import type { Command } from 'commander';
import { type HostOptions, startHost } from '../host/host.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { serveStdio } from '../mcp/stdio-endpoint.ts';
import { takeHostEnvironment } from '../secrets/host-environment.ts';
import { hostOptionsOf, withHostFlags } from './host-flags.ts';
import { hasTerminal, terminalApprover } from './terminal.ts';

export function addServe(program: Command): void {
  withHostFlags(program.command('serve'))
    .description('run without a window')
    .option('--stdio', 'speak MCP on stdin and stdout instead of HTTP')
    .action((flags: HostOptions & { stdio?: boolean }) => serve(hostOptionsOf(flags), flags.stdio));
}

export async function serve(options: HostOptions, stdio = false): Promise<void> {
  const host = await startHost({
    ...options,
    env: takeHostEnvironment(),
    terminal: !stdio && hasTerminal() ? terminalApprover() : undefined,
  });
  const stopped = new Promise((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, resolve);
  });
  try {
    if (stdio) return void (await Promise.race([serveStdio(host), stopped]));
    const endpoint = await serveHttp(host);
    console.error(`tapwarden: agents connect at ${endpoint.url}, with the token in ${host.home}/endpoint.json`);
    await stopped;
    await endpoint.close();
  } finally {
    await host.close();
    if (stdio) process.stdin.destroy();
  }
}
