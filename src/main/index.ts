import { join } from 'node:path';
import { app } from 'electron';
import { parseHostFlags } from './cli/host-flags.ts';
import { guardConsole } from './cli/printable.ts';
import { homeFolder } from './config/home.ts';
import { userArguments } from './config/user-arguments.ts';
import { isCommand, runAsCommand } from './desktop/command-mode.ts';
import { openDesktop } from './desktop/desktop.ts';
import { harden } from './desktop/hardening.ts';
import { failToStart, quitAfter } from './desktop/lifecycle.ts';
import { registerPageScheme } from './desktop/page.ts';
import { REOPEN_SWITCH } from './desktop/reopen.ts';
import { followSystemProxy, identifyToSystem, inhibitSleep } from './desktop/system.ts';
import { startHost } from './host/host.ts';
import { serveHttp } from './mcp/http-endpoint.ts';
import { takeHostEnvironment } from './secrets/host-environment.ts';

async function start(): Promise<void> {
  guardConsole();
  const env = takeHostEnvironment();
  app.setPath('userData', join(homeFolder(), 'window'));
  // Only to bring a running window forward. Refusing a second start is the host's job, since `serve` counts too.
  if (!app.requestSingleInstanceLock() && userArguments().includes(REOPEN_SWITCH)) return app.exit(0);

  const host = await startHost({ ...parseHostFlags(userArguments()), window: true, env, inhibitSleep });
  const endpoint = await serveHttp(host).catch(async (error: unknown) => {
    await host.close();
    throw error;
  });
  quitAfter(async () => {
    await endpoint.close();
    await host.close();
  });
  console.error(`tapwarden: agents connect at ${endpoint.url}`);

  await app.whenReady();
  identifyToSystem();
  followSystemProxy();
  openDesktop(host, endpoint);
}

harden();
// Neither is awaited: Electron holds `ready` back until this module has finished.
if (isCommand()) void runAsCommand(() => import('./cli/main.ts'));
else {
  registerPageScheme();
  start().catch(failToStart);
}
