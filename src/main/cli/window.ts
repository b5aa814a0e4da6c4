import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { Socket } from 'node:net';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { PACKAGE_ROOT } from '../config/package-root.ts';
import type { HostOptions } from '../host/host.ts';
import { spawnHost } from '../secrets/host-environment.ts';
import { withoutSecrets } from '../secrets/secret-store.ts';
import { serve } from './serve.ts';

const load = createRequire(import.meta.url);

/** Chromium works without D-Bus, as in a container, but complains ten times. Its log level would hide real errors too. */
const NO_BUS = /^\[[\d:/.]+:ERROR:dbus\//;

/** Opens the window in Electron, or serves without one where there is no display. */
export async function openWindow(options: HostOptions, flags: string[]): Promise<void> {
  const { ELECTRON_RUN_AS_NODE: _, ...env } = process.env;
  if (process.platform === 'linux' && !env.DISPLAY && !env.WAYLAND_DISPLAY) {
    console.error('tapwarden: there is no display, so it runs without a window, as `tapwarden serve` does.');
    return serve(options);
  }
  // An installed copy fetches Electron's binary on its first start. The script says what it is doing.
  const setup = spawnSync(process.execPath, [join(PACKAGE_ROOT, 'scripts', 'setup-window.js')], {
    stdio: 'inherit',
    // This executable may be Electron as Node, which it has to stay for the script.
    env: withoutSecrets(process.env),
  });
  if (setup.status !== 0) throw new Error('The window cannot open. `tapwarden serve` runs without one.');
  // On plain Node, this package is the path of Electron's binary.
  const binary: string = load('electron');
  const switches = [
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ...(existsSync(join(dirname(binary), 'software-rendering')) ? ['--disable-gpu'] : []),
  ];
  const lacksBus = process.platform === 'linux' && !env.DBUS_SESSION_BUS_ADDRESS;
  const electron = spawnHost(binary, [...switches, PACKAGE_ROOT, ...flags], env, lacksBus ? 'pipe' : 'inherit');
  // A browser that the window opens may hold the pipe long after Electron has gone.
  if (electron.stderr instanceof Socket)
    createInterface(electron.stderr.unref()).on('line', (line) => NO_BUS.test(line) || console.error(line));
  for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => electron.kill(signal));
  const [code] = await once(electron, 'exit');
  process.exitCode = code ?? 1;
}
