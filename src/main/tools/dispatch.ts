import { z } from 'zod';
import type { EntryKind } from '../../preload/contract/audit.ts';
import { hasTrait } from '../../preload/contract/refusal-codes.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { ToolUse } from '../audit/open-entry.ts';
import type { FlowStore } from '../flows/store.ts';
import { asRefusal, invalid, Refusal } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';
import type { AgentSession, PhoneHandle } from '../session/agent-session.ts';
import { callerApprover } from '../session/approval/caller-approver.ts';
import type { Caller, Callers } from '../session/callers/caller.ts';
import type { JobContext } from '../session/contexts/job-context.ts';
import type { Call, CallResult } from '../session/jobs/call.ts';
import { task } from '../tasks/tool.ts';
import { actionFields } from './action-result.ts';
import { parseArguments } from './arguments.ts';
import { fullSchemaOf, TOOLS, toolNamed } from './catalog.ts';
import { assertKeyAllows, assertTaskAllows, flowsOpenTo, phoneFor, withinLimits } from './client-limits.ts';
import { unwrapped } from './more.ts';
import { withDrawnText } from './read/drawn-text.ts';
import { refusalReply } from './refusal-reply.ts';
import { replyTo, type ToolReply, withReceipt } from './reply.ts';
import { LARGEST_REQUEST, tooLarge } from './request-limit.ts';
import { type HostContext, sendsInput, type Tool, type ToolKind, toolUse } from './tool.ts';
import { withoutText } from './typing/without-text.ts';

/** What the host gives the tools to work with. */
export interface ToolHost extends Pick<HostContext, 'flows'> {
  log: AuditLog;
  callers: Pick<Callers, 'callerFor'>;
  /** An unknown name is refused; nothing falls back to another phone. */
  phones: { named(name: string | undefined): AgentSession; all(): PhoneHandle[] };
}

/** The arguments that any tool may take besides its own. */
interface CommonArguments extends Record<string, unknown> {
  instance?: string;
  approve?: string;
  run?: string;
}

const addressed = z.object({ instance: z.string().min(1).optional() }).catch({});

const ENTRY_KINDS: Record<ToolKind, EntryKind> = {
  read: 'read',
  input: 'input',
  sequence: 'control',
  flow: 'control',
  request: 'control',
  immediate: 'read',
};

/** Every tool call comes through here, whatever carried it. It never throws: a refusal is a reply. */
export async function callTool(host: ToolHost, called: string, args: unknown, call: Call): Promise<ToolReply> {
  const [name, given] = unwrapped(called, args);
  const caller = host.callers.callerFor(call.client);
  let session = host.phones.named(undefined);
  let tool: Tool;
  let start: () => Promise<CallResult>;
  try {
    // First, so that a call with other faults is logged under the phone that it named.
    session = phoneFor(caller, addressed.parse(given).instance, host.phones);
    if (JSON.stringify(given ?? {}).length > LARGEST_REQUEST) throw tooLarge();
    tool = toolNamed(name) ?? unknownTool();
    assertKeyAllows(caller, tool);
    assertTaskAllows(caller, tool, session);
    start = prepare(tool, parse(tool, given), call, caller, session, host);
  } catch (error) {
    recordUnstarted(session, name, given, caller, error);
    return refuse(error, session);
  }
  try {
    const reply = replyTo(tool, await start(), session.identity, call.rects);
    if (reply.isError || !reply.fields.ends_task) return reply;
    // A call of its own, since the batch's entry must be whole before the receipt is made.
    return withReceipt(reply, await callTool(host, task.name, { end: true, instance: session.identity.name }, call));
  } catch (error) {
    return refuse(error, session);
  }
}

function unknownTool(): never {
  throw invalid('There is no tool of that name.', `The tools are: ${TOOLS.map((each) => each.name).join(', ')}.`);
}

/** A call that continues a job needs none of the arguments that started it. */
function parse(tool: Tool, given: unknown): CommonArguments {
  const schema = fullSchemaOf(tool);
  const continues = typeof given === 'object' && given !== null && 'run' in given && given.run;
  return parseArguments(continues ? schema.partial() : schema, given);
}

/** Has the tool check its arguments, which may throw, and returns what starts its work. */
function prepare(
  tool: Tool,
  { instance: _, approve, run: continues, ...args }: CommonArguments,
  call: Call,
  caller: Caller,
  session: AgentSession,
  { phones, flows: allFlows, log }: ToolHost,
): () => Promise<CallResult> {
  const flows = flowsOpenTo(caller, allFlows);
  const kind = ENTRY_KINDS[tool.kind];
  const use = continues
    ? { tool: tool.name, arguments: args, logged: withoutText(args), summary: tool.summary }
    : toolUse(tool, args, (text) => session.redactor.ownWords.text(text));
  if (tool.kind === 'immediate') {
    const handler = tool.prepare(args);
    const work = async (): Promise<CallResult> => ({
      finished: await handler({ phone: session, caller, flows, ...withinLimits(caller, phones.all(), log) }),
    });
    return tool.recordsItself ? work : () => session.entries.open(use, kind, caller.actor).around(work);
  }
  const approvers = [...(approve ? [callerApprover(approve)] : []), ...(call.approvers ?? [])];
  const work = continues ? undefined : workOf(tool, use, flows);
  return () =>
    session.submit({ call: { ...call, approvers }, caller, use, kind, sendsInput: sendsInput(tool), continues }, work);
}

function workOf(
  tool: Exclude<Tool, { kind: 'immediate' }>,
  use: ToolUse,
  flows: FlowStore,
): (job: JobContext) => Promise<object> {
  switch (tool.kind) {
    case 'read': {
      const handler = tool.prepare(use.arguments);
      return (job) => job.read(use, handler);
    }
    case 'input': {
      const handler = tool.prepare(use.arguments);
      return async (job) => {
        const { outcome, notes } = await job.act(use, handler);
        return withDrawnText(actionFields(outcome, notes, job), job.reader());
      };
    }
    case 'sequence':
    case 'flow': {
      const handler = tool.prepare(use.arguments);
      return (job) => job.record(use, async () => withDrawnText(await handler(job, flows), job.reader()));
    }
    case 'request': {
      const handler = tool.prepare(use.arguments);
      return (job) => job.request(use, handler);
    }
  }
}

function recordUnstarted(
  { entries }: AgentSession,
  name: string,
  given: unknown,
  caller: Caller,
  error: unknown,
): void {
  const tool = ellipsize(name, 80);
  const isTooLarge = JSON.stringify(given ?? {}).length > LARGEST_REQUEST;
  const [known, refusal] = [toolNamed(name), asRefusal(error)];
  const summary = known && hasTrait(refusal.code, 'policy') ? known.summary : `Made an invalid call to ${tool}`;
  const use = { tool, arguments: isTooLarge ? {} : withoutText(given), summary };
  entries.open(use, ENTRY_KINDS[known?.kind ?? 'read'], caller.actor).fail(refusal);
}

function refuse(error: unknown, { identity, redactor }: AgentSession): ToolReply {
  const { code, message, hint, details } = asRefusal(error);
  const safe = new Refusal(code, redactor.error({ code, message }), redactor.ownWords.text(hint), details);
  return refusalReply(safe, identity.simulated);
}
