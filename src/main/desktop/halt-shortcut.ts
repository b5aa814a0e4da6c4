import { app, globalShortcut } from 'electron';
import type { OwnerApi } from '../owner/owner-api.ts';

export const HALT_ACCELERATOR = 'CommandOrControl+Alt+Shift+H';

/** Answers with the keys as a person reads them, or with nothing when the system refuses them. */
export function registerHaltShortcut(owner: OwnerApi): string | undefined {
  app.on('will-quit', () => globalShortcut.unregisterAll());
  if (!globalShortcut.register(HALT_ACCELERATOR, () => owner.halt('The halt shortcut was pressed'))) return undefined;
  return process.platform === 'darwin' ? '⌥⇧⌘H' : 'Ctrl+Alt+Shift+H';
}
