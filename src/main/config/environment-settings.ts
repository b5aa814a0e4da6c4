import { closest } from 'fastest-levenshtein';
import { z } from 'zod';
import { bare, childSchema, isStrayRule, SETTINGS, VARIABLE_PREFIX } from './setting-catalog.ts';
import { settingsSchema } from './settings.ts';
import type { SettingsLayers } from './settings-layers.ts';

export type Environment = Record<string, string | undefined>;

/** The comma in a pattern such as \d{3,4} separates nothing. */
const COMMA_OUTSIDE_BRACKETS = /,(?![^[{(]*[\]})])/;

/** Adds the settings among `variables`, and returns the origin of each by its dotted key. */
export function addVariables(layers: SettingsLayers, variables: Environment, file?: string): Record<string, string> {
  const origins: Record<string, string> = {};
  for (const [written, text] of Object.entries(variables)) {
    const name = written.toUpperCase();
    if (!name.startsWith(VARIABLE_PREFIX) || name.startsWith('IOS_MCP_SECRET_') || !text?.trim()) continue;
    const origin = file ? `${written} in ${file}` : written;
    if (name === 'IOS_MCP_HOME') {
      if (file) layers.warnings.push(`${origin}: ignored. The state folder is chosen before any .env file is read.`);
      continue;
    }
    const path = name.slice(VARIABLE_PREFIX.length).toLowerCase().split('__');
    const setting = SETTINGS.find(({ variable }) => name === variable || name.startsWith(`${variable}__`));
    const schema = path.reduce<z.ZodType | undefined>(childSchema, settingsSchema);
    if (!setting) {
      reportUnknown(layers, name, path, origin);
      continue;
    }
    try {
      const value = valueFrom(text.trim(), schema && bare(schema));
      layers.add(path.reduceRight((inner, key) => ({ [key]: inner }), value) as Record<string, unknown>, origin);
      origins[setting.key] = origin;
    } catch (error) {
      if (!(error instanceof SyntaxError)) throw error;
      layers.refuse(origin, `${setting.key} is not valid JSON. ${error.message}`);
    }
  }
  return origins;
}

function reportUnknown(layers: SettingsLayers, name: string, path: string[], origin: string): void {
  const variables = SETTINGS.map(({ variable }) => variable);
  const reason = `not a setting. The nearest is ${closest(name, variables)}.`;
  if (path[0] === 'policy' || isStrayRule(path.join('_').replace(/^policy_/, ''))) layers.refuse(origin, reason);
  else layers.ignore(origin, reason);
}

/** Text that fits no form is left as it is, for the schema to refuse by name. */
function valueFrom(text: string, schema: z.ZodType | undefined): unknown {
  if (schema instanceof z.ZodBoolean) return z.stringbool().safeParse(text).data ?? text;
  if (schema instanceof z.ZodNumber) return Number.isNaN(Number(text)) ? text : Number(text);
  if (schema instanceof z.ZodObject || schema instanceof z.ZodRecord || holdsTables(schema)) return JSON.parse(text);
  if (!(schema instanceof z.ZodArray)) return text;
  if (text.startsWith('[')) return JSON.parse(text);
  return text.split(COMMA_OUTSIDE_BRACKETS).flatMap((item) => item.trim() || []);
}

function holdsTables(schema: z.ZodType | undefined): boolean {
  return schema instanceof z.ZodPipe && schema.in instanceof z.ZodArray;
}
