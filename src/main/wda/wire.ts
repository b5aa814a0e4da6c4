import { once } from 'node:events';
import { connect, type Socket } from 'node:net';

const CONNECT_MS = 10_000;

/** A way to one port of a phone: over TCP, or through the cable. */
export interface Wire {
  /** Gives the Host header and the path. */
  url: URL;
  /** Resolves once connected. Fails with the code ECONNREFUSED when nothing listens. */
  dial(signal: AbortSignal): Promise<Socket>;
}

export function overTcp(address: string): Wire {
  const url = new URL(address);
  return { url, dial: (signal) => dialTcp(url.hostname.replace(/^\[|\]$/g, ''), Number(url.port || 80), signal) };
}

export async function dialTcp(host: string, port: number, signal: AbortSignal): Promise<Socket> {
  const socket = connect({ host, port, noDelay: true });
  const timer = setTimeout(() => socket.destroy(new Error('The connection timed out.')), CONNECT_MS);
  try {
    await once(socket, 'connect', { signal });
    return socket;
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
