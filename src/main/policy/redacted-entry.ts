import type { AuditEntry, EntryStakes, StepOrigin } from '../../preload/contract/audit.ts';

export type EntryText = Pick<
  AuditEntry,
  | 'actor'
  | 'tool'
  | 'summary'
  | 'arguments'
  | 'target'
  | 'site'
  | 'error'
  | 'note'
  | 'rule'
  | 'unmetRule'
  | 'stakes'
  | 'effectsSent'
  | 'decisions'
  | 'step'
  | 'failure'
>;

interface Filter {
  deep<T>(value: T): T;
  error(error: { code: string; message: string }): string;
}

/**
 * Filters the parts of an audit entry that hold text. Its own keys stay as they are.
 * `said` takes what may quote an agent, where any text from the phone is redacted already. `seen` takes the rest.
 */
export function redactedEntry<T extends EntryText>(entry: T, said: Pick<Filter, 'deep'>, seen: Filter): T {
  const { target, error, failure } = entry;
  // All that is at stake in a link comes from the link.
  const atStake = entry.tool === 'phone_open_url' ? said : seen;
  const stakes = <S extends EntryStakes>(given: S): S =>
    within(given, atStake, 'site', 'to', 'title', 'text', 'changed', 'amount', 'subject', 'appName');
  const step = (origin: StepOrigin): StepOrigin => within(origin, said, 'file');
  return {
    ...within(within(entry, seen, 'note'), said, 'actor', 'tool', 'summary', 'arguments', 'rule', 'unmetRule'),
    site: atStake.deep(entry.site),
    target: target && within(target, seen, 'label', 'identifier', 'selector'),
    error: error && { ...error, message: said === seen ? seen.deep(error.message) : seen.error(error) },
    step: entry.step && step(entry.step),
    failure: failure && {
      ...within(failure, said, 'differs', 'nearest', 'alert', 'buttons'),
      step: step(failure.step),
    },
    stakes: entry.stakes && stakes(entry.stakes),
    effectsSent: entry.effectsSent?.map(stakes),
    decisions: entry.decisions?.map((decision) => ({
      ...within(within(decision, seen, 'note'), said, 'action', 'unmetRule', 'beyondTask'),
      stakes: stakes(decision.stakes),
    })),
  };
}

function within<T extends object>(object: T, filter: Pick<Filter, 'deep'>, ...keys: (keyof T)[]): T {
  const present = keys.filter((key) => object[key] !== undefined);
  return { ...object, ...Object.fromEntries(present.map((key) => [key, filter.deep(object[key])])) };
}
