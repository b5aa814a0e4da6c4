import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage } from 'node:http';

export const ENDPOINT_PATH = '/mcp';

export interface Rejection {
  status: number;
  message: string;
}

/** A web page can reach loopback, so the token alone is not trusted with Host and Origin. */
export function rejectionOf({ headers, url, socket }: IncomingMessage, token: string): Rejection | undefined {
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => `${name}:${socket.localPort}`);
  if (!ownHosts.includes(headers.host?.toLowerCase() ?? ''))
    return { status: 403, message: 'That Host is not allowed.' };
  if (headers.origin !== undefined && !ownHosts.some((host) => headers.origin === `http://${host}`)) {
    return { status: 403, message: 'That Origin is not allowed.' };
  }
  const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  if (!timingSafeEqual(digest(given), digest(token))) {
    return { status: 401, message: 'Send the token from endpoint.json as "Authorization: Bearer <token>".' };
  }
  return url?.split('?')[0] === ENDPOINT_PATH
    ? undefined
    : { status: 404, message: `The only route is ${ENDPOINT_PATH}.` };
}

function digest(text: string): Buffer {
  return createHash('sha256').update(text).digest();
}
