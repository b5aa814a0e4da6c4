import { type BrowserWindow, Menu, type MenuItemConstructorOptions } from 'electron';
import type { MenuCommand } from '../../preload/contract/bridge.ts';
import type { Controls } from '../owner/controls.ts';
import { HALT_ACCELERATOR } from './halt-shortcut.ts';
import { notify } from './ipc.ts';
import { bringForward } from './window.ts';

export function installMenu(controls: Controls, window: BrowserWindow): void {
  const command = (id: MenuCommand, label: string, accelerator: string): MenuItemConstructorOptions => ({
    id,
    label,
    accelerator,
    click: () => {
      bringForward(window);
      notify(window.webContents, 'onMenuCommand', id);
    },
  });
  const onMac = (...items: MenuItemConstructorOptions[]): MenuItemConstructorOptions[] =>
    process.platform === 'darwin' ? items : [];

  Menu.setApplicationMenu(
    Menu.buildFromTemplate([
      ...onMac({ role: 'appMenu' }),
      {
        label: '&File',
        submenu: [
          command('open-source', 'Open Page Source…', 'CommandOrControl+O'),
          command('export-trace', 'Export Trace…', 'CommandOrControl+E'),
          { type: 'separator' },
          { role: 'close' },
          { role: 'quit', visible: process.platform !== 'darwin' },
        ],
      },
      { role: 'editMenu' },
      {
        label: '&View',
        submenu: [
          { role: 'reload' },
          { type: 'separator' },
          { role: 'resetZoom' },
          { role: 'zoomIn' },
          { role: 'zoomOut' },
        ],
      },
      {
        label: '&Agents',
        submenu: [
          {
            id: 'halt',
            label: 'Halt',
            accelerator: HALT_ACCELERATOR,
            click: () => controls.halt('Halt was chosen in the menu'),
          },
        ],
      },
      ...onMac({ role: 'windowMenu' }),
    ]),
  );
}
