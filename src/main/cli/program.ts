import { Command } from 'commander';
import { closest } from 'fastest-levenshtein';
import { userArguments } from '../config/user-arguments.ts';
import type { HostOptions } from '../host/host.ts';
import { IMPLEMENTATION } from '../mcp/protocol.ts';
import { hostOptionsOf, withHostFlags } from './host-flags.ts';

/** In the order of the help. Loading them all takes longer than a halt does, so a start loads only what it names. */
const COMMANDS: [names: string[], load: () => Promise<(program: Command) => void>][] = [
  [['ask'], async () => (await import('./ask.ts')).addAsk],
  [['serve'], async () => (await import('./serve.ts')).addServe],
  [['mcp', 'connect'], async () => (await import('./connect.ts')).addConnect],
  [['status', 'elements', 'call', 'halt'], async () => (await import('./front-end.ts')).addFrontEnd],
  [['tools'], async () => (await import('./tools.ts')).addTools],
  [['flow'], async () => (await import('../flows/cli/command.ts')).addFlow],
  [['trace'], async () => (await import('./trace.ts')).addTrace],
  [['resume'], async () => (await import('./resume.ts')).addResume],
  [['report'], async () => (await import('./report.ts')).addReport],
  [['rules'], async () => (await import('./rules.ts')).addRules],
  [['secret'], async () => (await import('./secret.ts')).addSecret],
  [['key'], async () => (await import('./key.ts')).addKey],
  [['pair'], async () => (await import('./pair.ts')).addPair],
  [['devices', 'doctor'], async () => (await import('./devices.ts')).addDevices],
];

/** With every command, unless `firstWord` names one. */
export async function createProgram(firstWord = ''): Promise<Command> {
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
    .action(async (flags: HostOptions, root: Command) => {
      const [word] = root.args;
      if (word !== undefined)
        root.error(
          `error: unknown command '${word}'. The nearest is ${closest(
            word,
            COMMANDS.flatMap(([names]) => names),
          )}.`,
        );
      const { openWindow } = await import('./window.ts');
      return openWindow(hostOptionsOf(flags), userArguments());
    });

  const named = COMMANDS.filter(([names]) => names.includes(firstWord));
  for (const add of await Promise.all((named.length > 0 ? named : COMMANDS).map(([, load]) => load()))) add(program);
  // Only now, or every command would inherit it.
  return program.allowExcessArguments();
}
