import { app } from 'electron';
import type { Host } from '../host/host.ts';
import type { HttpEndpoint } from '../mcp/http-endpoint.ts';
import { callForAttention } from './attention.ts';
import { registerHaltShortcut } from './halt-shortcut.ts';
import { serveRequests } from './ipc.ts';
import { askBeforeLosing } from './lifecycle.ts';
import { installMenu } from './menu.ts';
import { servePage } from './page.ts';
import { agentHandlers } from './requests/agent.ts';
import { auditHandlers } from './requests/audit.ts';
import { connectHandlers } from './requests/connect.ts';
import { controlHandlers } from './requests/control.ts';
import { flowHandlers } from './requests/flows.ts';
import { inspectorHandlers } from './requests/inspector.ts';
import { keyHandlers } from './requests/keys.ts';
import { mirrorHandlers } from './requests/mirror.ts';
import { remoteHandlers } from './requests/remote.ts';
import { reportHandlers } from './requests/report.ts';
import { ruleHandlers } from './requests/rules.ts';
import { settingsHandlers } from './requests/settings.ts';
import { installTray } from './tray.ts';
import { bringForward, createWindow } from './window.ts';
import { publishState } from './window-state.ts';

/** Opens the window, menu, tray, shortcut and notifications. Call after `ready`. */
export function openDesktop(host: Host, endpoint: HttpEndpoint): void {
  const { owner } = host;
  servePage();
  const window = createWindow();
  const state = publishState(owner, window.webContents, registerHaltShortcut(owner));
  serveRequests(window.webContents, {
    ...controlHandlers(owner, state),
    ...mirrorHandlers(owner, window),
    ...inspectorHandlers(owner, window),
    ...auditHandlers(owner, window),
    ...flowHandlers(owner),
    ...connectHandlers(owner, endpoint, window),
    ...settingsHandlers(owner),
    ...ruleHandlers(host.ruleBook),
    ...keyHandlers(host.keyBook),
    ...reportHandlers(host.report),
    ...agentHandlers(host.agent, window.webContents),
    ...remoteHandlers(host.remote),
  });
  installMenu(owner, window);
  installTray(owner, window);
  callForAttention(owner, window);
  askBeforeLosing(window, () => owner.flows.lossAtQuit());
  app.on('activate', () => bringForward(window));
  app.on('second-instance', () => bringForward(window));
}
