import { once } from 'node:events';
import { connect, isIP, type Socket } from 'node:net';
import { connect as connectTls } from 'node:tls';

const CONNECT_MS = 10_000;
/** A request in a grid's queue is silent and has no time limit. Without probes, a dropped connection would hold it for ever. */
const PROBE_AFTER_MS = 30_000;

/** A way to one port of a phone or a server: over TCP, or through the cable. */
export interface Wire {
  /** Gives the Host header and the path. */
  url: URL;
  /** Resolves once connected. Fails with the code ECONNREFUSED when nothing listens. */
  dial(signal: AbortSignal): Promise<Socket>;
}

/** An https address is dialled with TLS, and its certificate checked. */
export function overTcp(address: string): Wire {
  const url = new URL(address);
  const host = url.hostname.replace(/^\[|\]$/g, '');
  if (url.protocol !== 'https:') return { url, dial: (signal) => dialTcp(host, Number(url.port || 80), signal) };
  const options = { host, port: Number(url.port || 443), servername: isIP(host) ? undefined : host };
  return { url, dial: (signal) => connected(connectTls(options).setNoDelay(), 'secureConnect', signal) };
}

export function dialTcp(host: string, port: number, signal: AbortSignal): Promise<Socket> {
  return connected(connect({ host, port, noDelay: true }), 'connect', signal);
}

async function connected(socket: Socket, event: string, signal: AbortSignal): Promise<Socket> {
  const timer = setTimeout(() => socket.destroy(new Error('The connection timed out.')), CONNECT_MS);
  try {
    await once(socket, event, { signal });
    return socket.setKeepAlive(true, PROBE_AFTER_MS);
  } catch (error) {
    socket.destroy();
    throw error;
  } finally {
    clearTimeout(timer);
  }
}

export function refused(): Error {
  return Object.assign(new Error('Nothing listens on that port.'), { code: 'ECONNREFUSED' });
}
