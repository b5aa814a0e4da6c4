import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer as createHttpServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { isDeepStrictEqual } from 'node:util';
import type { AgentKey } from '../../preload/contract/keys.ts';
import type { Host } from '../host/host.ts';
import { isSameToken } from '../random-token.ts';
import { messageOf } from '../refusal.ts';
import type { Client } from '../session/callers/caller.ts';
import { LARGEST_REQUEST } from '../tools/request-limit.ts';
import { monotonicNow } from '../waiting.ts';
import { COMMAND_TOKEN_HEADER, renewCommandToken } from './command-token.ts';
import { readEndpointFile, writeEndpointFile } from './endpoint-file.ts';
import { watchHaltRequests } from './halt-requests.ts';
import { admit, ENDPOINT_PATH, type Rejection } from './http-guard.ts';
import { CLIENT_ID_HEADER, COMMAND_HEADER, type CommandKind, commandSchema } from './protocol.ts';
import { type AgentApi, createServer } from './server.ts';
import { SessionTransport } from './session-transport.ts';

/** Many clients never end their sessions, so past this many one of them goes. */
const MOST_SESSIONS = 64;
/** A client that keeps no stream open counts as connected for this long after a request. */
const RECENT_MS = 60_000;

export interface HttpEndpoint {
  url: string;
  /** The names of the clients that are connected now. */
  clients(): string[];
  close(): Promise<void>;
}

interface McpSession {
  transport: SessionTransport;
  client(): Client;
  key?: AgentKey;
  command?: CommandKind;
  openRequests: number;
  presentUntil: number;
  /** It has gone on from its greeting, and has not dropped its stream since. */
  isInUse?: boolean;
}

export async function serveHttp(
  host: AgentApi & Pick<Host, 'home' | 'port' | 'followPort' | 'allowedHosts' | 'findKey'>,
): Promise<HttpEndpoint> {
  const token = readEndpointFile(host.home)?.token ?? randomBytes(32).toString('base64url');
  const sessions = new Sessions(host, renewCommandToken(host.home));
  const handle = async (request: IncomingMessage, response: ServerResponse): Promise<void> => {
    const admitted = admit(request, { token, findKey: host.findKey, allowedHosts: host.allowedHosts });
    return 'status' in admitted ? reject(response, admitted) : sessions.handle(request, response, admitted.key);
  };
  const servers: Server[] = [];
  let url = '';
  /** The server on an earlier port takes no more connections, and finishes the calls that it has. */
  const listenOn = async (port: number): Promise<void> => {
    if (port === portOf(servers.at(-1))) return;
    const http = createHttpServer((request, response) => {
      handle(request, response).catch((error: unknown) => reject(response, { status: 500, message: messageOf(error) }));
    });
    await listen(http, port);
    servers.at(-1)?.close();
    servers.push(http);
    url = `http://127.0.0.1:${portOf(http)}${ENDPOINT_PATH}`;
    writeEndpointFile(host.home, { url, token });
  };

  const stopWatching = await watchHaltRequests(host.home, host);
  await listenOn(host.port).catch((error: unknown) => {
    stopWatching();
    throw error;
  });
  const stopFollowing = host.followPort(listenOn);

  return {
    get url() {
      return url;
    },
    clients: () => sessions.clients(),
    close: async () => {
      stopWatching();
      stopFollowing();
      await sessions.closeAll();
      for (const http of servers) http.closeAllConnections();
      await new Promise((resolve) => servers.at(-1)?.close(resolve));
    },
  };
}

async function listen(http: Server, port: number): Promise<void> {
  try {
    await once(http.listen(port, '127.0.0.1'), 'listening');
  } catch (error) {
    const cause =
      (error as NodeJS.ErrnoException).code === 'EADDRINUSE'
        ? 'is in use by another program'
        : `cannot be opened (${messageOf(error)})`;
    throw new Error(`Port ${port} ${cause}. Choose another with mcp.port or --port, or 0 for any free one.`);
  }
}

function portOf(http: Server | undefined): number | undefined {
  return (http?.address() as AddressInfo | null)?.port;
}

class Sessions {
  private readonly open = new Map<string, McpSession>();

  constructor(
    private readonly host: AgentApi,
    private readonly commandToken: string,
  ) {}

  async handle(request: IncomingMessage, response: ServerResponse, key: AgentKey | undefined): Promise<void> {
    const id = request.headers['mcp-session-id'];
    const session = typeof id === 'string' ? this.touch(id) : await this.start(request, key);
    // A session acts as the key that opened it, so no other credential may use it.
    if (!session || !isDeepStrictEqual(session.key, key))
      return reject(response, { status: 404, message: 'That session has ended. Initialize a new one.' });

    const closed = new AbortController();
    session.openRequests++;
    session.isInUse = id !== undefined;
    session.presentUntil = monotonicNow() + RECENT_MS;
    response.on('close', () => {
      session.openRequests--;
      if (!response.writableFinished) closed.abort();
      // A client that quits often only drops its listening stream.
      if (request.method !== 'GET' || response.statusCode !== 200) return;
      session.presentUntil = 0;
      session.isInUse = false;
      this.host.leave(session.client().id);
    });
    const auth = { token: '', clientId: '', scopes: [], extra: { socketClosed: closed.signal } };
    await session.transport.handleRequest(Object.assign(request, { auth }), response);
  }

  clients(): string[] {
    const present = [...this.open.values()].filter(
      (each) => each.openRequests > 0 || each.presentUntil > monotonicNow(),
    );
    return [...new Map(present.map(({ client }) => [client().id, client().name])).values()].sort();
  }

  async closeAll(): Promise<void> {
    await Promise.all([...this.open.values()].map(({ transport }) => transport.close()));
  }

  /** Two runs with one key are one client, so the first to end must not stop the other. */
  private end(session: McpSession): void {
    const client = session.client();
    const isShared = [...this.open.values()].some(
      (other) => other !== session && other.openRequests > 0 && other.client().id === client.id,
    );
    if (session.command && !isShared) this.host.dismiss(client.id);
    else this.host.leave(client.id);
  }

  /**
   * Never one with a stream or a call open. First one that was never used or has dropped its stream, then one of the client
   * that has the most, and of those the longest unused.
   */
  private likeliestAbandoned(): McpSession | undefined {
    const idle = [...this.open.values()].filter(({ openRequests }) => openRequests === 0);
    const twinsOf = ({ client }: McpSession): number =>
      idle.filter((other) => other.client().id === client().id).length;
    return idle.find(({ isInUse }) => !isInUse) ?? idle.toSorted((a, b) => twinsOf(b) - twinsOf(a))[0];
  }

  private touch(id: string): McpSession | undefined {
    const session = this.open.get(id);
    if (session && this.open.delete(id)) this.open.set(id, session);
    return session;
  }

  private async start({ headers }: IncomingMessage, key: AgentKey | undefined): Promise<McpSession> {
    const ownId = headers[CLIENT_ID_HEADER];
    const command = commandSchema.safeParse(headers[COMMAND_HEADER]).data;
    const isOwners = !key && isSameToken(`${headers[COMMAND_TOKEN_HEADER]}`, this.commandToken);
    const idFor = (name: string): string => (ownId ? `${ownId}` : `http:${name}`);
    const { server, client } = createServer(this.host, idFor, key, command, isOwners);
    const transport: SessionTransport = new SessionTransport({
      sessionIdGenerator: randomUUID,
      maxRequestBodySize: LARGEST_REQUEST,
      onsessioninitialized: (id) => {
        this.open.set(id, session);
        if (this.open.size > MOST_SESSIONS) void this.likeliestAbandoned()?.transport.close();
      },
      onsessionclosed: () => this.end(session),
    });
    const session: McpSession = { transport, client, key, command, openRequests: 0, presentUntil: 0 };
    server.onclose = (): void => void this.open.delete(transport.sessionId ?? '');
    await server.connect(transport);
    return session;
  }
}

function reject(response: ServerResponse, { status, message }: Rejection): void {
  if (!response.headersSent) response.writeHead(status, { 'Content-Type': 'application/json' });
  response.end(JSON.stringify({ jsonrpc: '2.0', id: null, error: { code: -32000, message } }));
}
