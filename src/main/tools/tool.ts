import type { z } from 'zod';
import type { FlowStore } from '../flows/store.ts';
import type { Acting, Verdict } from '../session/acting.ts';
import type { Call, Reply } from '../session/call.ts';
import type { Performer } from '../session/performer.ts';
import type { Reading } from '../session/reading.ts';
import type { Run } from '../session/run.ts';
import type { PhoneSession } from '../session/session.ts';

/** The configured phones. An unknown name is refused; nothing falls back to another phone. */
export interface Instances {
  named(name: string | undefined): PhoneSession;
  all(): PhoneSession[];
}

/** What the host gives the tools to work with. */
export interface Workshop {
  instances: Instances;
  flows: FlowStore;
}

/** Each effect gets only the powers that it needs, so a tool cannot act without declaring so. */
export interface Handlers {
  /** Reads the phone. */
  read(reading: Reading): Promise<Reply>;
  /** Sends input through the route. */
  input(acting: Acting): Promise<Verdict>;
  /** Runs other tools as steps. */
  sequence(performer: Performer, flows: FlowStore): Promise<Reply>;
  /** Asks a person for something. */
  request(context: { session: PhoneSession; run: Run }): Promise<Reply>;
  /** Answers without queueing, even while the phone hangs. */
  immediate(context: { session: PhoneSession; call: Call } & Workshop): Promise<Reply>;
}

export type Effect = keyof Handlers;

interface Definition<E extends Effect, Schema extends z.ZodObject> {
  name: `phone_${string}`;
  secondName?: `ios_${string}`;
  description: string[];
  effect: E;
  /** Changes Tapwarden's state though it sends no input. */
  changesState?: boolean;
  /** What it does makes its own audit entry. */
  recordsItself?: boolean;
  /** Its work can outlast one call, so it takes `run`. */
  continuable?: boolean;
  arguments: Schema;
  /** For the audit log. */
  summary: string;
  /** Checks the arguments against each other, which may throw, and returns the work. Nothing has happened yet. */
  prepare(args: z.output<Schema>): Handlers[E];
}

export type Tool = { [E in Effect]: Definition<E, z.ZodObject> }[Effect];

export function defineTool<E extends Effect, Schema extends z.ZodObject>(definition: Definition<E, Schema>): Tool {
  return definition as unknown as Tool;
}
