// The payloads that code behind a request also takes. The window imports only their types, and so holds no zod.
import { z } from 'zod';
import { MAX_TYPED_CHARACTERS } from './bridge.ts';
import { EFFECTS } from './effect.ts';

export const anyJson: z.ZodType = z.json();

export const point = z.strictObject({ x: z.number().min(0).max(100_000), y: z.number().min(0).max(100_000) });

/** What the person does on the mirror. In `keys`, `\n` is Return and `\b` is Backspace. */
export const gesture = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('tap'), at: point, holdSeconds: z.number().positive().max(10).optional() }),
  z.strictObject({ type: z.literal('swipe'), from: point, to: point }),
  z.strictObject({ type: z.literal('keys'), text: z.string().min(1).max(MAX_TYPED_CHARACTERS) }),
  z.strictObject({ type: z.literal('home') }),
]);
export type Gesture = z.infer<typeof gesture>;

/** The setting's own schema checks each value, and words the refusal. */
export const settingText = z.string().max(500);

/** `credentials` is the name of a secret. */
export const phoneAddress = z.union([
  z.strictObject({ udid: settingText }),
  z.strictObject({ wda: settingText, mjpeg: settingText.optional() }),
  z.strictObject({
    appium: settingText,
    mjpeg: settingText.optional(),
    capabilities: z.record(settingText, z.unknown()).optional(),
    credentials: settingText.optional(),
    count: z.number().optional(),
  }),
]);
export type PhoneAddress = z.infer<typeof phoneAddress>;

/** Past a flow's own limit, so that the editor can say which limit it is. */
export const flowText = z.string().max(1024 * 1024);
const keys = z.array(flowText).min(1).max(20);

export const stepId = z.string().max(200);
const step = z.strictObject({ at: stepId });

/**
 * `at` and `to` name steps: by id from the window, and by path in a source. `text` is one step as YAML, and `keys` lead
 * from a step to one of its values. A new step goes after `at`, or into it if that is a loop, or else to the end.
 */
export const flowEdit = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal('source'), source: flowText, typedOver: flowText.optional() }),
  z.strictObject({ type: z.literal('name'), name: flowText }),
  z.strictObject({
    type: z.literal('add'),
    step: z.record(z.string(), anyJson),
    at: stepId.optional(),
    isFinal: z.boolean().optional(),
  }),
  z.strictObject({ type: z.literal('add_input'), name: flowText, default: flowText.optional() }),
  z.strictObject({ type: z.literal('remove_input'), name: flowText }),
  step.extend({ type: z.literal('move'), to: stepId }),
  step.extend({ type: z.literal('remove') }),
  step.extend({ type: z.literal('step'), text: flowText }),
  step.extend({ type: z.literal('value'), keys, value: anyJson.optional() }),
  step.extend({ type: z.literal('make_input'), keys }),
]);
export type FlowEdit = z.infer<typeof flowEdit>;

/** The rule's own schema checks each value, and words the refusal. */
export const ruleText = z.string().max(20_000);
const until = z.int().min(0).optional();
const flowTrust = z.strictObject({
  flow: ruleText,
  /** As it was when the owner was shown the flow. */
  hash: ruleText,
  app: ruleText,
  effects: z.array(z.enum(EFFECTS)),
  maxPrice: ruleText.optional(),
  perDay: z.number().optional(),
  fixedInputs: z.record(z.string(), ruleText),
});
export type FlowTrust = z.infer<typeof flowTrust>;

const ruleFields = z.strictObject({
  then: z.enum(['allow', 'ask', 'deny']),
  app: z.array(ruleText).optional(),
  effect: z.array(z.enum(EFFECTS)).optional(),
  to: z.array(ruleText).optional(),
  site: z.array(ruleText).optional(),
  title: ruleText.optional(),
  control: ruleText.optional(),
  per_day: z.number().optional(),
  max_price: ruleText.optional(),
  max_per_day: ruleText.optional(),
});
export type RuleFields = z.infer<typeof ruleFields>;

/** A rule that the owner is about to make: from an open request, for a flow, or in the form. */
export const newRule = z.union([
  z.strictObject({ request: ruleText, until }),
  flowTrust.extend({ until }),
  z.strictObject({ name: ruleText, isEdit: z.boolean(), fields: ruleFields, until }),
]);
export type NewRule = z.infer<typeof newRule>;

/** What the owner took off a plan before saying yes, by each line's position. Nothing in it can add. */
export const trim = z.strictObject({
  read: z.array(z.boolean()).max(100),
  /** A line with no times left is struck out. */
  allow: z.array(z.strictObject({ times: z.int().min(0), cap: z.number().min(0).optional() })).max(100),
  minutes: z.int().min(1),
});
export type Trim = z.infer<typeof trim>;

/** With none of `value`, `add` and `remove`, it restores the default. */
export const settingEdit = z.strictObject({
  /** Such as `['policy', 'confirm_all']`. */
  path: z.array(z.string()),
  value: anyJson.optional(),
  /** An item for a list, or a name for a table such as `policy.apps`. */
  add: anyJson.optional(),
  /** An item of a list, or a rule's name. */
  remove: z.string().optional(),
});
export type SettingEdit = z.infer<typeof settingEdit>;

export const secretName = z.string().min(1).max(200);
export const tieEdit = z.strictObject({
  secret: secretName,
  kind: z.enum(['apps', 'sites']),
  place: z.string().max(300),
  isTied: z.boolean(),
});
export type TieEdit = z.infer<typeof tieEdit>;
