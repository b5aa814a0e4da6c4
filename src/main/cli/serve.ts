import type { Command } from 'commander';
import { type HostOptions, startHost } from '../host/host.ts';
import { inhibitByCommand } from '../host/keep-awake.ts';
import { serveHttp } from '../mcp/http-endpoint.ts';
import { createServer } from '../mcp/server.ts';
import { runOnStdio } from '../mcp/stdio-endpoint.ts';
import { takeHostEnvironment } from '../secrets/host-environment.ts';
import { linesForOwner } from '../tasks/receipt-text.ts';
import { isWorthTelling } from '../tasks/receipts.ts';
import type { Tasks } from '../tasks/tasks.ts';
import { hostOptionsOf, withHostFlags } from './host-flags.ts';
import { HOW_TO_LET_GO, STOP_AND_RESUME } from './how-to-resume.ts';
import { releaseUnusedMemory } from './memory.ts';
import { hasTerminal, printBetweenQuestions, terminalApprover, untilInterrupted } from './terminal.ts';

const NO_TERMINAL = `tapwarden: there is no terminal to ask on, so a request for approval can reach only an MCP client or a paired device. After a halt, ${STOP_AND_RESUME}`;
const ONLY_PRACTICE = 'tapwarden: the phone is simulated. `tapwarden connect --help` says how to add an agent.';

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
      if (hasTerminal()) host.tasks.on('ended', (_client, _ending, id) => printReceipt(host.tasks, id));
      else console.error(NO_TERMINAL);
      if (host.owner.controls.phones().every(({ simulated }) => simulated)) console.error(ONLY_PRACTICE);
      console.error(`tapwarden: agents connect at ${endpoint.url}, with the token in ${host.home}/endpoint.json`);
    }
    await Promise.race(stdio ? [runOnStdio(createServer(host, () => 'stdio').server), stopped] : [stopped]);
    await endpoint.close();
  } finally {
    await host.close();
    if (stdio) process.stdin.destroy();
  }
}

function printReceipt(tasks: Tasks, id: string): void {
  for (const receipt of tasks.receipts(id).filter(isWorthTelling)) {
    const { isHolding, until, end } = receipt;
    const isLimiting = isHolding && until > Date.now() && end?.ending !== 'replaced';
    const time = new Date(until).toLocaleTimeString('en-GB', { timeStyle: 'short' });
    const limit = isLimiting ? [`Until ${time}, this agent needs a new task to do more. ${HOW_TO_LET_GO}`] : [];
    printBetweenQuestions(['', ...linesForOwner(receipt), ...limit].join('\n'));
  }
}
