import { basename, extname } from 'node:path';
import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, stringify } from 'yaml';
import { z } from 'zod';
import type { Flow, FlowProblem, FlowStep } from '../../preload/contract/flow.ts';
import { plainFailure } from '../config/plain-failure.ts';
import { messageOf } from '../refusal.ts';
import { INPUT_NAME, inputsUsedBy } from './inputs.ts';
import { maestroNotice } from './maestro.ts';
import { allSteps, keysOf, namesRead, partsOf, walk } from './step-parts.ts';
import { plainData } from './yaml-data.ts';

export const FLOW_VERSION = 1;
export const FLOW_LIMITS = { steps: 500, bytes: 256 * 1024, times: 100, depth: 10, files: 100, stepsRun: 5000 };

export const nameSchema = z.string().regex(INPUT_NAME, 'a name has only letters, digits, _ and -');
const fields = z.record(z.string(), z.unknown());
const steps = z
  .array(z.unknown(), 'write a list, with `- ` before each step')
  .max(FLOW_LIMITS.steps, `a flow has at most ${FLOW_LIMITS.steps} steps`);
const input = z.strictObject(
  { description: z.string().max(500).optional(), default: z.string().optional() },
  'write `{ default: … }`, or nothing for a required input',
);

export const flowSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(FLOW_VERSION).optional(),
  name: z.string().min(1).max(200).optional(),
  description: z.string().max(1000).optional(),
  app: z.string().min(1).optional(),
  tags: z.array(nameSchema, 'write a list, such as [smoke]').max(50).optional(),
  saved_from: z.string().optional(),
  inputs: z.record(nameSchema, input).optional(),
  steps: steps.min(1, 'a flow needs a step'),
  finally: steps.optional(),
  outputs: z
    .record(
      nameSchema,
      z.strictObject({ selector: fields, field: z.enum(['label', 'value', 'identifier']).optional() }),
    )
    .optional(),
});

/** The tools know what a step may hold. Each method throws with the cause. */
export interface FlowChecker {
  /** The steps inside a `repeat` are given one by one. */
  step(step: unknown): void;
  selector(selector: unknown): void;
}

/** One file's flow, without what it includes. */
export interface FlowDocument {
  /** Absent for a source that an agent gave inline. */
  file?: string;
  source: string;
  flow: Flow;
  /** The line of each step by its path, such as `2.3`, and of each output as `outputs.NAME`. */
  lines: Map<string, number>;
}

export class BrokenFlow extends Error {
  constructor(readonly problem: FlowProblem) {
    super(problem.line ? `line ${problem.line}: ${problem.cause}` : problem.cause);
  }
}

export function problemOf(error: unknown): FlowProblem {
  return error instanceof BrokenFlow ? error.problem : { cause: plainFailure(error) };
}

export function describeProblem(file: string, { line, cause }: FlowProblem): string {
  return `${file}${line ? `:${line}` : ''}: ${cause}`;
}

/** YAML's own message for these points away from the cause. */
const PASTING_FAULTS: [sign: RegExp, cause: string][] = [
  [/^\s*```/, 'a Markdown fence is not part of a flow; remove the ``` lines'],
  [/\u00a0/, 'it has a no-break space, as in text copied from a web page; type an ordinary space there'],
  [/[[{].*[:,] *\$\{/, 'inside braces, put text that holds an input in double quotes'],
];

type YamlSchema = 'core' | 'failsafe';
type Path = PropertyKey[];
type Broken = (path: Path, cause: string) => BrokenFlow;

/** Reads YAML or JSON. Every scalar stays the text that was written, so `007` and `1.50` are typed as they stand. */
export function parseFlowDocument(source: string, checker: FlowChecker, file?: string): FlowDocument {
  if (Buffer.byteLength(source) > FLOW_LIMITS.bytes) throw new BrokenFlow({ cause: 'it is past the limit of 256 KiB' });
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const fault = (line: number, cause: string): BrokenFlow => {
    const notice = maestroNotice(source);
    return new BrokenFlow(notice ? { line: 1, cause: notice } : { line, cause });
  };
  const [syntax] = document.errors;
  if (syntax) {
    const { line } = lineCounter.linePos(syntax.pos[0]);
    const text = source.split('\n')[line - 1] ?? '';
    if (syntax.code === 'MULTIPLE_DOCS')
      throw fault(line, 'a file holds one flow; remove this `---`, or split the file');
    throw fault(line, PASTING_FAULTS.find(([sign]) => sign.test(text))?.[1] ?? syntax.message);
  }
  const lineOf = (path: Path): number => lineCounter.linePos(offsetOf(document, path)).line;
  const broken: Broken = (path, cause) => fault(lineOf(path), cause);
  const data = plainData(document, (offset, cause) => fault(lineCounter.linePos(offset).line, cause));
  const written = flowIn(data, file ? basename(file, extname(file)) : 'Untitled', broken);
  const flow = data.version === undefined ? withUsedInputs(written) : written;
  const places = checkParts(flow, checker, broken);
  return { file, source, flow, lines: new Map(places.map(([place, keys]) => [place, lineOf(keys)])) };
}

function flowIn(data: Record<string, unknown>, defaultName: string, broken: Broken): Flow {
  if (Number(data.version) > FLOW_VERSION)
    throw broken(['version'], `version ${data.version} is from a newer Tapwarden`);
  const result = flowSchema.safeParse(
    { ...data, version: data.version && Number(data.version) },
    { reportInput: true },
  );
  if (result.success) {
    const { $schema: _, name = defaultName, ...rest } = result.data;
    return { version: FLOW_VERSION, name, ...rest } as Flow;
  }
  // A misspelt key explains the missing one, so it is named first.
  const issue = result.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? result.error.issues[0];
  const path = issue?.path ?? [];
  if (issue?.code !== 'unrecognized_keys')
    throw broken(path, `\`${path.join('.')}\`${issue?.input === undefined ? ' is missing' : `: ${issue.message}`}`);
  const keys = path.length === 0 ? `. The keys are: ${Object.keys(flowSchema.shape).slice(1).join(', ')}` : '';
  throw broken([...path, ...issue.keys.slice(0, 1)], `unknown key \`${issue.keys[0]}\`${keys}`);
}

/** A flow without `version` need not declare its inputs. */
function withUsedInputs(flow: Flow): Flow {
  const read = namesRead(flow);
  const used = inputsUsedBy([allSteps(flow), flow.outputs]).filter(
    (name) => INPUT_NAME.test(name) && !read.includes(name),
  );
  if (used.length === 0) return flow;
  return { ...flow, inputs: { ...Object.fromEntries(used.map((name) => [name, {}])), ...flow.inputs } };
}

/** Checks each step and output, and answers with where they stand. */
function checkParts(flow: Flow, checker: FlowChecker, broken: Broken): [place: string, keys: Path][] {
  const inputs = Object.keys(flow.inputs ?? {});
  const known = new Set(inputs);
  const places: [string, Path][] = [];
  const check = (place: string, keys: Path, part: unknown, test: () => void): void => {
    const unknown = inputsUsedBy(part).find((used) => !known.has(used));
    if (unknown !== undefined)
      throw broken(keys, `\`${unknown}\` is not among the flow's inputs, and no earlier step reads it with \`as\``);
    try {
      test();
    } catch (error) {
      throw broken(keys, messageOf(error));
    }
    places.push([place, keys]);
  };
  for (const { step, path } of walk(allSteps(flow))) {
    const { args, options } = partsOf(step);
    check(path.join('.'), keysOf(path, flow.steps.length), [args, options], () => {
      if (places.length >= FLOW_LIMITS.steps) throw new Error(`a flow has at most ${FLOW_LIMITS.steps} steps`);
      if (path.length > FLOW_LIMITS.depth) throw new Error(`loops nest past the limit of ${FLOW_LIMITS.depth}`);
      if (inputs.includes(options.as as string)) throw new Error(`\`${options.as}\` is already an input`);
      checker.step(step);
    });
    if (typeof options.as === 'string') known.add(options.as);
  }
  for (const [name, { selector }] of Object.entries(flow.outputs ?? {}))
    check(`outputs.${name}`, ['outputs', name], selector, () => checker.selector(selector));
  return places;
}

/** With `failsafe`, as flows are read, text that looks like a number or a boolean needs no quotes. */
export function inlineYaml(value: unknown, schema: YamlSchema = 'core'): string {
  return stringify(value, {
    schema,
    collectionStyle: 'flow',
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    blockQuote: false,
  }).trim();
}

/** One line for each key. */
export function tableYaml(table: Record<string, unknown>, schema?: YamlSchema): string {
  return Object.entries(table)
    .map(([key, value]) => `${inlineYaml(key)}: ${inlineYaml(value, schema).replaceAll('\n', '\n  ')}`)
    .join('\n');
}

/** One step to a line, as a person would write them. */
export function formatFlow({ steps, finally: last, outputs, ...head }: Flow): string {
  const indented = (text: string): string => text.replaceAll('\n', '\n    ');
  const list = (each: FlowStep[]): string => each.map((step) => `  - ${indented(tableYaml(step))}\n`).join('');
  return [
    `${stringify(head, { lineWidth: 0 })}steps:\n${list(steps)}`,
    last ? `finally:\n${list(last)}` : '',
    outputs ? `outputs:\n  ${tableYaml(outputs).replaceAll('\n', '\n  ')}\n` : '',
  ].join('');
}

/** Where the nearest part of the path that exists begins. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const key = isMap(parent)
    ? parent.items.find((pair) => isScalar(pair.key) && pair.key.value === path.at(-1))?.key
    : undefined;
  const node = key ?? document.getIn(path, true);
  return (isNode(node) ? node.range?.[0] : undefined) ?? offsetOf(document, path.slice(0, -1));
}
