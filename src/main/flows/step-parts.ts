import type { Flow, FlowStep } from '../../preload/contract/flow.ts';
import { isTable, type Table } from '../../preload/contract/plain-data.ts';

/** The keys that may stand beside a step's own. */
export const STEP_OPTIONS = ['name', 'when', 'optional', 'as', 'timeout_s'];

/** What the log calls the scrolling by which a step finds its plain-text target. */
export const SEEKING_TOOL = 'step_scroll';

/** The argument that a step's text stands for, as in `tap_element: General`. */
export const MAIN_ARGUMENTS = new Map([
  ['tap_element', 'selector'],
  ['read_value', 'selector'],
  ['wait_for', 'text'],
  ['type', 'text'],
  ['type_secret', 'secret_ref'],
  ['scroll', 'direction'],
  ['press', 'name'],
  ['alert', 'button'],
  ['launch_app', 'app'],
  ['open_url', 'url'],
]);

/** A step's arguments as a table, if they were given as text alone. */
export function spelledOut(kind: string, given: unknown): unknown {
  const main = MAIN_ARGUMENTS.get(kind);
  return main && typeof given === 'string' ? { [main]: given } : given;
}

export interface StepParts {
  /** Such as `tap_element` or `repeat`. */
  kind: string;
  args: Table;
  options: Table;
  /** The steps of a `repeat`, which are not among its `args`. */
  inner: FlowStep[];
}

/** Takes a step apart. It may come from an editor, so it may be anything. */
export function partsOf(step: unknown): StepParts {
  const entries = Object.entries(isTable(step) ? step : {});
  const [kind = '', written] = entries.find(([key]) => !STEP_OPTIONS.includes(key)) ?? [];
  const given = spelledOut(kind, written);
  const options = Object.fromEntries(entries.filter(([key]) => STEP_OPTIONS.includes(key)));
  if (!isTable(given)) return { kind, args: {}, options, inner: [] };
  if (kind !== 'repeat') return { kind, args: given, options, inner: [] };
  const { steps, ...args } = given;
  return { kind, args, options, inner: Array.isArray(steps) ? steps : [] };
}

/** The steps of `finally` are numbered on from the others. */
export function allSteps(flow: Pick<Flow, 'steps' | 'finally'>): FlowStep[] {
  return [...flow.steps, ...(flow.finally ?? [])];
}

/** Every step of one file in the order written, with its numbers: `[2, 3]` is the third step inside the second. */
export function* walk(steps: FlowStep[], around: number[] = []): Generator<{ step: FlowStep; path: number[] }> {
  for (const [at, step] of steps.entries()) {
    const path = [...around, at + 1];
    yield { step, path };
    yield* walk(partsOf(step).inner, path);
  }
}

/** Where a step stands in its file's data, given how many steps come before `finally`. */
export function keysOf([first = 1, ...inner]: number[], stepCount: number): (string | number)[] {
  const top = first > stepCount ? ['finally', first - stepCount - 1] : ['steps', first - 1];
  return [...top, ...inner.flatMap((number) => ['repeat', 'steps', number - 1])];
}

/** The names that steps give to what they read. */
export function namesRead(flow: Pick<Flow, 'steps' | 'finally'>): string[] {
  return [...walk(allSteps(flow))].map(({ step }) => step?.as).filter((name) => typeof name === 'string');
}
