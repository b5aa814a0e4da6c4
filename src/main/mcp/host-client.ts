import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport, StreamableHTTPError } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import {
  type CallToolRequest,
  type CallToolResult,
  type ElicitRequest,
  ElicitRequestSchema,
  type ElicitResult,
} from '@modelcontextprotocol/sdk/types.js';
import { tooLarge } from '../tools/dispatch.ts';
import type { ReplyFields, ToolReply } from '../tools/reply.ts';
import { refusalReply } from '../tools/reply.ts';
import { until } from '../waiting.ts';
import { readEndpointFile } from './endpoint-file.ts';
import { CLIENT_ID_HEADER } from './http-endpoint.ts';
import { FIELDS_KEY, IMPLEMENTATION, toContent } from './server.ts';

/** Longer than any call of the host's, and shorter than the minute after which MCP clients give up. */
const CALL_TIMEOUT_MS = 50_000;
const GREETING_TIMEOUT_MS = 3000;

export interface ClientIdentity {
  id: string;
  name: string;
  elicit?(request: ElicitRequest['params'], signal: AbortSignal): Promise<ElicitResult>;
}

/** An ordinary MCP client of the host that runs for a state folder. */
export class HostClient {
  private constructor(
    private readonly client: Client,
    private readonly transport: StreamableHTTPClientTransport,
  ) {}

  /** Nothing when no host answers there. */
  static async connect(home: string, { id, name, elicit }: ClientIdentity): Promise<HostClient | undefined> {
    const endpoint = readEndpointFile(home);
    if (!endpoint) return undefined;
    const client = new Client(
      { name, version: IMPLEMENTATION.version },
      { capabilities: elicit ? { elicitation: { form: {} } } : {} },
    );
    if (elicit) client.setRequestHandler(ElicitRequestSchema, ({ params }, { signal }) => elicit(params, signal));
    const headers = { Authorization: `Bearer ${endpoint.token}`, [CLIENT_ID_HEADER]: id };
    const transport = new StreamableHTTPClientTransport(new URL(endpoint.url), { requestInit: { headers } });
    try {
      await client.connect(transport, { timeout: GREETING_TIMEOUT_MS });
    } catch {
      await client.close();
      return undefined;
    }
    const connected = new HostClient(client, transport);
    // A call whose stream broke would otherwise wait out its timeout.
    client.onerror = (): void => void connected.closeIfDead();
    return connected;
  }

  private checking: Promise<boolean> | undefined;

  isAlive(): Promise<boolean> {
    this.checking ??= this.client
      .ping({ timeout: CALL_TIMEOUT_MS })
      .then(
        () => true,
        () => false,
      )
      .finally(() => {
        this.checking = undefined;
      });
    return this.checking;
  }

  async forward(params: CallToolRequest['params'], signal?: AbortSignal): Promise<CallToolResult> {
    try {
      return (await this.client.callTool(params, undefined, { signal, timeout: CALL_TIMEOUT_MS })) as CallToolResult;
    } catch (error) {
      if (error instanceof StreamableHTTPError && error.code === 413) return toContent(refusalReply(tooLarge()));
      throw error;
    }
  }

  async call(name: string, args: Record<string, unknown>): Promise<ToolReply> {
    const { content, isError, _meta } = await this.forward({ name, arguments: args, _meta: { [FIELDS_KEY]: true } });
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

  private async closeIfDead(): Promise<void> {
    if (!(await this.isAlive())) await this.close();
  }
}
