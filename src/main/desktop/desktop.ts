import { app } from 'electron';
import type { OwnerDesk } from '../host/owner-desk.ts';
import type { HttpEndpoint } from '../mcp/http-endpoint.ts';
import { callForAttention } from './attention.ts';
import { registerHaltShortcut } from './halt-shortcut.ts';
import { serveRequests } from './ipc.ts';
import { installMenu } from './menu.ts';
import { servePage } from './page.ts';
import { auditHandlers } from './requests/audit.ts';
import { connectHandlers } from './requests/connect.ts';
import { controlHandlers } from './requests/control.ts';
import { flowHandlers } from './requests/flows.ts';
import { inspectorHandlers } from './requests/inspector.ts';
import { mirrorHandlers } from './requests/mirror.ts';
import { settingsHandlers } from './requests/settings.ts';
import { installTray } from './tray.ts';
import { bringForward, createWindow } from './window.ts';
import { publishState } from './window-state.ts';

/** Gives the desk its window, menu, tray, shortcut and notifications. Call after `ready`. */
export function openDesktop(desk: OwnerDesk, endpoint: HttpEndpoint): void {
  servePage();
  const window = createWindow();
  const state = publishState(desk, window.webContents, registerHaltShortcut(desk));
  serveRequests(window.webContents, {
    ...controlHandlers(desk, state),
    ...mirrorHandlers(desk, window),
    ...inspectorHandlers(desk, window),
    ...auditHandlers(desk, window),
    ...flowHandlers(desk),
    ...connectHandlers(desk, endpoint),
    ...settingsHandlers(desk),
  });
  installMenu(desk, window);
  installTray(desk, window);
  callForAttention(desk, window);
  app.on('activate', () => bringForward(window));
  app.on('second-instance', () => bringForward(window));
}
