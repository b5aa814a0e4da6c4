import { z } from 'zod';
import type { EntryKind } from '../../preload/contract/audit.ts';
import { mapTexts } from '../flows/inputs.ts';
import { asRefusal, Refusal } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';
import type { Call, Reply } from '../session/jobs/call.ts';
import type { Performer, ToolUse } from '../session/jobs/job-context.ts';
import type { Actor } from '../session/owner/owner-input.ts';
import type { PhoneSession } from '../session/session.ts';
import { actionResult } from './action-result.ts';
import { invalid, parseArguments } from './arguments.ts';
import { drives, fullSchemaOf, TOOLS, toolNamed } from './catalog.ts';
import { type Tool, toolUse, type Workshop } from './tool.ts';

export const LARGEST_REQUEST = 1024 * 1024;

export interface ToolResult extends Reply {
  isError: boolean;
}

interface Common {
  instance?: string;
  approve?: string;
  run?: string;
}

const addressed = z.object({ instance: z.string().min(1).optional() }).catch({});

/** Every tool call comes through here, whatever carried it. It never throws: a refusal is a result. */
export async function callTool(workshop: Workshop, name: string, given: unknown, call: Call): Promise<ToolResult> {
  const { instances } = workshop;
  let session = instances.named(undefined);
  const actor: Actor = { actor: call.client.name, actorKind: 'agent' };
  let run: () => Promise<Reply>;
  try {
    // First, so that a call with other faults is logged under the phone that it named.
    session = instances.named(addressed.parse(given).instance);
    if (JSON.stringify(given ?? {}).length > LARGEST_REQUEST) throw tooLarge();
    const tool = toolNamed(name);
    if (!tool)
      throw invalid('There is no tool of that name.', `The tools are: ${TOOLS.map((each) => each.name).join(', ')}.`);
    const { instance: _, approve, run: continues, ...args } = parse(tool, given);
    // A call that continues a run may lack the arguments that would describe it.
    const use = continues
      ? { tool: tool.name, arguments: args, summary: tool.summary }
      : toolUse(tool, args, session.parts.services.policy.redactor);
    run = bind(tool, use, { session, workshop, call, actor, approve, continues });
  } catch (error) {
    const { effect = 'read' } = toolNamed(name) ?? {};
    const use = {
      tool: ellipsize(name, 80),
      arguments: withoutText(given),
      summary: `Made an invalid call to ${ellipsize(name, 80)}`,
    };
    session.stepFor(use, KINDS[effect], actor).fail(asRefusal(error));
    return refuse(error, session);
  }
  try {
    return label({ ...(await run()), isError: false }, session);
  } catch (error) {
    return refuse(error, session);
  }
}

export function tooLarge(): Refusal {
  return new Refusal('too_large', 'The request is past the limit of 1 MiB.', 'Send less.');
}

const KINDS: Record<Tool['effect'], EntryKind> = {
  read: 'read',
  input: 'input',
  sequence: 'control',
  request: 'control',
  immediate: 'read',
};

/** A call that continues a run needs none of the arguments that started it. */
function parse(tool: Tool, given: unknown): Common & Record<string, unknown> {
  const schema = fullSchemaOf(tool);
  const continues = typeof given === 'object' && given !== null && 'run' in given && given.run;
  return parseArguments(continues ? schema.partial() : schema, given);
}

interface Binding {
  session: PhoneSession;
  workshop: Workshop;
  call: Call;
  actor: Actor;
  approve?: string;
  continues?: string;
}

function bind(
  tool: Tool,
  use: ToolUse,
  { session, workshop, call, actor, approve, continues }: Binding,
): () => Promise<Reply> {
  const kind = KINDS[tool.effect];
  if (tool.effect === 'immediate') {
    const work = tool.prepare(use.arguments);
    return async () => {
      const answer = (): Promise<Reply> => work({ session, call, ...workshop });
      return tool.recordsItself ? answer() : session.stepFor(use, kind, actor).around(answer);
    };
  }
  const request = { ...use, call, kind, drives: drives(tool), approve, continues };
  const work = continues ? undefined : workOf(tool, use, session, workshop);
  return () => session.submit(request, work);
}

function workOf(
  tool: Exclude<Tool, { effect: 'immediate' }>,
  use: ToolUse,
  session: PhoneSession,
  { flows }: Workshop,
): (performer: Performer) => Promise<Reply> {
  switch (tool.effect) {
    case 'read': {
      const work = tool.prepare(use.arguments);
      return (performer) => performer.read(use, work);
    }
    case 'input': {
      const work = tool.prepare(use.arguments);
      return async (performer) => actionResult(await performer.act(use, work), performer);
    }
    case 'sequence': {
      const work = tool.prepare(use.arguments);
      // Each step has its own entry, with its own arguments.
      return (performer) =>
        performer.record({ ...use, arguments: withoutText(use.arguments) }, 'control', async () =>
          work(performer, flows),
        );
    }
    case 'request': {
      const work = tool.prepare(use.arguments);
      return (performer) => performer.record(use, 'control', () => work({ session, run: performer.run }));
    }
  }
}

/** Text that never reached a field may have been meant for a secure one, so only its length is kept. */
function withoutText(given: unknown): Record<string, unknown> {
  const measured = (text: string): string => `(${text.length} characters)`;
  const json = JSON.stringify(given ?? {}, (key, value) =>
    ['text', 'inputs', 'source'].includes(key) ? mapTexts(value, measured) : value,
  );
  const kept: unknown = json.length > LARGEST_REQUEST ? {} : JSON.parse(json);
  return typeof kept === 'object' && !Array.isArray(kept) ? { ...kept } : { given: kept };
}

/** A result from the practice phone always says so. */
function label(result: ToolResult, { identity }: PhoneSession): ToolResult {
  if (!identity.simulated || result.text.startsWith('{')) return result;
  return { ...result, text: result.text.replace(/$/m, ' simulated') };
}

function refuse(error: unknown, { identity, parts }: PhoneSession): ToolResult {
  const { code, message, hint, details } = asRefusal(error);
  const safe = parts.services.policy.redactor.deep({ message, hint });
  return {
    isError: true,
    text: JSON.stringify({ error: code, ...safe, sent: false, ...details, simulated: identity.simulated || undefined }),
  };
}
