import { Command } from 'commander';
import { userArguments } from '../config/user-arguments.ts';
import { addFlow } from '../flows/cli/command.ts';
import type { HostOptions } from '../host/host.ts';
import { IMPLEMENTATION } from '../mcp/server.ts';
import { addAsk } from './ask.ts';
import { addConnect } from './connect.ts';
import { addDevices } from './devices.ts';
import { addFrontEnd } from './front-end.ts';
import { hostOptionsOf, withHostFlags } from './host-flags.ts';
import { addKey } from './key.ts';
import { addPair } from './pair.ts';
import { addReport } from './report.ts';
import { addResume } from './resume.ts';
import { addRules } from './rules.ts';
import { addSecret } from './secret.ts';
import { addServe } from './serve.ts';
import { addTools } from './tools.ts';
import { addTrace } from './trace.ts';
import { openWindow } from './window.ts';

export function createProgram(): Command {
  const program = withHostFlags(new Command('tapwarden'))
    .description('Lets an AI agent use an iPhone while you stay in charge. With no command, it opens the window.')
    .version(IMPLEMENTATION.version)
    .enablePositionalOptions()
    .helpCommand(true)
    .showHelpAfterError('Run it with --help to see what it takes.')
    .hook('preSubcommand', (root, command) => {
      const [flag] = Object.keys(root.opts());
      if (flag)
        root.error(`error: --${flag} belongs after the command, as in: tapwarden ${command.name()} … --${flag}`);
    })
    .action((flags: HostOptions, root: Command) => {
      const [word] = root.args;
      if (word !== undefined) root.error(`error: unknown command '${word}'`);
      return openWindow(hostOptionsOf(flags), userArguments());
    });

  for (const add of [
    addAsk,
    addServe,
    addConnect,
    addFrontEnd,
    addTools,
    addFlow,
    addTrace,
    addResume,
    addReport,
    addRules,
    addSecret,
    addKey,
    addPair,
    addDevices,
  ])
    add(program);
  // Only now, or every command would inherit it.
  return program.allowExcessArguments();
}
