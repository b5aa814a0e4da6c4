import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { app } from 'electron';
import { homeFolder } from '../config/home.ts';
import { userArguments } from '../config/user-arguments.ts';
import { openAppOnActivate } from './reopen.ts';

/**
 * The packaged app is its own command line, so the bridge needs no Node. It cannot run as plain Node instead:
 * that fuse is off, or any script could borrow the app's right to the keychain.
 */
export function isCommand(): boolean {
  return app.isPackaged && /^(\w|(--help|-h|--version|-V)$)/.test(userArguments()[0] ?? '');
}

export async function runAsCommand(load: () => Promise<{ finished: Promise<unknown> }>): Promise<void> {
  app.setPath('userData', join(homeFolder(), 'command'));
  app.dock?.hide();
  if (process.platform === 'darwin') openAppOnActivate(app);
  // On Windows, Electron replaces stdin with a stream that is always empty.
  if (process.platform === 'win32') Object.defineProperty(process, 'stdin', { value: createReadStream('', { fd: 0 }) });
  await (await load()).finished;
  process.stdout.write('', () => app.exit(Number(process.exitCode ?? 0)));
}
