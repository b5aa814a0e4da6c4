import type { AuditEntry } from '../src/preload/contract/audit.ts';

/** Times, random ids and a port, in which any few digits turn up now and then. */
const CHANCE_FIELDS = ['time', 'durationMs', 'run', 'phoneId', 'phoneTitle'];

/** The log as one text, to search for a number that must not be in it. */
export function loggedText(entries: AuditEntry[]): string {
  return JSON.stringify(entries, (name, value) => (CHANCE_FIELDS.includes(name) ? undefined : value));
}
