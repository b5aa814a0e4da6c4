import { labelOf } from '../../preload/contract/setting-labels.ts';
import { DEFAULT_POLICY } from '../config/default-policy.ts';
import type { PolicySettings } from '../config/settings.ts';

const MOST_NAMED = 8;

/** `Set “Every input” to on`. A list or a table says what came and went, since the whole of it may be long. */
export function describePolicyChange(key: string, before: unknown, now: unknown): string {
  const name = `“${labelOf(key)}”`;
  if (now === undefined) return `Restored the built-in ${name}`;
  if (typeof now !== 'object') return `Set ${name} to ${inWords(now)}`;
  const [old, items] = [itemsOf(before ?? []), itemsOf(now)];
  if (before === undefined)
    return items.length > 0 ? `Replaced the built-in ${name} with ${listed(items)}` : `Dropped the built-in ${name}`;
  const added = items.filter((item) => !old.includes(item));
  const removed = old.filter((item) => !items.includes(item));
  if (added.length > 0 && removed.length > 0) return `Replaced ${listed(removed)} with ${listed(added)} in ${name}`;
  if (added.length > 0) return `Added ${listed(added)} to ${name}`;
  return removed.length > 0 ? `Removed ${listed(removed)} from ${name}` : `Saved ${name} unchanged`;
}

export interface LoggedEdit {
  summary: string;
  arguments: Record<string, unknown>;
}

/** What an edit of the file did to the policy: one entry for the settings, and one for each rule. */
export function describePolicyEdits(before: Record<string, unknown>, now: PolicySettings): LoggedEdit[] {
  // A setting that an upgrade brought has no earlier value, and its default is nobody's edit.
  const earlier: PolicySettings = { ...DEFAULT_POLICY, ...before };
  const keys = (Object.keys({ ...earlier, ...now }) as (keyof PolicySettings)[]).filter(
    (key) => key !== 'rules' && differs(earlier[key], now[key]),
  );
  const settings = {
    summary: keys.map((key) => describePolicyChange(key, earlier[key], now[key])).join('. '),
    arguments: Object.fromEntries(keys.map((key) => [key, now[key] ?? null])),
  };
  const rules = [...new Set([...earlier.rules, ...now.rules].map(({ name }) => name))].flatMap((name): LoggedEdit[] => {
    const [old, written] = [earlier, now].map((policy) => policy.rules.find((rule) => rule.name === name));
    if (!differs(old, written)) return [];
    const verb = old && written ? 'Changed' : old ? 'Revoked' : 'Made';
    // `rule` marks where a rule's count begins, and a changed rule keeps its count.
    return [
      { summary: `${verb} the rule “${name}”`, arguments: verb === 'Changed' ? { written } : { rule: name, written } },
    ];
  });
  return keys.length > 0 ? [settings, ...rules] : rules;
}

/** As JSON, since that is how the log keeps the last policy. */
export function differs(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) !== JSON.stringify(other);
}

/** The entry's arguments have the whole list. */
function listed(items: string[]): string {
  const rest = items.length - MOST_NAMED;
  return items.slice(0, MOST_NAMED).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

function inWords(value: unknown): string {
  if (typeof value === 'boolean') return value ? 'on' : 'off';
  if (typeof value !== 'object' || value === null) return String(value);
  const parts = Object.entries(value).map(([key, inner]) =>
    Array.isArray(value) ? inWords(inner) : `${labelOf(key)} ${inWords(inner)}`,
  );
  return `(${parts.join(', ') || 'as above'})`;
}

function itemsOf(value: unknown): string[] {
  if (Array.isArray(value)) return value.map(inWords);
  return Object.entries(value as object).map(([key, inner]) => `${key} ${inWords(inner)}`);
}
