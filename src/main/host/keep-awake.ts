import { spawn } from 'node:child_process';

/** Keeps the computer from sleeping until the returned function is called. */
export type Inhibit = () => () => void;

const CHECK_EVERY_MS = 1000;
const CONTINUOUS_AND_SYSTEM_REQUIRED = 0x80000001;
const ON_WINDOWS = [
  `$power = Add-Type -Name Power -PassThru -MemberDefinition '[DllImport("kernel32.dll")] public static extern uint SetThreadExecutionState(uint flags);'`,
  `$null = $power::SetThreadExecutionState(${CONTINUOUS_AND_SYSTEM_REQUIRED})`,
  '$null = [Console]::In.ReadToEnd()',
].join('; ');

/** Each lasts until its input closes, so that not even our crash leaves the computer awake. */
const COMMANDS: Partial<Record<NodeJS.Platform, string[]>> = {
  darwin: ['caffeinate', '-i', 'cat'],
  linux: ['systemd-inhibit', '--what=idle:sleep', '--who=Tapwarden', '--why=An agent is at work', 'cat'],
  win32: ['powershell', '-NoProfile', '-EncodedCommand', Buffer.from(ON_WINDOWS, 'utf16le').toString('base64')],
};

/** For a host without Electron. A system that lacks the command is left as it is. */
export const inhibitByCommand: Inhibit = () => {
  const [command, ...args] = COMMANDS[process.platform] ?? [];
  const child = command ? spawn(command, args, { stdio: ['pipe', 'ignore', 'ignore'], windowsHide: true }) : undefined;
  child?.on('error', () => undefined);
  return () => void child?.stdin.destroy();
};

/** Keeps the computer awake while something is at work. Returns the way to stop. */
export function keepAwake(isAtWork: () => boolean, inhibit: Inhibit): () => void {
  let release: (() => void) | undefined;
  const follow = (isNeeded: boolean): void => {
    if (isNeeded) release ??= inhibit();
    else {
      release?.();
      release = undefined;
    }
  };
  const timer = setInterval(() => follow(isAtWork()), CHECK_EVERY_MS).unref();
  return () => {
    clearInterval(timer);
    follow(false);
  };
}
