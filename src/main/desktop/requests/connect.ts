import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { phoneAddress, settingText } from '../../../preload/contract/payloads.ts';
import { homeFolder } from '../../config/home.ts';
import { bridgeCommand, clientConfig, MCP_CLIENTS } from '../../host/client-configs.ts';
import type { HttpEndpoint } from '../../mcp/http-endpoint.ts';
import type { Owner } from '../../owner/owner.ts';
import { saveAs } from '../files.ts';
import { onePhone, phoneName, request } from '../ipc.ts';

export function connectRequests({ phoneSetup, liveChecks }: Owner, endpoint: HttpEndpoint, window: BrowserWindow) {
  const configs = MCP_CLIENTS.map((client) => clientConfig(client, bridgeCommand(homeFolder())));
  return {
    survey: () => phoneSetup.survey(),
    addPhone: request(z.strictObject({ title: phoneName, address: phoneAddress }), ({ title, address }) =>
      phoneSetup.add(title, address),
    ),
    forgetPhone: request(onePhone, ({ phone }) => phoneSetup.forget(phone)),
    startPhone: request(onePhone, ({ phone }) => phoneSetup.start(phone)),
    stopPhone: request(onePhone, ({ phone }) => phoneSetup.stop(phone)),
    changeSigning: request(
      z.strictObject({ key: z.enum(['team', 'bundle_id']), value: settingText.optional() }),
      ({ key, value }) => phoneSetup.changeSigning(key, value),
    ),
    runLiveCheck: request(onePhone, ({ phone }) => liveChecks.run(phone)),
    stopLiveCheck: () => liveChecks.stop(),
    getLiveCheck: () => liveChecks.view(),
    saveLiveCheck: () =>
      saveAs(window, { stem: 'tapwarden-live-check', extension: 'md', content: () => liveChecks.report() }),
    getClients: () => ({ configs, connected: endpoint.clients() }),
  };
}
