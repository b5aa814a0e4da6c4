import { Agent, type IncomingMessage, request } from 'node:http';
import { z } from 'zod';
import { Refusal } from '../refusal.ts';

/** A page source at its own limit, with room for JSON's escapes. */
const LARGEST_REPLY = 48 * 1024 * 1024;

/** WDA answered, and said no. */
export class WdaError extends Error {
  constructor(
    readonly error: string,
    message: string,
  ) {
    super(message);
  }
}

/** WDA did not answer. Unless `connected` is false, it may have run the command. */
export class LinkError extends Error {
  constructor(
    readonly reason: 'refused' | 'timeout' | 'broken',
    readonly connected: boolean,
  ) {
    super(`No answer from WebDriverAgent (${reason})`);
  }
}

export interface WdaRequest {
  method: 'GET' | 'POST' | 'DELETE';
  path: string;
  body?: object;
  timeoutMs: number;
  /** A kept-alive socket can die unseen, which would leave it unclear whether an input was sent. */
  ownConnection?: boolean;
}

const envelope = z.object({ value: z.unknown() });
const failure = z.object({ error: z.string(), message: z.string().default('') });

/** Moves one request and its reply. It never retries. */
export class WdaTransport {
  private readonly agent = new Agent({ keepAlive: true });

  constructor(readonly url: string) {}

  send({ method, path, body, timeoutMs, ownConnection }: WdaRequest): Promise<unknown> {
    // WDA refuses chunked bodies, so the length is always stated.
    const payload = Buffer.from(body ? JSON.stringify(body) : '');
    const headers = { 'Content-Type': 'application/json', 'Content-Length': payload.length };
    return new Promise((resolve, reject) => {
      let connected = false;
      const outgoing = request(this.url.replace(/\/+$/, '') + path, {
        method,
        headers,
        agent: ownConnection ? false : this.agent,
      });
      const fail = (error: Error): void => {
        clearTimeout(timer);
        reject(error);
        outgoing.destroy();
      };
      const timer = setTimeout(() => fail(new LinkError('timeout', connected)), timeoutMs).unref();
      outgoing.on('socket', (socket) => {
        connected = !socket.connecting;
        if (!connected) socket.once('connect', () => (connected = true));
      });
      outgoing.on('error', (error: NodeJS.ErrnoException) => {
        fail(new LinkError(error.code === 'ECONNREFUSED' ? 'refused' : 'broken', connected));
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
    this.agent.destroy();
  }
}

async function unwrap(reply: IncomingMessage): Promise<unknown> {
  const text = await bodyOf(reply);
  let value: unknown;
  try {
    ({ value } = envelope.parse(JSON.parse(text)));
  } catch {
    throw new WdaError('not wda', `The reply (HTTP ${reply.statusCode}) is not WebDriverAgent's. Check the address.`);
  }
  if (reply.statusCode === 200) return value;
  const { data } = failure.safeParse(value);
  throw new WdaError(data?.error ?? 'unknown error', data?.message ?? `HTTP ${reply.statusCode}`);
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
    throw new LinkError('broken', true);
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
