import type { IncomingMessage } from 'node:http';
import type { AgentKey } from '../../preload/contract/keys.ts';
import { isSameToken } from '../random-token.ts';

export const ENDPOINT_PATH = '/mcp';

export interface Rejection {
  status: number;
  message: string;
}

/** Who may use the endpoint, and under which names. */
export interface Admission {
  token: string;
  findKey(token: string): AgentKey | undefined;
  allowedHosts: string[];
}

/**
 * Lets a request in, with its key if it has one. The shared token proves no name.
 * A web page can reach loopback, so a credential alone is not trusted with Host and Origin.
 */
export function admit({ headers, url, socket }: IncomingMessage, admission: Admission): Rejection | { key?: AgentKey } {
  const ownHosts = ['127.0.0.1', 'localhost'].map((name) => `${name}:${socket.localPort}`);
  const host = headers.host?.toLowerCase() ?? '';
  const isForwarded = [host, host.replace(/:\d+$/, '')].some((name) => admission.allowedHosts.includes(name));
  if (!ownHosts.includes(host) && !isForwarded)
    return { status: 403, message: 'That Host is not allowed. The owner can list it in mcp.allowed_hosts.' };
  if (headers.origin !== undefined && !ownHosts.some((own) => headers.origin === `http://${own}`)) {
    return { status: 403, message: 'That Origin is not allowed.' };
  }
  const given = /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';
  const hasToken = isSameToken(given, admission.token);
  const key = hasToken ? undefined : admission.findKey(given);
  if (!hasToken && !key)
    return { status: 401, message: 'Send a key, or the token from endpoint.json, as "Authorization: Bearer <token>".' };
  return url?.split('?')[0] === ENDPOINT_PATH
    ? { key }
    : { status: 404, message: `The only route is ${ENDPOINT_PATH}.` };
}
