import { setMaxListeners } from 'node:events';
import { Agent, type IncomingMessage, request } from 'node:http';
import { z } from 'zod';
import { CommandError, ConnectionError, ProtocolError } from '../driver/errors.ts';
import { Refusal } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';
import type { Wire } from './wire.ts';

/** A page source at its own limit, with room for JSON's escapes. */
const LARGEST_REPLY = 48 * 1024 * 1024;
const LONGEST_ERROR = 500;
export const STATUS_TIMEOUT_MS = 2000;

export interface WdaRequest {
  method: 'GET' | 'POST' | 'DELETE';
  path: string;
  body?: object;
  timeoutMs: number;
  /** A kept-alive socket can die unseen, which would leave it unclear whether an input was sent. */
  ownConnection?: boolean;
}

const envelope = z.object({ value: z.unknown() });
/** An error may quote a whole tree, and its words go on to the client and the log. */
const errorText = z.string().transform((text) => ellipsize(text, LONGEST_ERROR));
const failure = z.object({ error: errorText, message: errorText.default('') });
const status = z.object({
  os: z.object({ name: z.string(), version: z.string() }).partial().optional(),
  build: z.object({ productBundleIdentifier: z.string() }).partial().optional(),
});
export type WdaStatus = z.infer<typeof status>;

/** Moves one request and its reply. It never retries. */
export class WdaTransport {
  private readonly closing = new AbortController();
  private readonly agents = { shared: this.agent(true), own: this.agent(false) };

  constructor(private readonly wire: Wire) {
    setMaxListeners(0, this.closing.signal);
  }

  /** Answers even while commands hang, and evicts nobody's session. */
  async status(): Promise<WdaStatus> {
    return status.parse(
      await this.send({ method: 'GET', path: '/status', timeoutMs: STATUS_TIMEOUT_MS, ownConnection: true }),
    );
  }

  send({ method, path, body, timeoutMs, ownConnection }: WdaRequest): Promise<unknown> {
    // WDA refuses chunked bodies, so the length is always stated.
    const payload = Buffer.from(body ? JSON.stringify(body) : '');
    const headers = { 'Content-Type': 'application/json', 'Content-Length': payload.length };
    return new Promise((resolve, reject) => {
      let connected = false;
      const outgoing = request(this.wire.url.href.replace(/\/+$/, '') + path, {
        method,
        headers,
        agent: ownConnection ? this.agents.own : this.agents.shared,
      });
      const fail = (error: Error): void => {
        clearTimeout(timer);
        reject(error);
        outgoing.destroy();
      };
      const timer = setTimeout(() => fail(noAnswer('timeout', connected)), timeoutMs).unref();
      outgoing.on('socket', () => (connected = true));
      outgoing.on('error', (error: NodeJS.ErrnoException) => {
        fail(noAnswer(error.code === 'ECONNREFUSED' ? 'refused' : 'broken', connected));
      });
      outgoing.on('response', (reply) => {
        unwrap(reply).then((value) => {
          clearTimeout(timer);
          resolve(value);
        }, fail);
      });
      outgoing.end(payload);
    });
  }

  close(): void {
    this.closing.abort();
    for (const agent of Object.values(this.agents)) agent.destroy();
  }

  private agent(keepAlive: boolean): Agent {
    const createConnection = (_: unknown, done: (error: unknown, socket?: unknown) => void): void => {
      this.wire.dial(this.closing.signal).then((socket) => done(null, socket), done);
    };
    return Object.assign(new Agent({ keepAlive }), { createConnection });
  }
}

function noAnswer(reason: ConnectionError['reason'], connected: boolean): ConnectionError {
  return new ConnectionError(reason, connected, 'WebDriverAgent');
}

async function unwrap(reply: IncomingMessage): Promise<unknown> {
  const text = await bodyOf(reply);
  let value: unknown;
  try {
    ({ value } = envelope.parse(JSON.parse(text)));
  } catch {
    throw new ProtocolError(
      'not wda',
      `The reply (HTTP ${reply.statusCode}) is not WebDriverAgent's. Check the address.`,
    );
  }
  if (reply.statusCode === 200) return value;
  const { data } = failure.safeParse(value);
  throw new CommandError(data?.error ?? 'unknown error', data?.message ?? `HTTP ${reply.statusCode}`);
}

async function bodyOf(reply: IncomingMessage): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of reply as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LARGEST_REPLY) break;
      chunks.push(chunk);
    }
  } catch {
    throw noAnswer('broken', true);
  }
  if (size > LARGEST_REPLY) {
    throw new Refusal(
      'too_large',
      'The reply is past the page source limit of 32 MiB.',
      'Use a screenshot or OCR here.',
    );
  }
  return Buffer.concat(chunks).toString();
}
