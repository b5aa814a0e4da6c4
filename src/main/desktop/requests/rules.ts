import { z } from 'zod';
import { EFFECTS } from '../../../preload/contract/effect.ts';
import type { RuleBook } from '../../rules/rule-book.ts';
import { request } from '../ipc.ts';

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

export function ruleRequests(rules: RuleBook) {
  return {
    getRules: () => rules.view(),
    previewRule: request(newRule, (rule) => rules.preview(rule)),
    saveRule: request(newRule, (rule) => rules.save(rule)),
    revokeRule: request(z.strictObject({ name: text }), ({ name }) => rules.revoke(name)),
  };
}
