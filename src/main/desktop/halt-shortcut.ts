import { app, globalShortcut } from 'electron';
import type { Controls } from '../owner/controls.ts';

export const HALT_ACCELERATOR = 'CommandOrControl+Alt+Shift+H';

/** Answers with the keys as a person reads them, or with nothing when the system refuses them. */
export function registerHaltShortcut(controls: Controls): string | undefined {
  app.on('will-quit', () => globalShortcut.unregisterAll());
  if (!globalShortcut.register(HALT_ACCELERATOR, () => controls.halt('The halt shortcut was pressed')))
    return undefined;
  return process.platform === 'darwin' ? '⌥⇧⌘H' : 'Ctrl+Alt+Shift+H';
}
