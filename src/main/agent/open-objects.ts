import type { JsonSchema } from '../tools/arguments.ts';
import type { ListedSchema } from '../tools/listed-schema.ts';

/** Gemini leaves an object empty if its schema names no properties. Every tool also takes an argument as JSON text. */
export function withOpenObjectsAsText(schema: ListedSchema): ListedSchema {
  const asText = (argument: JsonSchema): JsonSchema =>
    holdsOpenObject(argument)
      ? { type: 'string', description: `JSON ${argument.type ?? 'object, or text'}` }
      : argument;
  const properties = Object.entries(schema.properties ?? {}).map(([name, each]) => [name, asText(each as JsonSchema)]);
  return { ...schema, properties: Object.fromEntries(properties) };
}

function holdsOpenObject({ type, properties, items, anyOf = [] }: JsonSchema): boolean {
  if (type === 'object' && !properties) return true;
  const parts = [...Object.values(properties ?? {}), ...anyOf, ...(items ? [items] : [])];
  return parts.some((part) => holdsOpenObject(part as JsonSchema));
}
