import type { z } from 'zod';
import type { FlowStore } from '../flows/store.ts';
import type { Redactor } from '../policy/redactor.ts';
import type { Acting, ActionResult } from '../session/input/input-context.ts';
import { curlyQuoted } from '../session/input/plan.ts';
import type { Call, Reply } from '../session/jobs/call.ts';
import type { Run } from '../session/jobs/job.ts';
import type { Performer, ToolUse } from '../session/jobs/job-context.ts';
import type { Reading } from '../session/output/read-context.ts';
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
  input(acting: Acting): Promise<ActionResult>;
  /** Runs other tools as steps. */
  sequence(performer: Performer, flows: FlowStore): Promise<Reply>;
  /** Asks a person for something. */
  request(context: { session: PhoneSession; run: Run }): Promise<Reply>;
  /** Answers without queueing, even while the phone hangs. */
  immediate(context: { session: PhoneSession; call: Call } & Workshop): Promise<Reply>;
}

export type Effect = keyof Handlers;

export type Quoted = (text: string) => string;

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
  /** A more exact summary, for a call that never gets as far as a plan. Text from the caller goes through `quoted`. */
  asked?(args: z.output<Schema>, quoted: Quoted): string;
  /** Checks the arguments against each other, which may throw, and returns the work. Nothing has happened yet. */
  prepare(args: z.output<Schema>): Handlers[E];
}

export type Tool = { [E in Effect]: Definition<E, z.ZodObject> }[Effect];

export function defineTool<E extends Effect, Schema extends z.ZodObject>(definition: Definition<E, Schema>): Tool {
  return definition as unknown as Tool;
}

export function toolUse(tool: Tool, args: Record<string, unknown>, redactor: Redactor): ToolUse {
  // Redacted whole, since a number that is cut short would no longer be known for a card's.
  const summary = tool.asked?.(args, (text) => curlyQuoted(redactor.text(text))) ?? tool.summary;
  return { tool: tool.name, arguments: args, summary };
}
