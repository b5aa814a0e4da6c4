import type { z } from 'zod';
import { type JsonSchema, jsonSchemaOf, resolved } from './arguments.ts';

export type ListedSchema = { type: 'object'; properties?: Record<string, object>; required?: string[] };

/**
 * A tool's schema as clients get it: shape and choices only, since every listed token is paid for in each conversation
 * and a refusal names any bound. Some clients turn a `$ref` into a string, so a selector is listed as a plain object,
 * with its fields only where `spellsOutSelector`. A union whose metadata has `listsFirstChoice` is listed as that choice.
 */
export function listedSchema(table: z.ZodObject, spellsOutSelector = false): ListedSchema {
  const root = jsonSchemaOf(table);
  const compact = (schema: JsonSchema, spellsOut: boolean): JsonSchema => {
    if (schema.$ref) return spellsOut ? compact(resolved(schema, root), false) : { type: 'object' };
    const { type, properties, required, items, anyOf, enum: choices } = schema;
    if (anyOf?.[0] && schema.listsFirstChoice) return compact(anyOf[0], spellsOut);
    const inner = (part: unknown): JsonSchema => compact(part as JsonSchema, spellsOut);
    return {
      type,
      enum: choices,
      anyOf: anyOf?.map(inner),
      items: items && inner(items),
      properties: properties && Object.fromEntries(Object.entries(properties).map(([key, part]) => [key, inner(part)])),
      required,
    };
  };
  return JSON.parse(JSON.stringify(compact(root, spellsOutSelector)));
}
