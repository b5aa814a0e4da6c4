import type { NewRule, RuleFields } from '../../preload/contract/payloads.ts';
import { type Rule, rulesSchema } from './pure/rule.ts';

export function formFieldsOf(rule: Partial<Rule> & Pick<Rule, 'then'>): RuleFields {
  const { then, app, effect, to, site, title, control, per_day, max_price, max_per_day } = rule;
  return { then, app, effect, to, site, title, control, per_day, max_price, max_per_day };
}

/** What the form in Settings holds, checked beside the other rules. An edit keeps the fields that the form lacks. */
export function ruleFromForm(
  { name, isEdit, fields, until }: Extract<NewRule, { fields: unknown }>,
  rules: Rule[],
): Rule {
  if (!name.trim()) throw new Error('Give the rule a name.');
  const old = isEdit ? rules.find((rule) => rule.name === name) : undefined;
  if (isEdit && !old) throw new Error('That rule has been revoked.');
  const end = until === undefined ? undefined : new Date(until);
  const wanted = { name, ...old, ...formFieldsOf(fields), until: end };
  const { data, error } = rulesSchema.safeParse([...rules.filter((rule) => rule !== old), wanted].map(asWritten));
  const rule = data?.at(-1);
  if (!rule) throw new Error(error?.issues[0]?.message);
  return rule;
}

/** As a person would type it: nothing for an absent field, and no list around one value. */
export function asWritten(rule: Rule): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(rule)
      .filter(([, value]) => value !== undefined)
      .map(([key, value]) => [key, Array.isArray(value) && value.length === 1 ? value[0] : value]),
  );
}
