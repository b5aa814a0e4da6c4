import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import type { ConnectRequests } from '../../../preload/contract/connect.ts';
import { homeFolder } from '../../config/home.ts';
import { bridgeCommand, clientConfig, MCP_CLIENTS } from '../../host/client-configs.ts';
import type { HttpEndpoint } from '../../mcp/http-endpoint.ts';
import type { OwnerApi } from '../../owner/owner-api.ts';
import { saveAs } from '../files.ts';
import { type Handlers, noPayload, onePhone, phoneName } from '../ipc.ts';

type Names = keyof ConnectRequests;

// The owner API holds each value to its setting's own schema, and words the refusal.
const text = z.string().max(500);
const address = z.union([
  z.strictObject({ udid: text }),
  z.strictObject({ wda: text, mjpeg: text.optional() }),
  z.strictObject({
    appium: text,
    mjpeg: text.optional(),
    capabilities: z.record(text, z.unknown()).optional(),
    credentials: text.optional(),
    count: z.number().optional(),
  }),
]);

export function connectHandlers(
  { phoneSetup, liveChecks }: OwnerApi,
  endpoint: HttpEndpoint,
  window: BrowserWindow,
): Handlers<Names> {
  const configs = MCP_CLIENTS.map((client) => clientConfig(client, bridgeCommand(homeFolder())));
  return {
    survey: { payload: noPayload, run: () => phoneSetup.survey() },
    addPhone: {
      payload: z.strictObject({ title: phoneName, address }),
      run: (phone) => phoneSetup.add(phone.title, phone.address),
    },
    forgetPhone: { payload: onePhone, run: ({ phone }) => phoneSetup.forget(phone) },
    startPhone: { payload: onePhone, run: ({ phone }) => phoneSetup.start(phone) },
    stopPhone: { payload: onePhone, run: ({ phone }) => phoneSetup.stop(phone) },
    changeSigning: {
      payload: z.strictObject({ key: z.enum(['team', 'bundle_id']), value: text.optional() }),
      run: ({ key, value }) => phoneSetup.changeSigning(key, value),
    },
    runLiveCheck: { payload: onePhone, run: ({ phone }) => liveChecks.run(phone) },
    stopLiveCheck: { payload: noPayload, run: () => liveChecks.stop() },
    getLiveCheck: { payload: noPayload, run: () => liveChecks.view() },
    saveLiveCheck: {
      payload: noPayload,
      run: () => saveAs(window, { stem: 'tapwarden-live-check', extension: 'md', content: () => liveChecks.report() }),
    },
    getClients: { payload: noPayload, run: () => ({ configs, connected: endpoint.clients() }) },
  };
}
