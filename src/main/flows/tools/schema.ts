import { z } from 'zod';
import { type JsonSchema, jsonSchemaOf } from '../../tools/arguments.ts';
import { selectorSchema } from '../../tools/targets/target.ts';
import { flowSchema } from '../format.ts';
import { MAIN_ARGUMENTS } from '../step-parts.ts';
import { BY_INDEX } from './checker.ts';
import { optionsSchema, STEP_KINDS } from './flow-steps.ts';

const SELECTOR: JsonSchema = { $ref: '#/$defs/selector' };
const STEPS: JsonSchema = { type: 'array', items: { $ref: '#/$defs/step' } };

/** The JSON Schema of a flow file, for editors. It is made from the steps' own definitions. */
export function flowJsonSchema(): JsonSchema {
  const kinds = [...STEP_KINDS].map(([kind, { description, schema }]) => {
    const inner = kind === 'repeat' ? { steps: STEPS } : {};
    const required = [...(jsonSchemaOf(schema).required ?? []), ...Object.keys(inner)];
    const properties = { ...propertiesOf(schema), ...inner };
    const type = MAIN_ARGUMENTS.has(kind) ? ['object', 'string'] : 'object';
    return [kind, { description, type, properties, required, additionalProperties: false }];
  });
  const step: JsonSchema = {
    type: 'object',
    properties: { ...Object.fromEntries(kinds), ...propertiesOf(optionsSchema) },
    additionalProperties: false,
    oneOf: [...STEP_KINDS.keys()].map((kind) => ({ required: [kind] })),
  };
  const { $defs: shared } = jsonSchemaOf(z.object({ selector: selectorSchema }));
  const { properties = {}, ...flow } = z.toJSONSchema(flowSchema, { io: 'input' });
  const lists = ['steps', 'finally'].map((key) => [key, { ...(properties[key] as JsonSchema), ...STEPS }]);
  return {
    ...flow,
    title: 'Tapwarden flow',
    properties: { ...properties, ...Object.fromEntries(lists) },
    $defs: { ...shared, step, input: { type: 'string', pattern: '\\$\\{' } },
  };
}

function propertiesOf(schema: z.ZodObject): NonNullable<JsonSchema['properties']> {
  const kept = Object.entries(jsonSchemaOf(schema).properties ?? {}).filter(([key]) => !BY_INDEX.includes(key));
  const selector: JsonSchema = 'ref' in schema.shape ? { anyOf: [SELECTOR, { type: 'string' }] } : SELECTOR;
  return Object.fromEntries(kept.map(([key, own]) => [key, key === 'selector' ? selector : orInput(own)]));
}

function orInput(schema: JsonSchema | boolean): JsonSchema | boolean {
  const standsAlone =
    typeof schema === 'boolean' || schema.type === 'object' || (schema.type === 'string' && !schema.enum);
  return standsAlone ? schema : { anyOf: [schema, { $ref: '#/$defs/input' }] };
}
