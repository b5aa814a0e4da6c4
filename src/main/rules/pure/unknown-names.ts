import type { Rule } from './rule.ts';

/**
 * A rule that names a phone or a key that is not there never applies. That is safe for an allow, which gets a warning,
 * but an ask or a deny would seem to protect and would not.
 */
export function checkNames(rules: Rule[], phoneNames: string[], keys: { list(): { name: string }[] }): string[] {
  const warnings: string[] = [];
  // A damaged key file stops the start only if a rule depends on it.
  const keyNames = rules.some(({ agent }) => agent) ? keys.list().map(({ name }) => name) : [];
  for (const { name, then, phone, agent } of rules) {
    for (const [kind, wanted, names] of [
      ['phone', phone, phoneNames],
      ['key', agent, keyNames],
    ] as const) {
      if (wanted === undefined || names.some((each) => each.toLowerCase() === wanted.toLowerCase())) continue;
      const fault = `Rule “${name}”: no ${kind} is named “${wanted}”. The ${kind}s are: ${names.join(', ') || 'none'}.`;
      if (then !== 'allow') throw new Error(fault);
      warnings.push(fault);
    }
  }
  return warnings;
}
