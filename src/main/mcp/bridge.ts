import { randomUUID } from 'node:crypto';
import { CallToolRequestSchema, type CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { Refusal } from '../refusal.ts';
import { refusalReply } from '../tools/reply.ts';
import { Lock } from '../waiting.ts';
import { LONGEST_ELICITATION_MS } from './elicitation.ts';
import { type ClientIdentity, HostClient } from './host-client.ts';
import { clientNameOf, listingServer, toContent } from './server.ts';
import { runOnStdio } from './stdio-endpoint.ts';

/**
 * Stdio on one side and the running app on the other. It lists the tools by itself, since clients do not
 * retry a server that was down when they started, and finds the app afresh after each restart.
 */
export async function runBridge(home: string, listsSecondNames: boolean): Promise<void> {
  const server = listingServer(listsSecondNames);
  const id = randomUUID();
  const connecting = new Lock();
  let host: HostClient | undefined;

  const elicit: ClientIdentity['elicit'] = (params, signal) =>
    server.elicitInput(params, { signal, timeout: LONGEST_ELICITATION_MS });
  const reach = async (): Promise<HostClient | undefined> => {
    if (await host?.isAlive()) return host;
    await host?.close();
    const canAsk = server.getClientCapabilities()?.elicitation?.form;
    host = await HostClient.connect(home, { id, name: clientNameOf(server), elicit: canAsk ? elicit : undefined });
    return host;
  };

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    // The app is greeted first, so a call that fails after that may have run and is never sent again.
    const app = await connecting.hold(signal, reach);
    if (!app)
      return appClosed('The Tapwarden app is not running.', 'Ask your user to open Tapwarden, then call again.', false);
    return app.forward({ name: params.name, arguments: params.arguments }, signal).catch(async (error: unknown) => {
      if (await app.isAlive()) throw error;
      const hint = 'It may have happened, and was not repeated. Ask your user to open Tapwarden, then read the screen.';
      return appClosed('The Tapwarden app closed during the call.', hint, true);
    });
  });
  await runOnStdio(server);
  await host?.close();
}

function appClosed(message: string, hint: string, sent: boolean): CallToolResult {
  return toContent(refusalReply(new Refusal('not_drivable', message, hint, { sent, state: 'app_closed' })));
}
