import type { z } from 'zod';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import type { EntryRange } from '../audit/conditions.ts';
import type { ToolUse } from '../audit/open-entry.ts';
import type { FlowStore } from '../flows/store.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { PhoneHandle } from '../session/agent-session.ts';
import type { Caller } from '../session/callers/caller.ts';
import type { InputContext } from '../session/contexts/input-context.ts';
import type { FlowContext, SequenceContext } from '../session/contexts/job-context.ts';
import type { ReadContext } from '../session/contexts/read-context.ts';
import type { RequestContext } from '../session/contexts/request-context.ts';
import type { ActionResult } from '../session/input/action-state.ts';
import type { ActionFields } from './action-result.ts';
import { withoutText } from './typing/without-text.ts';

/** What a tool that answers at once is given. */
export interface HostContext {
  /** The phone that the call named. */
  phone: PhoneHandle;
  phones: PhoneHandle[];
  caller: Caller;
  flows: FlowStore;
  log: { startId: string; range(range: EntryRange): Promise<AuditEntry[]> };
}

/** A tool's kind decides what its handler is given, so a tool cannot act without declaring so. */
export interface ToolHandlers<Result> {
  /** Reads the phone. */
  read(phone: ReadContext): Promise<Result>;
  /** Sends input, by way of the gate. */
  input(phone: InputContext): Promise<ActionResult>;
  /** Runs other tools as steps. */
  sequence(job: SequenceContext): Promise<ActionFields>;
  /** Runs a flow's steps. */
  flow(job: FlowContext, flows: FlowStore): Promise<ActionFields>;
  /** Asks the owner for something. */
  request(owner: RequestContext): Promise<Result>;
  /** Answers without queueing, even while the phone hangs. */
  immediate(host: HostContext): Promise<Result>;
}

export type ToolKind = keyof ToolHandlers<object>;

export type Quoted = (text: string) => string;

interface Definition<Kind extends ToolKind, Schema extends z.ZodObject, Result> {
  name: `phone_${string}`;
  secondName?: `ios_${string}`;
  /** Listed to every client, and so paid for at each turn. */
  description: string[];
  /** The rest, for the manual and for an agent that asks. */
  details?: string[];
  kind: Kind;
  /** Changes Tapwarden's state though it sends no input. */
  changesState?: boolean;
  /** It works for a client that has no task and needs one. */
  needsNoTask?: boolean;
  /** What it does makes its own audit entry. */
  recordsItself?: boolean;
  /** Its work can outlast one call, so it takes `run`. */
  continuable?: boolean;
  /** Its `text` may be a password, so the log has only the length until the handler says otherwise. */
  hidesText?: boolean;
  /** It only goes somewhere, so a receipt need not list it. */
  onlyMoves?: boolean;
  arguments: Schema;
  /** For the audit log. */
  summary: string;
  /** A more exact summary, for a call that never gets as far as a plan. Text from the caller goes through `quoted`. */
  asked?(args: z.output<Schema>, quoted: Quoted): string;
  /** Checks the arguments against each other, which may throw, and returns the handler. Nothing has happened yet. */
  prepare(args: z.output<Schema>): ToolHandlers<NoInfer<Result>>[Kind];
  /** The result as lines of text. Tools that send input share `renderAction`; any other without this answers in JSON. */
  render?(result: Result): string[];
}

export type Tool = { [Kind in ToolKind]: Definition<Kind, z.ZodObject, object> }[ToolKind];

export function defineTool<Kind extends ToolKind, Schema extends z.ZodObject, Result extends object>(
  definition: Definition<Kind, Schema, Result>,
): Tool {
  return definition as unknown as Tool;
}

export function sendsInput(tool: Tool): boolean {
  return tool.kind === 'input' || hasSteps(tool);
}

function hasSteps({ kind }: Tool): boolean {
  return kind === 'sequence' || kind === 'flow';
}

export function toolUse(tool: Tool, args: Record<string, unknown>, redact: (text: string) => string): ToolUse {
  // Redacted whole, since a number that is cut short would no longer be known for a card's.
  const summary = tool.asked?.(args, (text) => curlyQuoted(redact(text))) ?? tool.summary;
  // Each step has its own entry, with its own arguments.
  const logged = tool.hidesText || hasSteps(tool) ? withoutText(args) : undefined;
  return { tool: tool.name, arguments: args, logged, summary };
}
