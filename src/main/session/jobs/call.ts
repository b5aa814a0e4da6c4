import { randomInt } from 'node:crypto';
import type { Approver } from '../approval/approver.ts';

export interface Client {
  /** Survives reconnects. */
  id: string;
  name: string;
  /** Runs flows as tests, where a failure is a result and no reason to halt. */
  isTestRunner?: boolean;
}

/** One tool call, for as long as somebody waits for its answer. */
export interface Call {
  client: Client;
  /** Aborts when the caller cancels or goes away. */
  gone: AbortSignal;
  /** The client's way of asking its own user, if it has one. */
  approver?: Approver;
  /** Hears the number of each step of a batch or flow as it starts. */
  onStep?(step: number): void;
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
