import { z } from 'zod';
import { homeFolder } from '../../config/home.ts';
import { bridgeCommand, clientConfig, MCP_CLIENTS } from '../../host/client-configs.ts';
import type { OwnerDesk } from '../../host/owner-desk.ts';
import type { HttpEndpoint } from '../../mcp/http-endpoint.ts';
import { type Handlers, noPayload, onePhone, phoneName } from '../ipc.ts';

type Names = 'survey' | 'addPhone' | 'forgetPhone' | 'startPhone' | 'stopPhone' | 'changeSigning' | 'getClients';

// The desk holds each value to its setting's own schema, and words the refusal.
const text = z.string().max(500);
const address = z.union([z.strictObject({ udid: text }), z.strictObject({ wda: text, mjpeg: text.optional() })]);

export function connectHandlers({ setUp }: OwnerDesk, endpoint: HttpEndpoint): Handlers<Names> {
  const configs = MCP_CLIENTS.map((client) => clientConfig(client, bridgeCommand(homeFolder())));
  return {
    survey: { payload: noPayload, run: () => setUp.survey() },
    addPhone: {
      payload: z.strictObject({ title: phoneName, address }),
      run: (phone) => setUp.add(phone.title, phone.address),
    },
    forgetPhone: { payload: onePhone, run: ({ phone }) => setUp.forget(phone) },
    startPhone: { payload: onePhone, run: ({ phone }) => setUp.start(phone) },
    stopPhone: { payload: onePhone, run: ({ phone }) => setUp.stop(phone) },
    changeSigning: {
      payload: z.strictObject({ key: z.enum(['team', 'bundle_id']), value: text.optional() }),
      run: ({ key, value }) => setUp.changeSigning(key, value),
    },
    getClients: { payload: noPayload, run: () => ({ configs, connected: endpoint.clients() }) },
  };
}
