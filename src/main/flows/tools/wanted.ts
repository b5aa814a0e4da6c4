import type { Table } from '../../../preload/contract/plain-data.ts';
import { ellipsize } from '../../screen/text.ts';
import { tableYaml } from '../format.ts';
import type { LoadedFlow } from '../includes.ts';
import { filled, inputsUsedBy, mapTexts } from '../inputs.ts';
import type { FlowFailure } from '../report.ts';
import { allSteps, partsOf, type StepParts, walk } from '../step-parts.ts';

const LONGEST_WANTED = 600;
/** The arguments that hand text on. An input in one may be a password, so it keeps its name. */
const CARRIERS: Record<string, string[]> = {
  type: ['text'],
  clipboard: ['text'],
  launch_app: ['arguments', 'environment'],
  flow: ['inputs'],
};

/** A failed step as its author wrote it, with the inputs filled in where they say what it looked for. */
export function describeWanted(
  { path, parts, written }: { path?: number[]; parts: StepParts; written: StepParts },
  logged: Table | undefined,
  redact: (text: string) => string,
): Pick<FlowFailure, 'wanted' | 'seeksRedacted'> {
  const { kind, args, options } = parts;
  // An output has its own name as `kind`, and types nothing.
  const isStep = path !== undefined;
  const carriers = (isStep && CARRIERS[kind]) || [];
  const shown = Object.entries(args).map(([key, value]) => [key, carriers.includes(key) ? written.args[key] : value]);
  const withheld = isStep && kind === 'type' && mayBePassword(`${written.args.text}`, `${args.text}`, logged);
  const step = { [kind]: { ...Object.fromEntries(shown), ...(withheld && { text: '(hidden)' }) }, ...options };
  const sought = [shown.filter(([key]) => !carriers.includes(`${key}`)), options];
  const safe = <T>(part: T): T => mapTexts(part, (text) => redact(text));
  return {
    wanted: ellipsize(tableYaml(safe(step), 'failsafe'), LONGEST_WANTED),
    seeksRedacted: JSON.stringify(safe(sought)) !== JSON.stringify(sought),
  };
}

/** The log has a typed text only once it is known to go to a plain field. */
function mayBePassword(written: string, typed: string, logged: Table | undefined): boolean {
  const isOnlyInputs = filled(written, new Map(inputsUsedBy(written).map((name) => [name, '']))) === '';
  return !isOnlyInputs && logged?.text !== typed;
}

/** The inputs that may be passwords: those that a step hands on, unless it is among those that `typedOpenly`. */
export function inputsToHide(
  { flow, includes }: LoadedFlow,
  typedOpenly: Set<string>,
  around: number[] = [],
): string[] {
  return [...walk(allSteps(flow), around)].flatMap(({ step, path }) => {
    const { kind, args } = partsOf(step);
    const included = kind === 'flow' && includes.get(String(args.file));
    if (included)
      return inputsUsedBy(inputsToHide(included, typedOpenly, path).map((name) => Object(args.inputs)[name]));
    return typedOpenly.has(path.join('.')) ? [] : inputsUsedBy(CARRIERS[kind]?.map((key) => args[key]));
  });
}
