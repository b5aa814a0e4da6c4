import { z } from 'zod';
import { settingsSchema } from './settings.ts';

export const VARIABLE_PREFIX = 'IOS_MCP_';

export interface SettingEntry {
  /** Dotted, such as `policy.confirm_all`. */
  key: string;
  variable: string;
  schema: z.ZodType;
}

/** The schema under its default and optional wrappers. */
export function bare(schema: z.ZodType): z.ZodType {
  const wrapped = schema instanceof z.ZodDefault || schema instanceof z.ZodPrefault || schema instanceof z.ZodOptional;
  return wrapped ? bare(schema.unwrap() as z.ZodType) : schema;
}

export function childSchema(parent: z.ZodType | undefined, name: string): z.ZodType | undefined {
  const table = parent && bare(parent);
  if (table instanceof z.ZodRecord) return table.valueType as z.ZodType;
  return table instanceof z.ZodObject && Object.hasOwn(table.shape, name) ? table.shape[name] : undefined;
}

function entriesUnder(schema: z.ZodType, path: string[]): SettingEntry[] {
  const table = bare(schema);
  if (table instanceof z.ZodObject) {
    return Object.entries<z.ZodType>(table.shape).flatMap(([name, child]) => entriesUnder(child, [...path, name]));
  }
  return [{ key: path.join('.'), variable: VARIABLE_PREFIX + path.join('__').toUpperCase(), schema }];
}

/** Every setting. A table whose names the owner chooses, such as `instances`, is one entry. */
export const SETTINGS: SettingEntry[] = entriesUnder(settingsSchema, []);

export function valueAt(settings: object, key: string): unknown {
  return key.split('.').reduce<unknown>((table, name) => (table as Record<string, unknown>)[name], settings);
}

/**
 * Whether this is a safety setting's name, written outside its table. The gate is on unless it is switched off, so a
 * stray `enabled` does no harm.
 */
export function isStrayRule(name: string): boolean {
  return name !== 'enabled' && SETTINGS.some(({ key }) => key === `policy.${name}`);
}
