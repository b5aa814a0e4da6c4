import { distance } from 'fastest-levenshtein';
import { isTable } from '../../../preload/contract/plain-data.ts';
import { asRefusal, invalid } from '../../refusal.ts';
import { ellipsize } from '../../screen/text.ts';
import { assertArguments } from '../../tools/arguments.ts';
import { selectorSchema } from '../../tools/targets/target.ts';
import { FLOW_LIMITS, type FlowChecker } from '../format.ts';
import type { LoadedFlow } from '../includes.ts';
import { inputsUsedBy, withInputs } from '../inputs.ts';
import { counterpartOf } from '../maestro.ts';
import { allSteps, partsOf, STEP_OPTIONS, type StepParts, spelledOut, walk } from '../step-parts.ts';
import { conditionSchema } from './expectation.ts';
import { assertNoEmptyCheck, optionsSchema, readyStep, STEP_KINDS } from './flow-steps.ts';

export const BY_INDEX = ['element', 'snapshot', 'ref'];

/** The usual arguments of each step. `…` stands for the one text that people try to give by itself. */
const SHAPES: Record<string, string> = {
  read_value: '{ selector: { label: … } }',
  wait_for: '{ text: … }',
  tap_element: '{ selector: { label: … } }',
  tap: '{ x: 100, y: 200 }',
  type: '{ text: … }',
  type_secret: '{ secret_ref: … }',
  set_value: '{ selector: { label: Wi-Fi }, value: … }',
  scroll: '{ direction: … }',
  swipe: '{ direction: … }',
  press: '{ name: … }',
  alert: '{ button: … }',
  launch_app: '{ app: … }',
  open_url: '{ url: … }',
  clipboard: '{ action: set, text: … }',
  expect: '{ text: … }',
  screenshot: '{ name: … }',
  repeat: '{ times: 3, steps: [ … ] }',
  flow: '{ file: … }',
  stop: '{ reason: … }',
};

const awaitsInput = (value: unknown): boolean => typeof value === 'string' && inputsUsedBy(value).length > 0;
const code = (text: string): string => `\`${ellipsize(text, 40)}\``;

function example(kind: string, text?: unknown): string {
  const fits = typeof text === 'string' && kind !== 'repeat';
  const written = fits ? (/^[\w ./-]+$/.test(text) ? text : JSON.stringify(text)) : '…';
  return `\`${kind}: ${(SHAPES[kind] ?? '{ … }').replace('…', () => ellipsize(written, 60))}\``;
}

/** Checks all that can be known before the inputs are. A run checks each step again, with them filled in. */
export const flowChecker: FlowChecker = {
  step: (step) => {
    assertShape(step);
    const parts = partsOf(step);
    try {
      assertArgumentsOf(parts);
    } catch (error) {
      const { message } = asRefusal(error);
      throw invalid(`${parts.kind}: ${message}${lessonFor(parts)}`);
    }
  },
  selector: (selector) => assertArguments(selectorSchema, selector, awaitsInput),
};

/** Checks a run with these inputs, in every file, before anything is sent. */
export function checkRun({ flow, includes }: LoadedFlow, given: Record<string, string>, around: number[] = []): void {
  for (const { step, path } of walk(allSteps(withInputs(flow, given)), around)) {
    const parts = partsOf(step);
    try {
      assertArgumentsOf(parts);
    } catch (error) {
      throw invalid(`Step ${path.join('.')} (${parts.kind}): ${asRefusal(error).message}`);
    }
    const included = parts.kind === 'flow' && includes.get(String(parts.args.file));
    if (included) checkRun(included, Object(parts.args.inputs), path);
  }
}

function assertShape(step: unknown): void {
  const names = isTable(step) ? Object.keys(step).filter((key) => !STEP_OPTIONS.includes(key)) : [String(step)];
  const [kind = '', second] = names.toSorted((a, b) => Number(STEP_KINDS.has(b)) - Number(STEP_KINDS.has(a)));
  if (!STEP_KINDS.has(kind)) throw invalid(unknownStep(kind));
  if (second !== undefined) {
    const remedy = STEP_KINDS.has(second)
      ? 'Begin each step with `- `.'
      : `Arguments are indented under ${code(kind)}, and beside it go only: ${STEP_OPTIONS.join(', ')}.`;
    throw invalid(`${code(second)} cannot stand beside ${code(kind)}. ${remedy}`);
  }
  const given = isTable(step) ? spelledOut(kind, step[kind]) : undefined;
  if (!isTable(given)) {
    const byName = kind === 'tap' && typeof given === 'string' ? `${example('tap_element', given)}, or ` : '';
    throw invalid(`${code(kind)} takes a table of arguments. Write ${byName}${example(kind, given)}.`);
  }
  if (kind === 'repeat' && partsOf(step).inner.length === 0)
    throw invalid(`\`repeat\` needs a list of \`steps\`. Write ${example(kind)}.`);
}

function unknownStep(name: string): string {
  const kinds = [...STEP_KINDS.keys()];
  const counterpart = counterpartOf(name);
  const meant = counterpart ?? kinds.find((kind) => distance(kind, name.toLowerCase().replace(/^phone_/, '')) <= 2);
  const fault = name
    ? `${code(name)} is ${counterpart ? 'a command of Maestro’s' : 'not a step'}`
    : 'the step is empty';
  return `${fault}.${name && meant ? ` Write ${example(meant)}.` : ''} The steps are: ${kinds.join(', ')}.`;
}

function assertArgumentsOf(parts: StepParts): void {
  const { kind, args, options } = parts;
  if (BY_INDEX.some((key) => key in args))
    throw invalid('an index means nothing on a later run, so a flow names its targets with `selector`.');
  if ('as' in options && kind !== 'read_value') throw invalid('`as` goes with `read_value` only.');
  if ('timeout_s' in options && ['flow', 'repeat'].includes(kind))
    throw invalid('`timeout_s` goes with the steps inside it.');
  const schema = STEP_KINDS.get(kind)?.schema;
  if (!schema || inputsUsedBy([args, options]).length === 0) return void readyStep(parts);
  if (kind === 'flow' && awaitsInput(args.file)) throw invalid('`file` cannot come from an input.');
  assertNoEmptyCheck(parts);
  assertArguments(schema, args, awaitsInput);
  assertArguments(optionsSchema, options, awaitsInput);
}

function isCondition(given: unknown): boolean {
  return isTable(given) && Object.keys(given).every((key) => key in conditionSchema.shape);
}

/** What would have been right, for the commonest mistakes. */
function lessonFor({ kind, args, options }: StepParts): string {
  const known = Object.keys(STEP_KINDS.get(kind)?.schema.shape ?? {}).filter((key) => !BY_INDEX.includes(key));
  const stray = Object.keys(args).find((key) => !known.includes(key) && !BY_INDEX.includes(key));
  if (stray && STEP_OPTIONS.includes(stray)) return ` ${code(stray)} goes beside ${code(kind)}, not inside it.`;
  if (kind === 'repeat' && !args.times) return ` A loop needs a bound, \`times\`, of at most ${FLOW_LIMITS.times}.`;
  if (stray) return ` Write ${example(kind)}. Its arguments are: ${known.join(', ')}.`;
  if (typeof args.selector === 'string' && ['expect', 'wait_for'].includes(kind))
    return ` Write \`selector: { label: ${ellipsize(args.selector, 60)} }\`.`;
  if (options.when && !isCondition(options.when)) return ' Write `when: { present: { label: … } }`, or `absent`.';
  return '';
}
