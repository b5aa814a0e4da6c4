import { contextBridge, type IpcRendererEvent, ipcRenderer } from 'electron';
import { type IpcResult, type Notices, REQUEST_NAMES, type Subscriptions } from './contract/bridge.ts';

function request(name: string): (payload?: unknown) => Promise<unknown> {
  return async (payload) => {
    const reply: IpcResult<unknown> = await ipcRenderer.invoke(name, payload);
    if ('failure' in reply) throw new Error(reply.failure);
    return reply.value;
  };
}

function notice<Name extends keyof Notices>(name: Name): (listener: (notice: Notices[Name]) => void) => () => void {
  return (listener) => {
    // The event itself stays here: it holds ipcRenderer.
    const forward = (_event: IpcRendererEvent, payload: Notices[Name]): void => listener(payload);
    ipcRenderer.on(name, forward);
    return () => void ipcRenderer.off(name, forward);
  };
}

const subscriptions: Subscriptions = {
  onState: notice('onState'),
  onEntry: notice('onEntry'),
  onPictures: notice('onPictures'),
  onExportProgress: notice('onExportProgress'),
  onFlows: notice('onFlows'),
  onAgent: notice('onAgent'),
  onTasks: notice('onTasks'),
  onTouch: notice('onTouch'),
  onScreenMoved: notice('onScreenMoved'),
  onTreeRead: notice('onTreeRead'),
  onMenuCommand: notice('onMenuCommand'),
};

// The page gets one function for each request, and no way to name a channel.
const names: string[] = ipcRenderer.sendSync(REQUEST_NAMES);
const requests = Object.fromEntries(names.map((name) => [name, request(name)]));
contextBridge.exposeInMainWorld('tapwarden', { ...requests, ...subscriptions });
