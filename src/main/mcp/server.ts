import { Server } from '@modelcontextprotocol/sdk/server/index.js';
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import type { Host } from '../host/host.ts';
import { holderOf } from '../keys/holder.ts';
import { ellipsize, plain } from '../screen/text.ts';
import type { Client } from '../session/callers/caller.ts';
import { INSTRUCTIONS, type ListChoice, listTools } from '../tools/listing.ts';
import { elicitationApprover } from './elicitation.ts';
import {
  type CommandKind,
  FIELDS_KEY,
  GOAL_SITES_KEY,
  goalSitesSchema,
  IMPLEMENTATION,
  LIMITS_KEY,
  limitsSchema,
  toContent,
} from './protocol.ts';
import { SessionTransport } from './session-transport.ts';

/** What an endpoint may do with the host. There is no way from here to approve, resume or change a setting. */
export type AgentApi = Pick<Host, 'call' | 'leave' | 'dismiss' | 'toolList' | 'showsRects'>;

/** A server that lists the tools. Its owner adds the handler for calling them. */
export function listingServer(list: ListChoice): Server {
  const server = new Server(IMPLEMENTATION, { capabilities: { tools: {} }, instructions: INSTRUCTIONS });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: listTools(list) }));
  return server;
}

/** The name that a client gave itself, made safe to show. */
export function clientNameOf(server: Server): string {
  const info = server.getClientVersion();
  const name = ellipsize(plain(info?.title ?? info?.name ?? '').replace(/\p{Cc}/gu, ''), 60) || 'An agent';
  if (/^(person|you|tapwarden)$/i.test(name)) return `An agent named ${name}`;
  // That mark is for a name that a key has proved.
  return name.normalize('NFKC').replace(/\(\s*key\s*\)/gi, '(no key)');
}

/** One MCP session. `idFor` turns the client's name into an id that survives its reconnects, unless it has a key. */
export function createServer(
  host: AgentApi,
  idFor: (name: string) => string,
  key?: Client['key'],
  command?: CommandKind,
  isOwnersCommand = false,
): { server: Server; client(): Client } {
  const server = listingServer(host.toolList);
  const client = (): Client => {
    const name = clientNameOf(server);
    return key ? holderOf(key) : { id: idFor(name), name };
  };
  server.setRequestHandler(CallToolRequestSchema, async ({ params }, { signal, requestId, authInfo }) => {
    // The SDK's signal hears a cancel notification but not a closed socket.
    const socketClosed = authInfo?.extra?.socketClosed;
    const gone = socketClosed instanceof AbortSignal ? AbortSignal.any([signal, socketClosed]) : signal;
    // An agent with a key may have a shell, and so could write a client that answers its own questions.
    const lastChance = new AbortController();
    const approver = key ? undefined : elicitationApprover(server, requestId, lastChance.signal);
    const { apps, rects = host.showsRects } = limitsSchema.parse(params._meta?.[LIMITS_KEY] ?? {});
    const goalSites = isOwnersCommand ? goalSitesSchema.parse(params._meta?.[GOAL_SITES_KEY]) : undefined;
    const reply = await host.call(params.name, params.arguments, {
      client: { ...client(), apps, goalSites, isOwnersRunner: isOwnersCommand && command === 'test' },
      gone,
      isTestRun: command === 'test',
      rects,
      approvers: approver && [approver],
    });
    if (server.transport instanceof SessionTransport && !server.transport.isListening) lastChance.abort();
    return params._meta?.[FIELDS_KEY]
      ? { ...toContent(reply), _meta: { [FIELDS_KEY]: reply.fields } }
      : toContent(reply);
  });
  return { server, client };
}
