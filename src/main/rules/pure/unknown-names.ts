import type { Rule } from './rule.ts';

type Named = { name: string; id?: string };

/**
 * A rule that names a phone or a key that is not there never applies. That is safe for an allow, which gets a warning,
 * but an ask or a deny would seem to protect and would not.
 */
export function checkNames(rules: Rule[], phones: Named[], keys: { list(): Named[] }): string[] {
  const warnings: string[] = [];
  // A damaged key file stops the start only if a rule depends on it.
  const knownKeys = rules.some(({ agent }) => agent) ? keys.list() : [];
  for (const { name, then, phone, agent } of rules) {
    for (const [kind, wanted, known] of [
      ['phone', phone, phones],
      ['key', agent, knownKeys],
    ] as const) {
      const sought = wanted?.toLowerCase();
      if (!sought || known.some((each) => sought === each.name.toLowerCase() || sought === each.id)) continue;
      const names = [...new Set(known.map((each) => each.name))];
      const fault = `Rule “${name}”: no ${kind} is named “${wanted}”. The ${kind}s are: ${names.join(', ') || 'none'}.`;
      if (then !== 'allow') throw new Error(fault);
      warnings.push(fault);
    }
  }
  return warnings;
}
