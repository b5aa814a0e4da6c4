import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  type CallToolRequest,
  type CallToolResult,
  type ElicitRequest,
  ElicitRequestSchema,
  type ElicitResult,
  ErrorCode,
  McpError,
} from '@modelcontextprotocol/sdk/types.js';
import { Refusal } from '../refusal.ts';
import { refusalReply } from '../tools/refusal-reply.ts';
import type { ReplyFields, ToolReply } from '../tools/reply.ts';
import { tooLarge } from '../tools/request-limit.ts';
import { sleep, until } from '../waiting.ts';
import { COMMAND_TOKEN_HEADER, readCommandToken } from './command-token.ts';
import { type EndpointAddress, readEndpointFile } from './endpoint-file.ts';
import {
  CLIENT_ID_HEADER,
  COMMAND_HEADER,
  type CommandKind,
  FIELDS_KEY,
  GOAL_SITES_KEY,
  IMPLEMENTATION,
  LIMITS_KEY,
  type Limits,
  toContent,
} from './protocol.ts';

/** Longer than any call of the host's, and shorter than the minute after which MCP clients give up. */
const CALL_TIMEOUT_MS = 50_000;
const GREETING_TIMEOUT_MS = 3000;
/** A host answers a ping at once, whatever its phones do. One that takes this long is frozen. */
const PING_TIMEOUT_MS = 7000;
const PING_EVERY_MS = 1000;

export const KEY_REFUSED = {
  message: 'Tapwarden refused the key.',
  hint: 'It may be revoked. The owner can make another with `tapwarden key add`.',
};

export type HostState = 'answering' | 'frozen' | 'gone';

export function notAnswering(sent: boolean): Refusal {
  const hint = sent
    ? 'The call may have happened, and was not repeated. Tell your user, and read the screen once it answers.'
    : 'Try again. If this goes on, ask your user to quit Tapwarden and open it again.';
  return new Refusal('not_drivable', 'Tapwarden runs but does not answer.', hint, { sent, state: 'app_not_answering' });
}

export interface ClientIdentity {
  id: string;
  name: string;
  command?: CommandKind;
  limits?: Limits;
  /** Read at each call. The host takes them only with `commandToken`. */
  goalSites?: string[];
  commandToken?: string;
  elicit?(request: ElicitRequest['params'], signal: AbortSignal): Promise<ElicitResult>;
}

/** An ordinary MCP client of the host that runs for a state folder. */
export class HostClient {
  private constructor(
    private readonly client: Client,
    private readonly transport: StreamableHTTPClientTransport,
    private readonly meta: Record<string, unknown>,
  ) {}

  /** Nothing when no host answers there. It throws if that host refuses `key`, the token of an agent's key. */
  static async connect(home: string, identity: ClientIdentity, key?: string): Promise<HostClient | undefined> {
    const commandToken = identity.command && !key ? readCommandToken(home) : undefined;
    const reached = await HostClient.connectTo(readEndpointFile(home, key), { ...identity, commandToken });
    if (!(reached instanceof Refusal)) return reached;
    if (key) throw new Error(`${reached.message} ${reached.hint}`);
    return undefined;
  }

  /** A refusal when the host answers, and turns this client away. */
  static async connectTo(
    endpoint: EndpointAddress | undefined,
    { id, name, command, limits, goalSites, commandToken, elicit }: ClientIdentity,
  ): Promise<HostClient | Refusal | undefined> {
    if (!endpoint) return undefined;
    const client = new Client(
      { name, version: IMPLEMENTATION.version },
      { capabilities: elicit ? { elicitation: { form: {} } } : {} },
    );
    if (elicit) client.setRequestHandler(ElicitRequestSchema, ({ params }, { signal }) => elicit(params, signal));
    const headers = {
      Authorization: `Bearer ${endpoint.token}`,
      [CLIENT_ID_HEADER]: id,
      ...(command && { [COMMAND_HEADER]: command }),
      ...(commandToken && { [COMMAND_TOKEN_HEADER]: commandToken }),
    };
    const transport = new StreamableHTTPClientTransport(new URL(endpoint.url), { requestInit: { headers } });
    try {
      await client.connect(transport, { timeout: GREETING_TIMEOUT_MS });
    } catch (error) {
      await client.close();
      return error instanceof StreamableHTTPError ? turnedAway(error.code) : undefined;
    }
    const connected = new HostClient(client, transport, { [LIMITS_KEY]: limits, [GOAL_SITES_KEY]: goalSites });
    // A call whose stream broke would otherwise wait out its timeout.
    client.onerror = (): void => void connected.closeIfDead();
    return connected;
  }

  private checking: Promise<HostState> | undefined;

  state(): Promise<HostState> {
    this.checking ??= this.client
      .ping({ timeout: PING_TIMEOUT_MS })
      .then(
        (): HostState => 'answering',
        (error: unknown): HostState => (isTimeout(error) ? 'frozen' : 'gone'),
      )
      .finally(() => {
        this.checking = undefined;
      });
    return this.checking;
  }

  /** A call to a host that freezes is cancelled, so that it does not act when it wakes. */
  async forward(params: CallToolRequest['params'], cancelled?: AbortSignal): Promise<CallToolResult> {
    const [frozen, over] = [new AbortController(), new AbortController()];
    this.untilFrozen(over.signal).then(
      () => frozen.abort(),
      () => undefined,
    );
    const signal = AbortSignal.any([frozen.signal, ...(cancelled ? [cancelled] : [])]);
    try {
      return (await this.client.callTool(params, undefined, { signal, timeout: CALL_TIMEOUT_MS })) as CallToolResult;
    } catch (error) {
      if (error instanceof StreamableHTTPError && error.code === 413) return toContent(refusalReply(tooLarge()));
      if (frozen.signal.aborted || (isTimeout(error) && !signal.aborted))
        return toContent(refusalReply(notAnswering(true)));
      throw error;
    } finally {
      over.abort();
    }
  }

  async call(name: string, args: Record<string, unknown>, cancelled?: AbortSignal): Promise<ToolReply> {
    const meta = { [FIELDS_KEY]: true, ...this.meta };
    const { content, isError, _meta } = await this.forward({ name, arguments: args, _meta: meta }, cancelled);
    const text = content.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n');
    // A refusal's text is its fields, as JSON.
    if (isError) return { isError, text, fields: JSON.parse(text) };
    const [image] = content.flatMap((part) => (part.type === 'image' ? [Buffer.from(part.data, 'base64')] : []));
    return { isError: false, text, image, fields: { ...(_meta?.[FIELDS_KEY] as ReplyFields | undefined) } };
  }

  /** Ends the session too: the host keeps only so many, and would drop an idle agent's to make room. */
  async close(): Promise<void> {
    this.client.onerror = undefined;
    await until(this.transport.terminateSession(), AbortSignal.timeout(GREETING_TIMEOUT_MS)).catch(() => undefined);
    await this.client.close();
  }

  private async untilFrozen(signal: AbortSignal): Promise<void> {
    do await sleep(PING_EVERY_MS, signal);
    while ((await until(this.state(), signal)) !== 'frozen');
  }

  private async closeIfDead(): Promise<void> {
    if ((await this.state()) === 'gone') await this.close();
  }
}

function turnedAway(status: number | undefined): Refusal | undefined {
  const refusal = (message: string, hint: string): Refusal =>
    new Refusal('not_drivable', message, hint, { state: 'refused' });
  if (status === 401) return refusal(KEY_REFUSED.message, KEY_REFUSED.hint);
  if (status === 403)
    return refusal('Tapwarden refused this host name.', 'The owner can list it in mcp.allowed_hosts.');
  return undefined;
}

function isTimeout(error: unknown): boolean {
  return error instanceof McpError && error.code === ErrorCode.RequestTimeout;
}
