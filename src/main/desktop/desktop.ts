import { app } from 'electron';
import type { Host } from '../host/host.ts';
import type { HttpEndpoint } from '../mcp/http-endpoint.ts';
import { callForAttention } from './attention.ts';
import { registerHaltShortcut } from './halt-shortcut.ts';
import { serveRequests } from './ipc.ts';
import { askBeforeLosing } from './lifecycle.ts';
import { installMenu } from './menu.ts';
import { servePage } from './page.ts';
import { allRequests } from './requests/all.ts';
import { installTray } from './tray.ts';
import { bringForward, createWindow } from './window.ts';
import { publishState } from './window-state.ts';

/** Opens the window, menu, tray, shortcut and notifications. Call after `ready`. */
export function openDesktop(host: Host, endpoint: HttpEndpoint): void {
  const { owner } = host;
  servePage();
  const window = createWindow();
  const state = publishState(owner, window.webContents, registerHaltShortcut(owner.controls));
  serveRequests(window.webContents, allRequests(host, endpoint, window, state));
  installMenu(owner.controls, window);
  installTray(owner, window);
  callForAttention(host, window);
  askBeforeLosing(window, () => owner.flows.lossAtQuit());
  app.on('activate', () => bringForward(window));
  app.on('second-instance', () => bringForward(window));
}
