import { app, type BrowserWindow, Menu, Tray } from 'electron';
import type { OwnerDesk } from '../host/owner-desk.ts';
import { bringForward, resourcePath } from './window.ts';

function statusOf(desk: OwnerDesk): string {
  const phones = desk.phones();
  const waiting = desk.approvals().filter(({ state }) => state === 'pending').length;
  if (waiting > 0) return `${waiting} waiting for you`;
  if (phones.some(({ halt }) => halt)) return 'Halted';
  return phones.some(({ driver }) => driver) ? 'An agent is driving' : 'No agent is driving';
}

export function installTray(desk: OwnerDesk, window: BrowserWindow): void {
  // macOS tints a file named `Template` to suit the menu bar.
  const tray = new Tray(resourcePath(process.platform === 'darwin' ? 'trayTemplate.png' : 'tray.png'));
  let shown: string | undefined;

  function update(): void {
    const status = statusOf(desk);
    if (status === shown) return;
    shown = status;
    tray.setToolTip(`Tapwarden: ${status}`);
    // No Resume here: that is decided in the window, beside the reason for the halt.
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: status, enabled: false },
        { id: 'halt', label: 'Halt', click: () => desk.halt('Halt was chosen in the tray') },
        { type: 'separator' },
        { label: 'Show Tapwarden', click: () => bringForward(window) },
        { label: 'Quit', click: () => app.quit() },
      ]),
    );
  }

  tray.on('click', () => bringForward(window));
  desk.events.on('change', update);
  update();
}
