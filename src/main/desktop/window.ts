import { join } from 'node:path';
import { app, BrowserWindow, nativeTheme } from 'electron';
import { PAGE_URL } from './page.ts';

export function resourcePath(name: string): string {
  return join(app.getAppPath(), 'resources', name);
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore();
  window.show();
}

export function createWindow(): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Tapwarden',
    icon: resourcePath('icon.png'),
    width: 1360,
    height: 860,
    minWidth: 760,
    minHeight: 600,
    // The page's own background, so that nothing flashes before it loads.
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#101114' : '#f6f6f8',
    webPreferences: {
      preload: join(app.getAppPath(), 'out/preload/index.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  });

  let quitting = false;
  app.on('before-quit', (event) => {
    quitting = !event.defaultPrevented;
  });
  // Agents stay connected and supervised, so closing only hides.
  window.on('close', (event) => {
    if (quitting) return;
    event.preventDefault();
    window.hide();
  });
  // Main holds the state, so a crashed page comes back with its approvals.
  window.webContents.on('render-process-gone', (_event, { reason }) => {
    if (!quitting && (reason === 'crashed' || reason === 'oom')) window.reload();
  });

  void window.loadURL(PAGE_URL);
  return window;
}
