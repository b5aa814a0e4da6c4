import type { Command } from 'commander';
import { type HostOptions, startHost } from '../host/host.ts';
import { inhibitByCommand } from '../host/keep-awake.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { createServer } from '../mcp/server.ts';
import { runOnStdio } from '../mcp/stdio-endpoint.ts';
import { takeHostEnvironment } from '../secrets/host-environment.ts';
import { hostOptionsOf, withHostFlags } from './host-flags.ts';
import { STOP_AND_RESUME } from './how-to-resume.ts';
import { releaseUnusedMemory } from './memory.ts';
import { hasTerminal, terminalApprover, untilInterrupted } from './terminal.ts';

const NO_TERMINAL = `tapwarden: there is no terminal to ask on, so a request for approval can reach only an MCP client or a paired device. After a halt, ${STOP_AND_RESUME}`;

export function addServe(program: Command): void {
  withHostFlags(program.command('serve'))
    .description('run without a window')
    .option('--stdio', 'speak MCP on stdin and stdout instead of HTTP')
    .action((flags: HostOptions & { stdio?: boolean }) => serve(hostOptionsOf(flags), flags.stdio));
}

export async function serve(options: HostOptions, stdio = false): Promise<void> {
  releaseUnusedMemory();
  const host = await startHost({
    ...options,
    // A stdio host listens too, so that `tapwarden halt` reaches it.
    port: options.port ?? (stdio ? 0 : undefined),
    env: takeHostEnvironment(),
    inhibitSleep: inhibitByCommand,
    terminal: !stdio && hasTerminal() ? terminalApprover() : undefined,
  });
  const stopped = untilInterrupted();
  try {
    const endpoint = await serveHttp(host);
    if (!stdio) {
      if (!hasTerminal()) console.error(NO_TERMINAL);
      console.error(`tapwarden: agents connect at ${endpoint.url}, with the token in ${host.home}/endpoint.json`);
    }
    await Promise.race(stdio ? [runOnStdio(createServer(host, () => 'stdio').server), stopped] : [stopped]);
    await endpoint.close();
  } finally {
    await host.close();
    if (stdio) process.stdin.destroy();
  }
}
