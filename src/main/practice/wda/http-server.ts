import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import { text } from 'node:stream/consumers';
import { type Dispatcher, NO_REPLY } from './dispatcher.ts';
import { WdaError } from './errors.ts';
import { type Body, isRecord } from './route.ts';
import { HEALTH_PAGE } from './session-routes.ts';
import type { Sessions } from './sessions.ts';

const LARGEST_BODY_BYTES = 8 * 1024 * 1024;

function parseBody(json: string): Body {
  try {
    const parsed: unknown = json ? JSON.parse(json) : {};
    return isRecord(parsed) ? parsed : {};
  } catch {
    // WebDriverAgent takes unparsable JSON for an empty object.
    return {};
  }
}

function refusal({ headers }: IncomingMessage): string | undefined {
  if (headers['transfer-encoding'] !== undefined) return 'Transfer-Encoding is not supported';
  if (Number(headers['content-length']) > LARGEST_BODY_BYTES) return 'The request body is too large';
  return undefined;
}

function send(response: ServerResponse, status: number, type: string, content: string): void {
  response.writeHead(status, { 'Content-Type': `${type};charset=UTF-8`, 'Content-Length': Buffer.byteLength(content) });
  response.end(content);
}

export function createWdaServer(dispatcher: Dispatcher, sessions: Sessions): Server {
  function sendValue(response: ServerResponse, status: number, value: unknown): void {
    send(response, status, 'application/json', JSON.stringify({ value: value ?? null, sessionId: sessions.activeId }));
  }

  async function answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const reason = refusal(request);
    if (reason) {
      response.setHeader('Connection', 'close');
      throw new WdaError('invalid argument', reason);
    }
    const body = parseBody(await text(request));
    const value = await dispatcher.dispatch(request.method ?? 'GET', new URL(`http://phone${request.url}`), body);
    if (value === NO_REPLY) request.socket.destroy();
    else if (value === HEALTH_PAGE) send(response, 200, 'text/html', HEALTH_PAGE);
    else sendValue(response, 200, value);
  }

  const server = createServer((request, response) => {
    answer(request, response).catch((error: unknown) => {
      const { status, code, message } =
        error instanceof WdaError ? error : new WdaError('unknown error', String(error));
      sendValue(response, status, { error: code, message, traceback: '' });
    });
  });
  // WebDriverAgent never closes an idle connection.
  server.keepAliveTimeout = 0;
  return server;
}
