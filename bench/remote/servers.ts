import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, writeFileSync } from 'node:fs';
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

async function startServer(program: string, args: string[], port: number, folder: string): Promise<Stop> {
  const env = { HOME: folder, XDG_DATA_HOME: folder, XDG_CONFIG_HOME: folder };
  const child = spawn(program, args, { cwd: folder, env, stdio: 'ignore' });
  const exited = once(child, 'exit');
  const stop = () => {
    child.kill('SIGKILL');
    return exited;
  };
  try {
    await expect(async () => {
      const socket = connect(port, '127.0.0.1');
      await once(socket, 'connect').finally(() => socket.destroy());
    }).toPass({ timeout: 60_000 });
  } catch {
    await stop();
    throw new Error(`${program} did not start listening on port ${port}.`);
  }
  return stop;
}

export function startNtfy(program: string, port: number, folder: string): Promise<Stop> {
  const address = `127.0.0.1:${port}`;
  return startServer(program, ['serve', '--listen-http', address, '--base-url', `http://${address}`], port, folder);
}

/** On loopback, with a certificate from an authority of its own that nothing is made to trust. */
export function startCaddy(program: string, origin: string, pagePort: number, folder: string): Promise<Stop> {
  const lines = [
    ...['{', 'admin off', 'skip_install_trust', 'auto_https disable_redirects', '}'],
    ...[`${origin} {`, 'bind 127.0.0.1', 'tls internal', `reverse_proxy 127.0.0.1:${pagePort}`, '}'],
  ];
  writeFileSync(join(folder, 'Caddyfile'), lines.join('\n'));
  return startServer(program, ['run', '--config', 'Caddyfile'], Number(new URL(origin).port), folder);
}
