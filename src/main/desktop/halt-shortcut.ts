import { app, globalShortcut } from 'electron';
import type { OwnerDesk } from '../host/owner-desk.ts';

export const HALT_ACCELERATOR = 'CommandOrControl+Alt+Shift+H';

/** Answers with the keys as a person reads them, or with nothing when the system refuses them. */
export function registerHaltShortcut(desk: OwnerDesk): string | undefined {
  app.on('will-quit', () => globalShortcut.unregisterAll());
  if (!globalShortcut.register(HALT_ACCELERATOR, () => desk.halt('The halt shortcut was pressed'))) return undefined;
  return process.platform === 'darwin' ? '⌥⇧⌘H' : 'Ctrl+Alt+Shift+H';
}
