import type { Command } from 'commander';
import type { Check, FoundDevice } from '../../preload/contract/connect.ts';
import { counted } from '../../preload/contract/entry-wording.ts';
import { homeFolder } from '../config/home.ts';
import { discover } from '../device/discovery.ts';
import { diagnose } from '../host/doctor.ts';
import { isLocked } from '../host/folder-lock.ts';
import { COMMAND_LINE } from '../mcp/command-line.ts';
import { HostClient } from '../mcp/host-client.ts';
import { quote } from '../screen/text.ts';
import { takeHostEnvironment } from '../secrets/host-environment.ts';
import { whyUnreachable } from './front-end.ts';
import { filled, withHostFlags } from './host-flags.ts';
import { checkLive, type LiveFlags } from './live-check.ts';

interface Flags {
  config?: string;
  json?: boolean;
}

const MARKS: Record<Check['result'], string> = { passed: 'ok', failed: 'FAILED', unknown: 'by hand', note: 'note' };
const NO_DEVICES = 'No simulator or iPhone was found. `tapwarden doctor` says what is missing.';

export function addDevices(program: Command): void {
  program
    .command('devices')
    .description('list the simulators and iPhones that this computer can see')
    .option('--json', 'print JSON')
    .action(async ({ json }: Flags) => {
      takeHostEnvironment();
      const { devices } = await discover();
      const width = Math.max(...devices.map(({ udid }) => udid.length));
      const lines = devices.map((device) => `${device.udid.padEnd(width)}  ${describe(device)}`);
      console.log(json ? JSON.stringify(devices) : lines.join('\n') || NO_DEVICES);
    });

  withHostFlags(program.command('doctor'))
    .description('check the set-up, and say how to mend what fails; exits 1 if anything does')
    .option('--live', 'try a phone instead, with a short harmless check in Settings')
    .option('--instance <name>', 'which phone to try', filled)
    .option('--report <file>', 'save what the live check found, with nothing private in it', filled)
    .option('--json', 'print JSON')
    .action(({ live, ...flags }: LiveFlags & { live?: boolean }) => {
      if (live) return checkLive(flags);
      const liveOnly = Object.keys(flags).find((flag) => flag !== 'config' && flag !== 'json');
      if (liveOnly) throw new Error(`--${liveOnly} needs --live.`);
      return doctor(flags);
    });
}

async function doctor({ config, json }: Flags): Promise<void> {
  const env = takeHostEnvironment();
  const home = homeFolder(env);
  const app = await HostClient.connect(home, COMMAND_LINE);
  await app?.close();
  const running = app ? {} : isLocked(home) ? { fault: whyUnreachable(home) } : undefined;
  const diagnosis = await diagnose({ config, env }, running);
  const { tapwarden, computer, devices } = diagnosis;
  const simulators = devices.filter(({ kind }) => kind === 'simulator').length;
  // A phone that was once paired, and is neither here nor saved, is nobody's problem.
  const groups: [title: string, checks: Check[]][] = [
    ['Tapwarden', tapwarden],
    [`This computer, with ${counted(simulators, 'simulator')}`, computer],
    ...devices
      .filter(({ kind, present }) => kind === 'iphone' && present)
      .map((device): [string, Check[]] => [describe(device), device.checks]),
  ];
  const text = groups.map(([title, checks]) => [title, ...checks.map(describeCheck)].join('\n')).join('\n\n');
  console.log(json ? JSON.stringify(diagnosis) : text);
  if (groups.some(([, checks]) => checks.some(({ result }) => result === 'failed'))) process.exitCode = 1;
}

function describe({ name, kind, os, present }: FoundDevice): string {
  const states =
    kind === 'iphone' ? ['iPhone, not plugged in', 'iPhone, plugged in'] : ['simulator', 'simulator, booted'];
  return `${quote(name)} (${os ? `iOS ${os} ` : ''}${states[Number(present)]})`;
}

function describeCheck({ title, result, detail, remedy }: Check): string {
  const lines = [`${title}${detail ? `: ${detail}` : ''}`, ...(remedy?.split('\n') ?? [])];
  return `  ${MARKS[result].padEnd(9)}${lines.join(`\n${' '.repeat(11)}`)}`;
}
