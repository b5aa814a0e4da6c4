import { randomUUID } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { z } from 'zod';
import { readJsonFile } from '../config/read-json.ts';
import { writeAtomically } from '../config/write-atomically.ts';
import { messageOf } from '../refusal.ts';
import type { ToolReply } from '../tools/reply.ts';
import { monotonicNow } from '../waiting.ts';
import { COMMAND_LINE } from './command-line.ts';
import type { AgentApi } from './server.ts';

// A second way to call `phone_halt`, and nothing else: a file in the state folder. It needs no address and no token,
// and waits for a host that is frozen.

const FOLDER = 'halt-requests';
const REQUEST = /\.request$/;
const POLL_MS = 200;
const PATIENCE_MS = 5000;

const haltArguments = z.object({ instance: z.string().optional(), reason: z.string(), all: z.boolean() });
export type HaltArguments = z.infer<typeof haltArguments>;

/** Nothing if no host takes the request in time. It then stays, for this host or the next. */
export async function requestHalt(home: string, args: HaltArguments): Promise<ToolReply | undefined> {
  const request = join(home, FOLDER, `${randomUUID()}.request`);
  writeAtomically(request, JSON.stringify(args));
  const giveUpAt = monotonicNow() + PATIENCE_MS;
  while (existsSync(request) && monotonicNow() < giveUpAt) await delay(POLL_MS / 4);
  const replyFile = replyFileOf(request);
  if (!existsSync(replyFile)) return undefined;
  const reply: ToolReply = JSON.parse(readFileSync(replyFile, 'utf8'));
  rmSync(replyFile);
  return reply;
}

/** Resolves once the requests that already wait have taken effect, with the function that stops the watch. */
export async function watchHaltRequests(home: string, host: Pick<AgentApi, 'call'>): Promise<() => void> {
  const folder = join(home, FOLDER);
  // A request that cannot be deleted must not halt the phone again after each resume.
  const taken = new Set<string>();
  const takeAll = async (): Promise<void> => {
    for (const name of filesIn(folder)) {
      if (!REQUEST.test(name) || taken.has(name)) continue;
      taken.add(name);
      await take(join(folder, name), host).catch((error: unknown) =>
        console.error(`tapwarden: a request to halt took effect, but could not be answered: ${messageOf(error)}`),
      );
    }
  };
  await takeAll();
  const timer = setInterval(takeAll, POLL_MS).unref();
  return () => clearInterval(timer);
}

async function take(request: string, host: Pick<AgentApi, 'call'>): Promise<void> {
  const call = { client: COMMAND_LINE, gone: new AbortController().signal };
  const args = readJsonFile(request, haltArguments) ?? { reason: 'A request to halt could not be read.', all: true };
  const reply = await host.call('phone_halt', args, call);
  try {
    writeAtomically(replyFileOf(request), JSON.stringify(reply));
  } finally {
    rmSync(request, { force: true });
  }
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

function replyFileOf(request: string): string {
  return request.replace(REQUEST, '.reply');
}
