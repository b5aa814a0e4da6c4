import { setMaxListeners } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { z } from 'zod';
import { CommandError, ConnectionError, isBroken, ProtocolError } from '../driver/errors.ts';
import { Refusal } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';
import type { Command } from './link.ts';
import type { Wire } from './wire.ts';

/** A page source at its own limit, with room for JSON's escapes. */
const LARGEST_REPLY = 48 * 1024 * 1024;
const LONGEST_ERROR = 500;

export interface Request extends Command {
  /** Without one, it waits until `signal` aborts or the transport closes. */
  timeoutMs?: number;
  /** Cuts the connection. The server may still run the command. */
  signal?: AbortSignal;
  /** A kept-alive socket can die unseen, which would leave it unclear whether an input was sent. */
  ownConnection?: boolean;
  headers?: Record<string, string>;
  /** Hides what the server must not be able to repeat in an error, such as a password. */
  conceal?(text: string): string;
}

const envelope = z.object({ value: z.unknown() });
const failure = z.object({ error: z.string(), message: z.string().default('') });

/** Moves one WebDriver request and its reply. It follows no redirect. */
export class Transport {
  private readonly closing = new AbortController();
  private readonly protocol: typeof http | typeof https;
  private readonly agents: Record<'shared' | 'own', http.Agent>;

  constructor(
    private readonly wire: Wire,
    /** The server's name, for errors. */
    private readonly peer: string,
  ) {
    setMaxListeners(0, this.closing.signal);
    this.protocol = wire.url.protocol === 'https:' ? https : http;
    this.agents = { shared: this.agent(true), own: this.agent(false) };
  }

  /** It never retries. */
  send({ method, path, body, timeoutMs, signal, ownConnection, headers, conceal }: Request): Promise<unknown> {
    const payload = Buffer.from(body ? JSON.stringify(body) : '');
    return new Promise((resolve, reject) => {
      let connected = false;
      const outgoing = this.protocol.request(this.wire.url.href.replace(/\/+$/, '') + path, {
        method,
        // WDA refuses a chunked body, and Selenium Grid one with no charset.
        headers: { 'Content-Type': 'application/json; charset=utf-8', 'Content-Length': payload.length, ...headers },
        agent: ownConnection ? this.agents.own : this.agents.shared,
        signal,
      });
      const fail = (error: Error): void => {
        clearTimeout(timer);
        reject(error);
        outgoing.destroy();
      };
      const giveUp = (): void => fail(new ConnectionError('timeout', connected, this.peer));
      const timer = timeoutMs === undefined ? undefined : setTimeout(giveUp, timeoutMs).unref();
      outgoing.on('socket', () => (connected = true));
      outgoing.on('error', (error: NodeJS.ErrnoException) => {
        fail(new ConnectionError(error.code === 'ECONNREFUSED' ? 'refused' : 'broken', connected, this.peer, error));
      });
      outgoing.on('response', (reply) => {
        unwrap(reply, this.peer, conceal).then((value) => {
          clearTimeout(timer);
          resolve(value);
        }, fail);
      });
      outgoing.end(payload);
    });
  }

  /** For a request that changes nothing. It is sent once more if its connection breaks, as a kept one may have. */
  read(request: Request): Promise<unknown> {
    return this.send(request).catch((error: unknown) => {
      if (isBroken(error)) return this.send(request);
      throw error;
    });
  }

  close(): void {
    this.closing.abort();
    for (const agent of Object.values(this.agents)) agent.destroy();
  }

  private agent(keepAlive: boolean): http.Agent {
    const createConnection = (_: unknown, done: (error: unknown, socket?: unknown) => void): void => {
      this.wire.dial(this.closing.signal).then((socket) => done(null, socket), done);
    };
    return Object.assign(new this.protocol.Agent({ keepAlive }), { createConnection });
  }
}

async function unwrap(reply: IncomingMessage, peer: string, conceal = (text: string) => text): Promise<unknown> {
  const { statusCode: status } = reply;
  const text = await bodyOf(reply, peer);
  if (status === 401 || status === 403)
    throw new CommandError('unauthorized', `${peer} refused access (HTTP ${status}).`);
  let value: unknown;
  try {
    ({ value } = envelope.parse(JSON.parse(text)));
  } catch {
    throw new ProtocolError('not webdriver', `The reply (HTTP ${status}) is not ${peer}'s. Check the address.`);
  }
  if (status === 200) return value;
  const { error = 'unknown error', message = `HTTP ${status}` } = failure.safeParse(value).data ?? {};
  // An error may quote a whole tree, and its words go on to the client and the log.
  throw new CommandError(ellipsize(conceal(error), LONGEST_ERROR), ellipsize(conceal(message), LONGEST_ERROR));
}

async function bodyOf(reply: IncomingMessage, peer: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of reply as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size > LARGEST_REPLY) break;
      chunks.push(chunk);
    }
  } catch {
    throw new ConnectionError('broken', true, peer);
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
