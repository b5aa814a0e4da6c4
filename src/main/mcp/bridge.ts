import { randomUUID } from 'node:crypto';
import { type CallToolRequest, CallToolRequestSchema, type CallToolResult } from '@modelcontextprotocol/sdk/types.js';
import { homeFolder } from '../config/home.ts';
import { loadSettings, sourceCheckoutRoot } from '../config/load-settings.ts';
import { messageOf, Refusal } from '../refusal.ts';
import type { ListChoice } from '../tools/listing.ts';
import { refusalReply } from '../tools/refusal-reply.ts';
import { Age, until } from '../waiting.ts';
import { openDialog } from './dialog.ts';
import type { EndpointAddress } from './endpoint-file.ts';
import { type ClientIdentity, HostClient, notAnswering } from './host-client.ts';
import { FIELDS_KEY, LIMITS_KEY, toContent } from './protocol.ts';
import { clientNameOf, listingServer } from './server.ts';
import { runOnStdio } from './stdio-endpoint.ts';

export interface BridgeOptions {
  findEndpoint(): EndpointAddress | undefined;
  /** Tells a frozen app from a closed one. */
  isAppRunning?(): boolean;
  /** For so many seconds it continues unfinished work by itself, which saves the model a turn each time. */
  waitS?: number;
}

/**
 * Stdio on one side and the running app on the other. It lists the tools by itself, since clients do not
 * retry a server that was down when they started, and finds the app afresh after each restart.
 */
export async function runBridge({ findEndpoint, isAppRunning, waitS = 0 }: BridgeOptions): Promise<void> {
  const list = toolList();
  const server = listingServer(list);
  const id = randomUUID();
  let host: HostClient | undefined;
  let reaching: Promise<HostClient | Refusal> | undefined;

  const elicit: ClientIdentity['elicit'] = (params, signal) => openDialog(server, params, { signal });
  const reach = async (): Promise<HostClient | Refusal> => {
    const state = await host?.state();
    if (host && state !== 'gone') return state === 'answering' ? host : notAnswering(false);
    await host?.close();
    const canAsk = server.getClientCapabilities()?.elicitation?.form;
    const endpoint = findEndpoint();
    const reached = await HostClient.connectTo(endpoint, {
      id,
      name: clientNameOf(server),
      elicit: canAsk ? elicit : undefined,
    });
    host = reached instanceof Refusal ? undefined : reached;
    if (reached) return reached;
    if (isAppRunning?.()) return notAnswering(false);
    if (endpoint)
      return appClosed('The Tapwarden app is not running.', 'Ask your user to open Tapwarden, then call again.', false);
    const hint =
      'Ask your user to install and open Tapwarden, then call again. If it is open, this client was given the wrong state folder.';
    return appClosed('The Tapwarden app has not run here yet.', hint, false);
  };

  const meta = { [FIELDS_KEY]: waitS > 0, [LIMITS_KEY]: list.tools === 'compact' ? { rects: false } : undefined };
  const forward = async (
    app: HostClient,
    { name, arguments: args }: CallToolRequest['params'],
    signal: AbortSignal,
  ): Promise<CallToolResult> => {
    const age = new Age();
    for (let given = args; ; ) {
      const { _meta, ...result } = await app.forward({ name, arguments: given, _meta: meta }, signal);
      const run: unknown = Object(_meta?.[FIELDS_KEY]).run;
      if (result.isError || !run || age.ms >= waitS * 1000) return result;
      given = { ...args, run };
    }
  };

  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal }) => {
    // Calls that come together share one attempt, or each would wait out a frozen host in turn.
    reaching ??= reach().finally(() => {
      reaching = undefined;
    });
    // The app is greeted first, so a call that fails after that may have run and is never sent again.
    const app = await until(reaching, signal);
    if (app instanceof Refusal) return toContent(refusalReply(app));
    return forward(app, params, signal).catch(async (error: unknown) => {
      if ((await app.state()) !== 'gone') throw error;
      const hint = 'It may have happened, and was not repeated. Ask your user to open Tapwarden, then read the screen.';
      return toContent(refusalReply(appClosed('The Tapwarden app closed during the call.', hint, true)));
    });
  });
  await runOnStdio(server);
  await host?.close();
}

/** Broken settings stop the app, which says why. The bridge still has to start. */
function toolList(): ListChoice {
  try {
    return loadSettings({ home: homeFolder(), env: process.env, checkoutRoot: sourceCheckoutRoot() }).values.mcp;
  } catch (error) {
    console.error(`tapwarden: ${messageOf(error)}`);
    return { tools: 'full' };
  }
}

function appClosed(message: string, hint: string, sent: boolean): Refusal {
  return new Refusal('not_drivable', message, hint, { sent, state: 'app_closed' });
}
