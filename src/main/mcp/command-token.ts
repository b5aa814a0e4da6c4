import { join } from 'node:path';
import { z } from 'zod';
import { readJsonFile } from '../config/read-json.ts';
import { writeAtomically } from '../config/write-atomically.ts';
import { randomToken } from '../random-token.ts';

/**
 * Agents are given the endpoint's token, so it cannot tell the owner's own command from one that poses as it.
 * This one is new at each start, and only a program that can read the state folder has it.
 */
export const COMMAND_TOKEN_HEADER = 'tapwarden-command-token';
const FILE = 'command-token.json';

export function renewCommandToken(home: string): string {
  const token = randomToken(32);
  writeAtomically(join(home, FILE), JSON.stringify(token));
  return token;
}

export function readCommandToken(home: string): string | undefined {
  return readJsonFile(join(home, FILE), z.string().regex(/^[\w-]+$/));
}
