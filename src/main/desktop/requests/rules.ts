import { z } from 'zod';
import { EFFECTS } from '../../../preload/contract/effect.ts';
import type { RuleRequests } from '../../../preload/contract/rules.ts';
import type { RuleBook } from '../../rules/rule-book.ts';
import { type Handlers, noPayload } from '../ipc.ts';

// The rule's own schema checks each value, and words the refusal.
const text = z.string().max(20_000);
const until = z.int().min(0).optional();
const newRule = z.union([
  z.strictObject({ request: text, until }),
  z.strictObject({
    flow: text,
    hash: text,
    app: text,
    effects: z.array(z.enum(EFFECTS)),
    maxPrice: text.optional(),
    perDay: z.number().optional(),
    fixedInputs: z.record(z.string(), text),
    until,
  }),
]);

export function ruleHandlers(rules: RuleBook): Handlers<keyof RuleRequests> {
  return {
    getRules: { payload: noPayload, run: () => rules.view() },
    previewRule: { payload: newRule, run: (rule) => rules.preview(rule) },
    saveRule: { payload: newRule, run: (rule) => rules.save(rule) },
    revokeRule: { payload: z.strictObject({ name: text }), run: ({ name }) => rules.revoke(name) },
  };
}
