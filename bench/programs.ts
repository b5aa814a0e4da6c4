import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { connect } from 'node:net';
import { delimiter, join } from 'node:path';
import { expect } from '@playwright/test';

export type Stop = () => Promise<unknown>;

export function programAt(name: string, source: string): string {
  const found = (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, name))
    .find((file) => existsSync(file));
  if (found) return found;
  console.error(`This benchmark needs ${name} on the PATH. Install it from ${source}.`);
  process.exit(1);
}

/** `at` is the loopback port that it listens on, or its socket. */
export async function startServer(program: string, args: string[], at: number | string, folder: string): Promise<Stop> {
  const env = { PATH: process.env.PATH, HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const child = spawn(program, args, { cwd: folder, env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const stop = () => {
    child.kill('SIGKILL');
    return exited;
  };
  process.once('exit', stop);
  child.once('exit', () => process.off('exit', stop));
  try {
    await expect(async () => {
      const socket = typeof at === 'string' ? connect(at) : connect(at, '127.0.0.1');
      await once(socket, 'connect').finally(() => socket.destroy());
    }).toPass({ timeout: 60_000 });
  } catch {
    await stop();
    throw new Error(`${program} did not start listening on ${at}.`);
  }
  return stop;
}
