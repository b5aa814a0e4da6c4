import type { BrowserWindow } from 'electron';
import { z } from 'zod';
import { homeFolder } from '../../config/home.ts';
import { bridgeCommand, clientConfig, MCP_CLIENTS } from '../../host/client-configs.ts';
import type { HttpEndpoint } from '../../mcp/http-endpoint.ts';
import type { Owner } from '../../owner/owner.ts';
import { saveAs } from '../files.ts';
import { onePhone, phoneName, request } from '../ipc.ts';

// The service holds each value to its setting's own schema, and words the refusal.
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

export function connectRequests({ phoneSetup, liveChecks }: Owner, endpoint: HttpEndpoint, window: BrowserWindow) {
  const configs = MCP_CLIENTS.map((client) => clientConfig(client, bridgeCommand(homeFolder())));
  return {
    survey: () => phoneSetup.survey(),
    addPhone: request(z.strictObject({ title: phoneName, address }), (phone) =>
      phoneSetup.add(phone.title, phone.address),
    ),
    forgetPhone: request(onePhone, ({ phone }) => phoneSetup.forget(phone)),
    startPhone: request(onePhone, ({ phone }) => phoneSetup.start(phone)),
    stopPhone: request(onePhone, ({ phone }) => phoneSetup.stop(phone)),
    changeSigning: request(
      z.strictObject({ key: z.enum(['team', 'bundle_id']), value: text.optional() }),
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
