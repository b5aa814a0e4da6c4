import type { BrowserWindow } from 'electron';
import type { Subscriptions } from '../../../preload/contract/bridge.ts';
import type { Host } from '../../host/host.ts';
import type { HttpEndpoint } from '../../mcp/http-endpoint.ts';
import type { Invoker } from '../ipc.ts';
import type { WindowState } from '../window-state.ts';
import { agentRequests } from './agent.ts';
import { auditRequests } from './audit.ts';
import { connectRequests } from './connect.ts';
import { controlRequests } from './control.ts';
import { flowRequests } from './flows.ts';
import { inspectorRequests } from './inspector.ts';
import { keyRequests } from './keys.ts';
import { mirrorRequests } from './mirror.ts';
import { remoteRequests } from './remote.ts';
import { reportRequests } from './report.ts';
import { ruleRequests } from './rules.ts';
import { settingsRequests } from './settings.ts';
import { taskRequests } from './tasks.ts';

/** What the window may ask of main. The return types here are left to inference, since `Bridge` is read off them. */
export function allRequests(host: Host, endpoint: HttpEndpoint, window: BrowserWindow, state: WindowState) {
  const { owner } = host;
  return {
    ...controlRequests(owner, state),
    ...mirrorRequests(owner, window),
    ...inspectorRequests(owner, window),
    ...auditRequests(owner, window),
    ...flowRequests(owner),
    ...connectRequests(owner, endpoint, window),
    ...settingsRequests(owner),
    ...ruleRequests(host.ruleBook),
    ...keyRequests(host.keyBook),
    ...taskRequests(host, window.webContents),
    ...reportRequests(host.report),
    ...agentRequests(host.agent, window.webContents),
    ...remoteRequests(host),
  };
}

type Requests = ReturnType<typeof allRequests>;

/** `window.tapwarden` */
export type Bridge = { [Name in keyof Requests]: Invoker<Requests[Name]> } & Subscriptions;
