import { z } from 'zod';
import type { Table } from '../../../preload/contract/plain-data.ts';
import { invalid } from '../../refusal.ts';
import type { Selector } from '../../screen/selector.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { SequenceContext } from '../../session/contexts/job-context.ts';
import { parseArguments } from '../../tools/arguments.ts';
import { bindTool, DONE, type PreparedStep, STEP_TOOLS, stepTool } from '../../tools/sequences/steps.ts';
import { waitForTarget } from '../../tools/sequences/wait-for-target.ts';
import { targetName } from '../../tools/targets/target.ts';
import { FLOW_LIMITS, nameSchema } from '../format.ts';
import { inputsUsedBy, mapTexts } from '../inputs.ts';
import type { StepParts } from '../step-parts.ts';
import type { Condition } from './expectation.ts';
import { conditionSchema, expectSchema, isMet, prepareExpectation, secondsSchema } from './expectation.ts';

export const optionsSchema = z.strictObject({
  name: z.string().max(200).optional().describe('What reports and the window call this step.'),
  when: conditionSchema.optional().describe('Skip the step unless this holds.'),
  optional: z.boolean().optional().describe('Skip the step if its target is missing.'),
  as: nameSchema.optional().describe('The name by which later steps use what read_value read.'),
  timeout_s: secondsSchema.optional().describe('How long the step waits for its target.'),
});

const repeatSchema = z.strictObject({
  times: z.int().min(0).max(FLOW_LIMITS.times),
  while: conditionSchema.optional(),
});

const includeSchema = z.strictObject({
  file: z
    .string()
    .min(1)
    .refine((file) => inputsUsedBy(file).length === 0, 'it cannot come from an input'),
  inputs: z.record(z.string(), z.string()).optional(),
});

const screenshotSchema = z.strictObject({ name: z.string().min(1).max(200).optional() });

const stopSchema = z.strictObject({ reason: z.string().min(1).max(500) });

/** Every step of a flow: the tools, and those that only a flow has. */
export const STEP_KINDS = new Map<string, { description: string; schema: z.ZodObject }>([
  ...STEP_TOOLS.map(
    ({ name, description: [description = ''], arguments: schema }) =>
      [name.replace('phone_', ''), { description, schema }] as const,
  ),
  ['expect', { description: 'Wait until the screen is like this, or fail.', schema: expectSchema }],
  ['screenshot', { description: 'Keep a masked picture of the screen.', schema: screenshotSchema }],
  ['repeat', { description: 'Run steps so many times, or while a condition holds.', schema: repeatSchema }],
  ['flow', { description: 'Run the flow in another file, named relative to this one.', schema: includeSchema }],
  ['stop', { description: 'End the run as passed, when there is nothing to do.', schema: stopSchema }],
]);

export type StepOptions = z.output<typeof optionsSchema>;

/** A step that is valid, with its values filled in. */
export type ReadyStep = { options: StepOptions } & (
  | ({ type: 'repeat' } & z.output<typeof repeatSchema>)
  | ({ type: 'flow' } & z.output<typeof includeSchema>)
  | { type: 'stop'; reason: string }
  | { type: 'screenshot'; name: string }
  | { type: 'single'; run: PreparedStep['run'] }
);

/** Validates a step without touching the phone. */
export function readyStep(parts: StepParts): ReadyStep {
  const { kind, args, options: given } = parts;
  assertNoEmptyCheck(parts);
  const options = parseArguments(optionsSchema, given);
  if (kind === 'repeat') return { options, type: kind, ...parseArguments(repeatSchema, args) };
  if (kind === 'flow') return { options, type: kind, ...parseArguments(includeSchema, args) };
  if (kind === 'stop') return { options, type: kind, ...parseArguments(stopSchema, args) };
  if (kind === 'screenshot') return { options, type: kind, name: parseArguments(screenshotSchema, args).name ?? kind };
  const tool = stepTool(kind);
  const run = tool ? bindTool(tool, args, { seconds: options.timeout_s }) : bindExpectation(args, options);
  return { options, type: 'single', run };
}

/** Tools take empty text for an argument that was left out, so an empty input would widen a selector or drop a check. */
export function assertNoEmptyCheck({ kind, args, options }: StepParts): void {
  const { selector, until, while: during } = args;
  const own = kind === 'expect' || kind === 'wait_for' ? { ...args, timeout_s: undefined } : { selector, until };
  mapTexts([own, during, options.when], (text, key) => {
    if (text === '' && key !== 'value') throw invalid(`\`${key}\` is empty, so it would match anything.`);
    return text;
  });
}

function bindExpectation(given: Table, options: StepOptions): PreparedStep['run'] {
  const args = parseArguments(expectSchema, given);
  const check = prepareExpectation(args);
  return async (job) => {
    const summary = `Expect ${nameOf(args.selector ?? args.text ?? '', job)}${args.absent ? ' to be absent' : ''}`;
    await job.read({ tool: 'flow_expect', arguments: args, summary }, (phone) =>
      waitForTarget(phone, check, args.selector, args.timeout_s ?? options.timeout_s),
    );
    return DONE;
  };
}

export function checkCondition(condition: Condition, job: SequenceContext): Promise<boolean> {
  const summary = `Look for ${nameOf(condition.present ?? condition.absent ?? '', job)}`;
  return job.read({ tool: 'flow_condition', arguments: condition, summary }, (phone) =>
    waitForTarget(phone, () => isMet(condition, phone), undefined),
  );
}

function nameOf(sought: string | Selector, job: SequenceContext): string {
  const quoted = (text: string): string => curlyQuoted(job.redact(text));
  return typeof sought === 'string' ? quoted(sought) : targetName({ selector: sought }, quoted);
}
