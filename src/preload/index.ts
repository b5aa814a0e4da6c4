import { contextBridge, type IpcRendererEvent, ipcRenderer } from 'electron';
import { AGENT_REQUESTS } from './contract/agent.ts';
import type { Bridge, IpcResult, Notices, Payload, RequestName, RequestResult } from './contract/bridge.ts';
import { CONNECT_REQUESTS } from './contract/connect.ts';
import { FLOW_REQUESTS } from './contract/flow.ts';
import { KEY_REQUESTS } from './contract/keys.ts';
import { REMOTE_REQUESTS } from './contract/remote.ts';
import { REPORT_REQUESTS } from './contract/report.ts';
import { RULE_REQUESTS } from './contract/rules.ts';

function request<Name extends RequestName>(name: Name): (payload?: Payload<Name>) => Promise<RequestResult<Name>> {
  return async (payload) => {
    const reply: IpcResult<RequestResult<Name>> = await ipcRenderer.invoke(name, payload);
    if ('failure' in reply) throw new Error(reply.failure);
    return reply.value;
  };
}

function requests<Name extends RequestName>(names: readonly Name[]): Pick<Bridge, Name> {
  return Object.fromEntries(names.map((name) => [name, request(name)])) as unknown as Pick<Bridge, Name>;
}

function notice<Name extends keyof Notices>(name: Name): (listener: (notice: Notices[Name]) => void) => () => void {
  return (listener) => {
    // The event itself stays here: it holds ipcRenderer.
    const forward = (_event: IpcRendererEvent, payload: Notices[Name]): void => listener(payload);
    ipcRenderer.on(name, forward);
    return () => void ipcRenderer.off(name, forward);
  };
}

const bridge: Bridge = {
  ...requests(AGENT_REQUESTS),
  ...requests(FLOW_REQUESTS),
  ...requests(CONNECT_REQUESTS),
  ...requests(RULE_REQUESTS),
  ...requests(KEY_REQUESTS),
  ...requests(REMOTE_REQUESTS),
  ...requests(REPORT_REQUESTS),
  getState: request('getState'),
  showPhone: request('showPhone'),
  answer: request('answer'),
  endCaution: request('endCaution'),
  halt: request('halt'),
  resume: request('resume'),
  takeOver: request('takeOver'),
  handBack: request('handBack'),
  nextFrame: request('nextFrame'),
  perform: request('perform'),
  saveScreenshot: request('saveScreenshot'),
  copyPictureAt: request('copyPictureAt'),
  copyText: request('copyText'),
  inspect: request('inspect'),
  chooseSource: request('chooseSource'),
  inspectSource: request('inspectSource'),
  nodeDetails: request('nodeDetails'),
  trySelector: request('trySelector'),
  findEntries: request('findEntries'),
  getEntries: request('getEntries'),
  getPictures: request('getPictures'),
  previewTrace: request('previewTrace'),
  exportTrace: request('exportTrace'),
  cancelExport: request('cancelExport'),
  changePolicy: request('changePolicy'),
  listApps: request('listApps'),
  listSecrets: request('listSecrets'),
  setSecret: request('setSecret'),
  deleteSecret: request('deleteSecret'),
  onState: notice('onState'),
  onEntry: notice('onEntry'),
  onPictures: notice('onPictures'),
  onExportProgress: notice('onExportProgress'),
  onFlows: notice('onFlows'),
  onAgent: notice('onAgent'),
  onTouch: notice('onTouch'),
  onScreenMoved: notice('onScreenMoved'),
  onTreeRead: notice('onTreeRead'),
  onMenuCommand: notice('onMenuCommand'),
};

contextBridge.exposeInMainWorld('tapwarden', bridge);
