import { z } from 'zod';
import { isTable, parseJson } from '../../preload/contract/plain-data.ts';
import { invalid, Refusal } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';
import { meantKey } from './meant-key.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;
const MOST_PROBLEMS_NAMED = 4;
const DEEPEST = 5;
/** The arguments for which empty text can be meant. */
const MAY_BE_EMPTY = ['value', 'text'];

const jsonSchemas = new WeakMap<z.ZodType, JsonSchema>();

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const json = jsonSchemas.get(schema) ?? z.toJSONSchema(schema, { io: 'input' });
  jsonSchemas.set(schema, json);
  return json;
}

/** Validates arguments as clients really send them: numbers and objects as strings, and null or "" for absent. */
export function parseArguments<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const result = schema.safeParse(coerceAll(given, schema), { reportInput: true });
  if (!result.success) throw refusalOf(result.error.issues.flatMap(innermost), schema);
  return result.data;
}

/** Like `parseArguments`, but it finds no fault with a value that is not final yet. */
export function assertArguments(schema: z.ZodType, given: unknown, isPending: (value: unknown) => boolean): void {
  const { error } = schema.safeParse(coerceAll(given, schema), { reportInput: true });
  const issues = error?.issues.flatMap(innermost).filter((issue) => !isPending(issue.input)) ?? [];
  if (issues.length > 0) throw refusalOf(issues, schema);
}

/** Where one choice of a union has the right type, its faults say more than that no choice fitted. */
function innermost(issue: z.core.$ZodIssue): z.core.$ZodIssue[] {
  if (issue.code !== 'invalid_union') return [issue];
  const fitting = issue.errors.find(
    (faults) => !faults.some(({ code, path }) => code === 'invalid_type' && !path.length),
  );
  return fitting?.flatMap((fault) => innermost({ ...fault, path: [...issue.path, ...fault.path] })) ?? [issue];
}

function refusalOf(issues: z.core.$ZodIssue[], schema: z.ZodType): Refusal {
  const json = jsonSchemaOf(schema);
  const named = issues.filter((issue) => !followsFromUnknownKey(issue, issues)).slice(0, MOST_PROBLEMS_NAMED);
  const message = `${named.map((issue) => describe(issue, json)).join('; ')}.`;
  if (issues.some((issue) => issue.code === 'too_big' && issue.origin !== 'number' && issue.origin !== 'int')) {
    return new Refusal('too_large', message, 'Split it over several calls.');
  }
  return invalid(message, `The arguments are: ${keysAt([], json).join(', ') || 'none'}.`);
}

/** A table whose only key is misspelt also seems empty, which would only mislead. */
function followsFromUnknownKey({ code, path }: z.core.$ZodIssue, issues: z.core.$ZodIssue[]): boolean {
  return (
    code === 'custom' && issues.some((other) => other.code === 'unrecognized_keys' && `${other.path}` === `${path}`)
  );
}

/** The keys that the table at this path may have. */
function keysAt(path: PropertyKey[], root: JsonSchema): string[] {
  const propertiesOf = (schema: JsonSchema | boolean | undefined): NonNullable<JsonSchema['properties']> =>
    (typeof schema === 'object' && choicesOf(schema, root).find(({ properties }) => properties)?.properties) || {};
  return Object.keys(path.reduce((table, key) => propertiesOf(table[String(key)]), propertiesOf(root)));
}

function describe(issue: z.core.$ZodIssue, root: JsonSchema): string {
  const named = (...path: PropertyKey[]): string => `\`${ellipsize(path.join('.'), 60)}\``;
  if (issue.code === 'unrecognized_keys') {
    const unknown = issue.keys.slice(0, MOST_PROBLEMS_NAMED).map((key) => {
      const meant = meantKey(key, keysAt(issue.path, root));
      return `${named(...issue.path, key)}${meant ? ` (did you mean \`${meant}\`?)` : ''}`;
    });
    return `unknown argument ${unknown.join(', ')}`;
  }
  if (issue.input === undefined) return `${named(...issue.path)} is required`;
  if (issue.code === 'too_big') return `${named(...issue.path)} is past the limit of ${issue.maximum}`;
  return `${issue.path.length > 0 ? named(...issue.path) : 'the arguments'}: ${issue.message}`;
}

function coerceAll(given: unknown, schema: z.ZodType): unknown {
  const root = jsonSchemaOf(schema);
  return coerce(given ?? {}, root, root, 0);
}

/** What a `$ref` stands for. Only a selector has one, since it can hold selectors. */
export function resolved(schema: JsonSchema, root: JsonSchema): JsonSchema {
  if (!schema.$ref) return schema;
  return root.$defs?.[schema.$ref.replace('#/$defs/', '')] ?? root;
}

function choicesOf(schema: JsonSchema, root: JsonSchema): JsonSchema[] {
  return (resolved(schema, root).anyOf ?? [schema]).map((each) => resolved(each, root));
}

function coerce(value: unknown, schema: JsonSchema | boolean | undefined, root: JsonSchema, depth: number): unknown {
  if (typeof schema !== 'object') return value;
  if (depth > DEEPEST)
    throw new Refusal('too_large', `The arguments nest past the limit of ${DEEPEST} levels.`, 'Nest less.');
  const options = choicesOf(schema, root);
  const option = (...types: string[]): JsonSchema | undefined => options.find(({ type }) => types.includes(`${type}`));
  if (typeof value === 'string') {
    const inner = /^\s*[[{]/.test(value) && option('object', 'array') ? parseJson(value) : undefined;
    if (inner !== undefined) return coerce(inner, schema, root, depth);
    if (option('string')) return value;
    if (option('number', 'integer') && NUMBER.test(value)) return Number(value);
    return option('boolean') && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value;
  }
  if (typeof value === 'number' || typeof value === 'boolean') {
    return option('string') && !option('number', 'integer', 'boolean') ? `${value}` : value;
  }
  const items = option('array')?.items;
  if (Array.isArray(value) && !Array.isArray(items)) return value.map((item) => coerce(item, items, root, depth));
  const { properties, additionalProperties, required } = option('object') ?? {};
  if ((!properties && !additionalProperties) || !isTable(value)) return value;
  const isLeftEmpty = (key: string): boolean => {
    const own = properties?.[key];
    if (typeof own !== 'object' || required?.includes(key)) return false;
    return !MAY_BE_EMPTY.includes(key) || Boolean(own.minLength);
  };
  const present = Object.entries(value).filter(
    ([key, item]) => item !== null && item !== undefined && !(item === '' && isLeftEmpty(key)),
  );
  return Object.fromEntries(
    present.map(([key, item]) => [key, coerce(item, properties?.[key] ?? additionalProperties, root, depth + 1)]),
  );
}
