import type { IncomingMessage } from 'node:http';
import { contentSecurityPolicy } from '../../preload/contract/page-headers.ts';
import { Age } from '../waiting.ts';
import { HttpError } from './http-error.ts';

const LARGEST_BODY = 32 * 1024;
const MINUTE_MS = 60_000;
/** The longest that a browser keeps a cookie. */
const COOKIE_SECONDS = 400 * 86_400;

export const SAFETY_HEADERS = {
  'content-security-policy': contentSecurityPolicy("connect-src 'self'", 'img-src blob:'),
  'x-frame-options': 'DENY',
  'x-content-type-options': 'nosniff',
  'cross-origin-opener-policy': 'same-origin',
  'cross-origin-resource-policy': 'same-origin',
  'referrer-policy': 'same-origin',
  'cache-control': 'no-store',
};

/** Any web page can reach loopback, so a cookie alone is not trusted with Host and Origin. */
export function assertOwnSite({ headers, method }: IncomingMessage, origin: string): void {
  const { host, hostname } = new URL(origin);
  // Some proxies pass the name on without its port.
  if (![host, hostname].includes(headers.host?.toLowerCase() ?? ''))
    throw new HttpError(403, 'That Host is not allowed. A proxy must pass the Host header on.');
  if (headers.origin === undefined ? method !== 'GET' : headers.origin !== origin)
    throw new HttpError(403, 'That Origin is not allowed.');
}

export function cookieIn({ headers }: IncomingMessage, origin: string): string {
  return new RegExp(`(?:^|; *)${cookieName(origin)}=([\\w-]+)`).exec(headers.cookie ?? '')?.[1] ?? '';
}

export function cookieHeader(value: string, origin: string): string {
  const secure = isSecure(origin) ? '; Secure' : '';
  return `${cookieName(origin)}=${value}; Path=/; Max-Age=${COOKIE_SECONDS}; HttpOnly; SameSite=Strict${secure}`;
}

export async function readJson(request: IncomingMessage): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > LARGEST_BODY) throw new HttpError(413, 'A request can be 32 KiB at most.');
    chunks.push(chunk);
  }
  try {
    return JSON.parse(Buffer.concat(chunks).toString());
  } catch {
    throw new HttpError(400, 'The body is not JSON.');
  }
}

/** Behind a proxy all come from one address, so each device has its own count, and strangers share one. */
export class RateLimit {
  private readonly counts = new Map<string, number>();
  private age = new Age();

  count(who: string, mostPerMinute: number): void {
    if (this.age.ms >= MINUTE_MS) {
      this.counts.clear();
      this.age = new Age();
    }
    const count = (this.counts.get(who) ?? 0) + 1;
    this.counts.set(who, count);
    if (count > mostPerMinute) throw new HttpError(429, 'Too many requests. Try again in a minute.');
  }
}

/** The prefix keeps a neighbouring name, such as another in the same tailnet, from setting it. */
function cookieName(origin: string): string {
  return isSecure(origin) ? '__Host-tapwarden' : 'tapwarden';
}

function isSecure(origin: string): boolean {
  return origin.startsWith('https:');
}
