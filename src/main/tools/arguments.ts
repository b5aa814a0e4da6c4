import { z } from 'zod';
import { Refusal } from '../refusal.ts';
import { ellipsize } from '../screen/text.ts';

export type JsonSchema = z.core.JSONSchema.JSONSchema;

const NUMBER = /^\s*-?\d+(\.\d+)?\s*$/;
const MOST_PROBLEMS_NAMED = 4;

const jsonSchemas = new WeakMap<z.ZodType, JsonSchema>();

export function jsonSchemaOf(schema: z.ZodType): JsonSchema {
  const json = jsonSchemas.get(schema) ?? z.toJSONSchema(schema, { io: 'input' });
  jsonSchemas.set(schema, json);
  return json;
}

export function invalid(message: string, hint = 'Correct the arguments and call again.'): Refusal {
  return new Refusal('invalid_argument', message, hint);
}

/** Validates arguments as clients really send them: numbers and objects as strings, and null for absent. */
export function parseArguments<Schema extends z.ZodType>(schema: Schema, given: unknown): z.output<Schema> {
  const result = schema.safeParse(coerce(given ?? {}, jsonSchemaOf(schema)), { reportInput: true });
  if (!result.success) throw refusalOf(result.error.issues, schema);
  return result.data;
}

/** Like `parseArguments`, but it finds no fault with a value that is not final yet. */
export function assertArguments(schema: z.ZodType, given: unknown, isPending: (value: unknown) => boolean): void {
  const { error } = schema.safeParse(coerce(given ?? {}, jsonSchemaOf(schema)), { reportInput: true });
  const issues = error?.issues.filter((issue) => !isPending(issue.input)) ?? [];
  if (issues.length > 0) throw refusalOf(issues, schema);
}

function refusalOf(issues: z.core.$ZodIssue[], schema: z.ZodType): Refusal {
  const message = `${issues.slice(0, MOST_PROBLEMS_NAMED).map(describe).join('; ')}.`;
  if (issues.some((issue) => issue.code === 'too_big' && issue.origin !== 'number' && issue.origin !== 'int')) {
    return new Refusal('too_large', message, 'Split it over several calls.');
  }
  return invalid(
    message,
    `The arguments are: ${Object.keys(jsonSchemaOf(schema).properties ?? {}).join(', ') || 'none'}.`,
  );
}

function describe(issue: z.core.$ZodIssue): string {
  const named = (...path: PropertyKey[]): string => `\`${ellipsize(path.join('.'), 60)}\``;
  if (issue.code === 'unrecognized_keys') {
    return `unknown argument ${issue.keys
      .slice(0, MOST_PROBLEMS_NAMED)
      .map((key) => named(...issue.path, key))
      .join(', ')}`;
  }
  if (issue.input === undefined) return `${named(...issue.path)} is required`;
  if (issue.code === 'too_big') return `${named(...issue.path)} is past the limit of ${issue.maximum}`;
  return `${issue.path.length > 0 ? named(...issue.path) : 'the arguments'}: ${issue.message}`;
}

function coerce(value: unknown, schema: JsonSchema | boolean | undefined): unknown {
  if (typeof schema !== 'object') return value;
  const options = schema.anyOf ?? [schema];
  const option = (...types: string[]): JsonSchema | undefined => options.find(({ type }) => types.includes(`${type}`));
  if (typeof value === 'string') {
    const inner = /^\s*[[{]/.test(value) && option('object', 'array') ? parseJson(value) : undefined;
    if (inner !== undefined) return coerce(inner, schema);
    if (option('string')) return value;
    if (option('number', 'integer') && NUMBER.test(value)) return Number(value);
    return option('boolean') && /^(true|false)$/i.test(value) ? value.toLowerCase() === 'true' : value;
  }
  if (typeof value === 'number' || typeof value === 'boolean') {
    return option('string') && !option('number', 'integer', 'boolean') ? `${value}` : value;
  }
  const { properties, additionalProperties } = option('object') ?? {};
  if ((!properties && !additionalProperties) || typeof value !== 'object' || value === null || Array.isArray(value))
    return value;
  const present = Object.entries(value).filter(([, item]) => item !== null && item !== undefined);
  return Object.fromEntries(
    present.map(([key, item]) => [key, coerce(item, properties?.[key] ?? additionalProperties)]),
  );
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
