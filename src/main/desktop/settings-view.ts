import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import type { AppSwitches, PolicyControl, SettingsView } from '../../preload/contract/settings-view.ts';
import { type PolicySettings, settingsSchema } from '../config/settings.ts';
import type { LiveSettings } from '../owner/live-settings.ts';
import { weaknessesOf } from '../owner/weaknesses.ts';

interface FieldSchema {
  type: string;
  description?: string;
  default?: unknown;
  items?: { enum?: string[] };
  additionalProperties?: { properties?: Record<string, unknown> };
}

// Read off the schema, so that a new policy setting appears in the window by itself.
// Only its output side knows that a list, such as the approvers, has fixed choices.
const FIELDS = z.toJSONSchema(settingsSchema.shape.policy.unwrap(), { unrepresentable: 'any' }).properties as Record<
  keyof PolicySettings,
  FieldSchema
>;

export const POLICY_KEYS = Object.keys(FIELDS) as (keyof PolicySettings)[];

const HAS_OWN_SECTION: string[] = ['rules'];

function controlFor(schema: FieldSchema, value: unknown): PolicyControl {
  if (typeof value === 'boolean') return { kind: 'switch', value };
  if (typeof value === 'number') return { kind: 'number', value };
  if (schema.items?.enum) return { kind: 'choices', value: value as string[], choices: schema.items.enum };
  if (schema.type === 'array')
    return { kind: 'list', value: value as string[] | undefined, defaults: (schema.default ?? []) as string[] };
  const switches = Object.keys(schema.additionalProperties?.properties ?? {});
  return { kind: 'apps', value: value as AppSwitches, switches };
}

export function settingsView({ loaded: { values, overridden, file }, fault, warnings }: LiveSettings): SettingsView {
  const overrideOf = (key: string): string | undefined =>
    Object.entries(overridden).find(([path]) => `${path}.`.startsWith(`${key}.`))?.[1];
  return {
    file,
    fault,
    warnings,
    policyEnabled: values.policy.enabled,
    canApprove: values.policy.approvers.includes('console'),
    weaknesses: weaknessesOf(values.policy),
    hasAllowRules: values.policy.rules.some(({ then }) => then === 'allow'),
    policy: POLICY_KEYS.filter((key) => !HAS_OWN_SECTION.includes(key)).map((key) => ({
      key,
      description: FIELDS[key].description ?? '',
      control: controlFor(FIELDS[key], values.policy[key]),
      isDefault: isDeepStrictEqual(values.policy[key], FIELDS[key].default),
      overriddenBy: overrideOf(`policy.${key}`),
    })),
    signing: { ...values.signing, overriddenBy: overrideOf('signing') },
  };
}
