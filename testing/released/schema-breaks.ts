export interface Schema {
  type?: string | string[];
  anyOf?: Schema[];
  enum?: unknown[];
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
}

const UNDERSTOOD = ['type', 'anyOf', 'enum', 'properties', 'required', 'items', 'description', 'title', 'default'];

/** The ways in which a value that `before` accepted could be refused by `now`. */
export function schemaBreaks(before: Schema, now: Schema | undefined, path: string): string[] {
  if (!now) return [`${path} is gone`];
  if (before.anyOf) return before.anyOf.flatMap((choice) => schemaBreaks(choice, now, path));
  if (now.anyOf) {
    const fits = now.anyOf.some((choice) => schemaBreaks(before, choice, path).length === 0);
    return fits ? [] : [`${path} no longer takes every ${before.type}`];
  }
  // phone_elements lists the selector's fields for every tool.
  const listsFieldsElsewhere = now.type === 'object' && /^(?!phone_elements\.)\w+\.(selector|until)$/.test(path);
  if (listsFieldsElsewhere && !now.properties) return [];
  const newlyRequired = (now.required ?? []).filter((name) => !before.required?.includes(name));
  const newLimits = Object.keys(now).filter((keyword) => !UNDERSTOOD.includes(keyword) && !(keyword in before));
  return [
    ...(keepsType(before, now) ? [] : [`${path} no longer takes ${before.type}`]),
    ...(keepsChoices(before.enum, now.enum) ? [] : [`${path} has fewer choices`]),
    ...newlyRequired.map((name) => `${path}.${name} is now required`),
    ...newLimits.map((keyword) => `${path} is now limited by ${keyword}`),
    ...Object.entries(before.properties ?? {}).flatMap(([name, schema]) =>
      schemaBreaks(schema, now.properties?.[name], `${path}.${name}`),
    ),
    ...(now.items ? schemaBreaks(before.items ?? {}, now.items, `${path}[]`) : []),
  ];
}

/** No list of choices means that anything goes. */
export function keepsChoices(before: unknown[] | undefined, now: unknown[] | undefined): boolean {
  return !now || (before?.every((choice) => now.includes(choice)) ?? false);
}

function keepsType(before: Schema, now: Schema): boolean {
  if (!now.type) return true;
  const taken = [now.type].flat().flatMap((type) => (type === 'number' ? ['number', 'integer'] : type));
  return [before.type ?? 'anything'].flat().every((type) => taken.includes(type));
}
