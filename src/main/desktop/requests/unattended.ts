import { z } from 'zod';
import { EFFECTS } from '../../../preload/contract/effect.ts';
import type { KeyRequests } from '../../../preload/contract/keys.ts';
import type { ReportRequests } from '../../../preload/contract/report.ts';
import type { RuleRequests } from '../../../preload/contract/rules.ts';
import type { UnattendedApi } from '../../owner/unattended.ts';
import { type Handlers, noPayload, phoneName } from '../ipc.ts';

type Names = keyof RuleRequests | keyof KeyRequests | keyof ReportRequests;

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
const named = z.strictObject({ name: text });

export function unattendedHandlers({ rules, keys, report }: UnattendedApi): Handlers<Names> {
  return {
    getRules: { payload: noPayload, run: () => rules.view() },
    previewRule: { payload: newRule, run: (rule) => rules.preview(rule) },
    saveRule: { payload: newRule, run: (rule) => rules.save(rule) },
    revokeRule: { payload: named, run: ({ name }) => rules.revoke(name) },
    listKeys: { payload: noPayload, run: () => keys.list() },
    addKey: {
      payload: named.extend({ phones: z.array(phoneName).min(1).optional(), readOnly: z.boolean().optional() }),
      run: (key) => keys.add(key),
    },
    revokeKey: { payload: named, run: ({ name }) => keys.revoke(name) },
    getReport: { payload: noPayload, run: () => report.current() },
    dismissReport: { payload: noPayload, run: () => report.dismiss() },
  };
}
