import { z } from 'zod';
import { flowSchema } from '../../flows/format.ts';
import { type JsonSchema, jsonSchemaOf } from '../arguments.ts';
import { selectorSchema } from '../targets/target.ts';
import { BY_INDEX } from './flow-checker.ts';
import { STEP_TOOLS } from './steps.ts';

/** The JSON Schema of a flow file, for editors. It is made from the tools' own definitions. */
export function flowJsonSchema(): JsonSchema {
  const steps = STEP_TOOLS.map((tool) => {
    const { properties: all = {}, required } = jsonSchemaOf(tool.arguments);
    const kept = Object.entries(all).filter(([key]) => !BY_INDEX.includes(key));
    const properties = Object.fromEntries(
      kept.map(([key, schema]) => [key, key === 'selector' ? SELECTOR : orInput(schema)]),
    );
    return [
      tool.name.replace('phone_', ''),
      { description: tool.description[0], type: 'object', properties, required, additionalProperties: false },
    ];
  });
  const { $defs: shared } = jsonSchemaOf(z.object({ selector: selectorSchema }));
  const { properties, ...flow } = z.toJSONSchema(flowSchema, { io: 'input' });
  const step = {
    type: 'object',
    properties: Object.fromEntries(steps),
    additionalProperties: false,
    minProperties: 1,
    maxProperties: 1,
  } as const;
  return {
    ...flow,
    title: 'Tapwarden flow',
    properties: { ...properties, steps: { ...(properties?.steps as JsonSchema), items: step } },
    $defs: { ...shared, input: { type: 'string', pattern: '\\$\\{' } },
  };
}

const SELECTOR: JsonSchema = { $ref: '#/$defs/selector' };

function orInput(schema: JsonSchema | boolean): JsonSchema | boolean {
  const takesAnyText = typeof schema === 'boolean' || (schema.type === 'string' && !schema.enum);
  return takesAnyText ? schema : { anyOf: [schema, { $ref: '#/$defs/input' }] };
}
