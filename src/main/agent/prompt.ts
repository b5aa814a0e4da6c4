import { z } from 'zod';
import { listedSchema } from '../tools/listed-schema.ts';
import { GUIDANCE, listTools, type ToolListing } from '../tools/listing.ts';

/** Nothing in it varies, so that a provider can cache the start of every request. */
export const SYSTEM_PROMPT = [
  "You use a person's iPhone to reach their goal, while they watch and stay in charge.",
  'First propose your task with phone_task, from the goal alone. Once you have read a screen, you cannot.',
  ...GUIDANCE,
  'Old screens leave this conversation. Say in a few words any fact that you will need later.',
  'If you need a fact or a choice that only they have, call ask_owner. Never ask for a password.',
  'End by calling finish. Set reached only if the screen showed that the goal was reached.',
].join('\n');

export const REMINDER = 'Go on with a tool, or call finish and say whether the goal was reached.';

export const TOO_LONG = 'Your answer was cut at its length limit, and nothing was done. Answer in fewer words.';

export const finishArguments = z.object({ reached: z.boolean(), answer: z.string() });
export const questionArguments = z.object({ question: z.string().min(1) });

/** The loop fills these in, or keeps them from the model. */
const RESERVED = ['approve', 'instance', 'run', 'end_task'];

export function withoutReserved<Value>(fields: Record<string, Value>): Record<string, Value> {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !RESERVED.includes(name)));
}

export type ModelTool = Pick<ToolListing, 'name' | 'description' | 'inputSchema'>;

export const FINISH: ModelTool = {
  name: 'finish',
  description: 'End, with a short answer for the person.',
  inputSchema: listedSchema(finishArguments),
};

export const ASK_OWNER: ModelTool = {
  name: 'ask_owner',
  description: 'Ask the person a question, and wait for the answer.',
  inputSchema: listedSchema(questionArguments),
};

export function modelTools(): ModelTool[] {
  const phoneTools = listTools({ tools: 'compact' }).map(({ name, description, inputSchema }) => ({
    name,
    description,
    inputSchema: { ...inputSchema, properties: withoutReserved(inputSchema.properties ?? {}) },
  }));
  return [...phoneTools, ASK_OWNER, FINISH];
}
