import type { Flow } from '../../preload/contract/flow.ts';
import { textsIn } from '../../preload/contract/plain-data.ts';
import { firstFree, wordsOf } from '../config/names.ts';
import { REDACTED } from '../policy/patterns.ts';
import { invalid } from '../refusal.ts';

export const INPUT_NAME = /^[\p{L}\p{N}_-]+$/u;
/** A doubled dollar sign stands for the text itself. */
const PLACEHOLDER = /\$\$\{|\$\{([^{}]*)\}/g;

export const placeholderFor = (name: string): string => `\${${name}}`;

/** Makes text stand for itself in a flow. */
export function literal(text: string): string {
  return text.replace(/\$\{/g, (opening) => `$${opening}`);
}

export const withoutEscapes = (text: string): string => filled(text, new Map());

export function mapTexts<T>(value: T, change: (text: string, key: string) => string, key = ''): T {
  if (typeof value === 'string') return change(value, key) as T;
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, change, key)) as T;
  if (typeof value !== 'object' || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(([own, item]) => [own, mapTexts(item, change, own)])) as T;
}

export function inputsUsedBy(part: unknown): string[] {
  return textsIn(part).flatMap((text) => [...text.matchAll(PLACEHOLDER)].flatMap(([, name]) => name ?? []));
}

export function defaultsOf({ inputs = {} }: Flow): [name: string, text: string][] {
  return Object.entries(inputs).flatMap(([name, input]) =>
    input.default === undefined ? [] : [[name, input.default]],
  );
}

/** Each input's text, given or by default. One that is missing or unknown is refused. */
export function inputValues(flow: Flow, given: Record<string, string>): Map<string, string> {
  const names = Object.keys(flow.inputs ?? {});
  const values = new Map([...defaultsOf(flow), ...Object.entries(given)]);
  const unknown = Object.keys(given).filter((name) => !names.includes(name));
  const missing = names.filter((name) => !values.has(name));
  if (unknown.length + missing.length === 0) return values;
  const message =
    unknown.length > 0
      ? `The flow has no input ${unknown.join(', ')}.`
      : `The flow needs the input ${missing.join(', ')}.`;
  throw invalid(message, `Its inputs are: ${names.join(', ') || 'none'}.`);
}

/** Substitutes once, into texts that are already parsed, so that a value can never become a key or a step. */
export function filled<T>(part: T, values: Map<string, string>): T {
  return mapTexts(part, (text) =>
    text.replace(PLACEHOLDER, (whole, name: string | undefined) =>
      name === undefined ? whole.slice(1) : (values.get(name) ?? whole),
    ),
  );
}

/** The flow as it will run, but for the values that its steps have yet to read. */
export function withInputs(flow: Flow, given: Record<string, string>): Flow {
  const { steps, finally: last, outputs } = flow;
  return { ...flow, ...filled({ steps, finally: last, outputs }, inputValues(flow, given)) };
}

/** A name for an input or an output, made from the text of its element. */
export function freeName(hint: string, taken: string[]): string {
  const words = hint.includes(REDACTED) ? [] : wordsOf(hint);
  return firstFree(words.slice(0, 3).join('_') || 'text', '_', taken);
}
