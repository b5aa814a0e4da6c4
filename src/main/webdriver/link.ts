import type { z } from 'zod';
import { CommandError, ConnectionError, ProtocolError } from '../driver/errors.ts';

/** Its path starts after the session's. */
export interface Command {
  method: 'GET' | 'POST' | 'DELETE';
  path: string;
  body?: object;
}

/** Sends commands within a WebDriver session, one at a time. */
export interface Link {
  /** A read may be sent twice. */
  read(command: Command, signal: AbortSignal): Promise<unknown>;
  /** `onLeft` is told when the input leaves, and again, with false, if it then proves not to have run. */
  act(command: Command, signal: AbortSignal, onLeft: (left: boolean) => void): Promise<unknown>;
}

export function get(path: string): Command {
  return { method: 'GET', path };
}

export function post(path: string, body: object = {}): Command {
  return { method: 'POST', path, body };
}

export function sessionPath(id: string): string {
  return `/session/${encodeURIComponent(id)}`;
}

export function parsed<T>(schema: z.ZodType<T>, value: unknown): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  throw new ProtocolError('not webdriver', 'The phone answered in a shape that it is not known to use.');
}

export function isSessionGone(error: unknown): error is CommandError {
  return error instanceof CommandError && error.error === 'invalid session id';
}

/**
 * The command left, and no answer of the server's came: a timeout, a cut connection, or the page of a proxy that gave up.
 * Neither WDA nor Appium drops a command whose connection has gone, so it may still be waiting to run.
 */
export function isReplyLost(error: unknown): boolean {
  return error instanceof ConnectionError ? error.connected : error instanceof ProtocolError;
}

/** WDA looks an element up again before it acts on it. */
export function isStale(error: unknown): boolean {
  return error instanceof CommandError && error.error === 'stale element reference';
}
