import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

export interface Agent {
  name: string;
  /** Answers with the result's text, which for a refusal is JSON. */
  call(tool: string, args?: Record<string, unknown>): Promise<string>;
  /** The same, but a refusal throws. */
  must(tool: string, args?: Record<string, unknown>): Promise<string>;
  leave(): Promise<void>;
  /** Leaves, and connects again under the same name. */
  reconnect(): Promise<void>;
}

export const SEND = { selector: { kind: 'Button', label: 'Send' } };

/** The SDK's own client, over HTTP, finding the endpoint as any client would. */
async function connect(home: string, name: string): Promise<{ client: Client; leave(): Promise<void> }> {
  const { url, token } = JSON.parse(readFileSync(join(home, 'endpoint.json'), 'utf8'));
  const transport = new StreamableHTTPClientTransport(new URL(url), {
    requestInit: { headers: { authorization: `Bearer ${token}` } },
  });
  const client = new Client({ name, version: '1.0.0' });
  await client.connect(transport);
  return { client, leave: () => transport.terminateSession().then(() => client.close()) };
}

export async function connectAgent(home: string, name: string): Promise<Agent> {
  let connection = await connect(home, name);

  async function answerTo(tool: string, args = {}): Promise<{ text: string; refused: boolean }> {
    const { content, isError } = await connection.client.callTool({ name: tool, arguments: args });
    return {
      text: (content as { text?: string }[]).map(({ text }) => text ?? '').join('\n'),
      refused: Boolean(isError),
    };
  }
  return {
    name,
    call: async (tool, args) => (await answerTo(tool, args)).text,
    must: async (tool, args) => {
      const { text, refused } = await answerTo(tool, args);
      if (refused) throw new Error(`${tool} was refused: ${text}`);
      return text;
    },
    leave: () => connection.leave(),
    reconnect: async () => {
      await connection.leave();
      connection = await connect(home, name);
    },
  };
}

/** Leaves a draft in the thread with Dana, one tap from being sent. */
export async function draftMessage(agent: Agent, text: string): Promise<void> {
  await agent.must('phone_launch_app', { app: 'Messages', fresh: true });
  await agent.must('phone_tap_element', { selector: { kind: 'Cell', label: 'Dana' } });
  await agent.must('phone_type', { selector: { identifier: 'composer' }, text, clear: true });
}
