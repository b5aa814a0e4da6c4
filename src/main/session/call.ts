import { randomInt } from 'node:crypto';
import type { Approver } from './approver.ts';

export interface Client {
  /** Survives reconnects. */
  id: string;
  name: string;
}

/** One tool call, for as long as somebody waits for its answer. */
export interface Call {
  client: Client;
  /** Aborts when the caller cancels or goes away. */
  gone: AbortSignal;
  /** The client's way of asking its own user, if it has one. */
  approver?: Approver;
}

export interface Reply {
  text: string;
  /** A masked JPEG. */
  image?: Uint8Array;
}

const TOKEN_LETTERS = 'abcdefghjkmnpqrstuvwxyz';

/** Letters only: a client that coerces arguments would turn a token of digits into a number. */
export function randomToken(length: number): string {
  return Array.from({ length }, () => TOKEN_LETTERS[randomInt(TOKEN_LETTERS.length)]).join('');
}
