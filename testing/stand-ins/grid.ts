import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { setTimeout as delay } from 'node:timers/promises';
import { capabilitiesFor } from '../appium.ts';

interface GridOptions {
  /** Its slots. More can be pushed later. */
  phones: { wdaUrl: string }[];
  /** The `user:key` that it wants. */
  login?: string;
  /** As Selenium Grid 4.48 does, it lists `nodes` in its status, and drops a queued request whose connection closes. */
  isSelenium?: boolean;
  tls?: { key: Buffer; cert: Buffer };
}

export interface Answer {
  status: number;
  body: string;
}

/** A grid before a real Appium server, at /wd/hub: it checks a login, and queues each new session until a phone is free. */
export async function startStandInGrid(appium: string, { phones, login, tls, isSelenium }: GridOptions) {
  const inUse = new Map<object, string | undefined>();
  const grid = {
    url: '',
    asked: [] as Record<string, unknown>[],
    queued: 0,
    held: () => inUse.size,
    /** May change the answer to a request, which is given as its path and body. */
    rewrite: (_request: string, answer: Answer) => answer,
    close: () => server.close().closeAllConnections(),
  };

  async function forward(method: string, path: string, body: string): Promise<Answer> {
    const headers = { 'Content-Type': 'application/json' };
    const reply = await fetch(appium + path, { method, headers, body: body || undefined });
    return { status: reply.status, body: await reply.text() };
  }

  async function newSession(body: string, { socket }: IncomingMessage) {
    const { alwaysMatch } = JSON.parse(body).capabilities;
    grid.asked.push(alwaysMatch);
    const free = () => phones.find((phone) => !inUse.has(phone));
    const isDropped = () => !server.listening || (isSelenium && socket.destroyed);
    grid.queued++;
    while (!free() && !isDropped()) await delay(20);
    grid.queued--;
    if (isDropped()) throw new Error('Nobody waits for it.');
    const phone = free()!;
    inUse.set(phone, undefined);
    const capabilities = { alwaysMatch: { ...alwaysMatch, ...capabilitiesFor(phone) } };
    const answer = await forward('POST', '/session', JSON.stringify({ capabilities }));
    if (answer.status === 200) inUse.set(phone, `/session/${JSON.parse(answer.body).value.sessionId}`);
    else inUse.delete(phone);
    return answer;
  }

  async function answerTo(request: IncomingMessage): Promise<Answer> {
    const { method = '', url = '', headers } = request;
    const [path, body] = [url.replace(/^\/wd\/hub/, ''), await text(request)];
    if (login && headers.authorization !== `Basic ${btoa(login)}`) return { status: 401, body: 'Who are you?' };
    if (path === url) return { status: 404, body: 'Not here' };
    if (isSelenium && path === '/status') return { status: 200, body: '{"value":{"ready":false,"nodes":[]}}' };
    const answer = path === '/session' ? await newSession(body, request) : await forward(method, path, body);
    for (const [phone, session] of inUse) if (method === 'DELETE' && session === path) inUse.delete(phone);
    return grid.rewrite(`${path} ${body}`, answer);
  }

  const handle = (request: IncomingMessage, reply: ServerResponse) =>
    void answerTo(request).then(
      ({ status, body }) => reply.writeHead(status).end(body),
      () => reply.destroy(),
    );
  const server = (tls ? createTlsServer(tls, handle) : createServer(handle)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  grid.url = `${tls ? 'https' : 'http'}://127.0.0.1:${(server.address() as AddressInfo).port}/wd/hub`;
  return grid;
}
