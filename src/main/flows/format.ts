import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, stringify, visit } from 'yaml';
import { z } from 'zod';
import type { Flow, FlowProblem, FlowStep } from '../../preload/contract/flow.ts';
import { messageOf } from '../refusal.ts';
import { INPUT_NAME, inputsUsedBy } from './inputs.ts';

export const FLOW_VERSION = 1;
export const FLOW_LIMITS = { steps: 500, bytes: 256 * 1024 };

const name = z.string().regex(INPUT_NAME, 'a name has only letters, digits, _ and -');
const fields = z.record(z.string(), z.unknown());

export const flowSchema = z.strictObject({
  $schema: z.string().optional(),
  version: z.literal(FLOW_VERSION),
  name: z.string().min(1).max(200),
  description: z.string().max(1000).optional(),
  app: z.string().min(1).optional(),
  inputs: z
    .record(name, z.strictObject({ description: z.string().max(500).optional(), default: z.string().optional() }))
    .optional(),
  steps: z
    .array(z.record(z.string(), fields))
    .min(1)
    .max(FLOW_LIMITS.steps, `a flow has at most ${FLOW_LIMITS.steps} steps`),
  outputs: z
    .record(name, z.strictObject({ selector: fields, field: z.enum(['label', 'value', 'identifier']).optional() }))
    .optional(),
});

/** The tools know what a step may hold. Each method throws with the cause. */
export interface FlowChecker {
  step(step: FlowStep): void;
  selector(selector: unknown): void;
}

export class BrokenFlow extends Error {
  constructor(readonly problem: FlowProblem) {
    super(problem.line ? `line ${problem.line}: ${problem.cause}` : problem.cause);
  }
}

/** YAML's own message for these points away from the cause. */
const PASTING_FAULTS: [sign: RegExp, cause: string][] = [
  [/^\s*```/, 'a Markdown fence is not part of a flow; remove the ``` lines'],
  [/\u00a0/, 'it has a no-break space, as in text copied from a web page; type an ordinary space there'],
];

type Path = PropertyKey[];

/** Reads YAML or JSON. Every scalar stays the text that was written, so `007` and `1.50` are typed as they stand. */
export function parseFlow(source: string, checker: FlowChecker): Flow {
  if (Buffer.byteLength(source) > FLOW_LIMITS.bytes) throw new BrokenFlow({ cause: 'it is past the limit of 256 KiB' });
  const lineCounter = new LineCounter();
  const document = parseDocument(source, { schema: 'failsafe', lineCounter, prettyErrors: false });
  const [syntax] = document.errors;
  if (syntax) {
    const { line } = lineCounter.linePos(syntax.pos[0]);
    const text = source.split('\n')[line - 1] ?? '';
    throw new BrokenFlow({ line, cause: PASTING_FAULTS.find(([sign]) => sign.test(text))?.[1] ?? syntax.message });
  }
  const broken = (path: Path, cause: string): BrokenFlow =>
    new BrokenFlow({ line: lineCounter.linePos(offsetOf(document, path)).line, cause });

  const data = plainData(document, (cause) => broken([], cause));
  if (Number(data.version) > FLOW_VERSION)
    throw broken(['version'], `version ${data.version} is from a newer Tapwarden`);
  const result = flowSchema.safeParse(
    { ...data, version: data.version && Number(data.version) },
    { reportInput: true },
  );
  if (!result.success) {
    // A misspelt key explains the missing one, so it is named first.
    const issue = result.error.issues.find(({ code }) => code === 'unrecognized_keys') ?? result.error.issues[0];
    if (issue?.code === 'unrecognized_keys')
      throw broken([...issue.path, ...issue.keys.slice(0, 1)], `unknown key \`${issue.keys[0]}\``);
    const path = issue?.path ?? [];
    throw broken(path, `\`${path.join('.')}\`${issue?.input === undefined ? ' is missing' : `: ${issue.message}`}`);
  }

  const { $schema: _, ...flow } = result.data;
  const check = (path: Path, part: unknown, test: () => void): void => {
    const undeclared = inputsUsedBy(part).find((used) => !Object.hasOwn(flow.inputs ?? {}, used));
    if (undeclared !== undefined) throw broken(path, `\`${undeclared}\` is not among the flow's inputs`);
    try {
      test();
    } catch (error) {
      throw broken(path, messageOf(error));
    }
  };
  for (const [at, step] of flow.steps.entries()) check(['steps', at], step, () => checker.step(step));
  for (const [key, { selector }] of Object.entries(flow.outputs ?? {}))
    check(['outputs', key], selector, () => checker.selector(selector));
  return flow;
}

export function inlineYaml(value: unknown): string {
  return stringify(value, {
    collectionStyle: 'flow',
    lineWidth: 0,
    doubleQuotedAsJSON: true,
    blockQuote: false,
  }).trim();
}

/** One step to a line, as a person would write them. */
export function formatFlow({ steps, outputs, ...head }: Flow): string {
  const lines = (entries: [string, unknown][], lead: string): string =>
    entries
      .map(([key, value]) => `  ${lead}${inlineYaml(key)}: ${inlineYaml(value).replaceAll('\n', '\n      ')}\n`)
      .join('');
  const tail = outputs ? `outputs:\n${lines(Object.entries(outputs), '')}` : '';
  return `${stringify(head, { lineWidth: 0 })}steps:\n${lines(steps.flatMap(Object.entries), '- ')}${tail}`;
}

/** A key with nothing after it holds an empty table under `inputs`, and is absent anywhere else. */
function plainData(document: Document, broken: (cause: string) => BrokenFlow): Record<string, unknown> {
  if (!isMap(document.contents))
    throw broken(document.contents ? 'it must be a table with `version`, `name` and `steps`' : 'it is empty');
  const inputs = document.get('inputs');
  visit(document, {
    Pair: (_key, pair, ancestors) => {
      const { value } = pair;
      if (value !== null && !(isScalar(value) && value.type === 'PLAIN' && /^(|~|null)$/.test(`${value.value}`)))
        return undefined;
      if (ancestors.at(-1) !== inputs) return visit.REMOVE;
      pair.value = document.createNode({});
      return undefined;
    },
  });
  try {
    return document.toJS();
  } catch (error) {
    throw broken(messageOf(error));
  }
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
