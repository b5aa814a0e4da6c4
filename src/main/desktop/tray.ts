import { app, type BrowserWindow, Menu, Tray } from 'electron';
import type { Owner } from '../owner/owner.ts';
import { bringForward, resourcePath } from './window.ts';

function statusOf(owner: Owner): string {
  const phones = owner.controls.phones();
  const waiting = owner.approver.cards().filter(({ state }) => state === 'pending').length;
  if (waiting > 0) return `${waiting} waiting for you`;
  const halted = phones.filter(({ halt }) => halt).length;
  if (halted > 0) return halted < phones.length ? `${halted} of ${phones.length} phones halted` : 'Halted';
  if (phones.some(({ takeover }) => takeover)) return 'Agents wait for you to hand back';
  return phones.some(({ driver }) => driver) ? 'An agent is driving' : 'No agent is driving';
}

export function installTray(owner: Owner, window: BrowserWindow): void {
  // macOS tints a file named `Template` to suit the menu bar.
  const tray = new Tray(resourcePath(process.platform === 'darwin' ? 'trayTemplate.png' : 'tray.png'));
  let shown: string | undefined;

  function update(): void {
    const status = statusOf(owner);
    if (status === shown) return;
    shown = status;
    tray.setToolTip(`Tapwarden: ${status}`);
    // No Resume here: that is decided in the window, beside the reason for the halt.
    tray.setContextMenu(
      Menu.buildFromTemplate([
        { label: status, enabled: false },
        { id: 'halt', label: 'Halt', click: () => owner.controls.halt('Halt was chosen in the tray') },
        { type: 'separator' },
        { label: 'Show Tapwarden', click: () => bringForward(window) },
        { label: 'Quit', click: () => app.quit() },
      ]),
    );
  }

  tray.on('click', () => bringForward(window));
  owner.events.on('change', update);
  update();
}
