// Ranges and filters of the log, as SQL.
import type { AuditFilter, EntryStatus } from '../../preload/contract/audit.ts';
import { ENTRY_STATUSES, hasStatus, STATUSES } from '../../preload/contract/entry-status.ts';
import { BEARS_ON_REPORT, ENDING, PLACE } from './schema.ts';

export interface EntryRange {
  run?: string;
  fromSeq?: number;
  toSeq?: number;
  limit?: number;
  withoutPersonInput?: boolean;
  /** Only what a report may tell of, from this time on. It is in milliseconds since the epoch. */
  reportedSince?: number;
  task?: string;
  /** Only this batch or flow, and its steps. */
  withSteps?: number;
}

type Value = string | number;
type Part = [sql: string, ...values: Value[]];
type Condition = [where: string, values: Value[]];

const SHORTEST_STATUS_SEARCH = 3;
const HAS_ENDING = `${ENDING} IN (SELECT value FROM json_each(?))`;

export function rangeCondition(range: EntryRange): Condition {
  const { run, fromSeq = 0, toSeq = Number.MAX_SAFE_INTEGER, reportedSince, task, withSteps } = range;
  const parts: Part[] = [['seq BETWEEN ? AND ?', fromSeq, toSeq]];
  if (run) parts.push(['run = ?', run]);
  if (range.withoutPersonInput) parts.push(["NOT (actor_kind = 'person' AND entry ->> 'kind' = 'input')"]);
  if (task) parts.push([`instr(entry, ?) AND entry ->> 'task' = ?`, task, task]);
  if (reportedSince !== undefined) {
    const reported = `SELECT seq FROM entries INDEXED BY reported WHERE ${BEARS_ON_REPORT} AND entry ->> 'time' >= ?`;
    parts.push([`seq IN (${reported})`, reportedSince]);
  }
  if (withSteps !== undefined)
    parts.push([`seq IN (SELECT ? UNION SELECT seq FROM entries WHERE ${PLACE} = ?)`, withSteps, withSteps]);
  return allOf(parts);
}

/**
 * Text also finds a status by its name. A status is not stored, so that entries of every age have one: it is worked out
 * for each of the `endings` that occur.
 */
export function filterCondition(
  { text = '', actorKind, status, phone }: AuditFilter,
  endings: () => string[],
): Condition {
  const endingsWith = (statuses: EntryStatus[]): string =>
    JSON.stringify(statuses.length > 0 ? endings().filter((ending) => isAnyOf(statuses, ending)) : []);
  const sought = text.trim().toLowerCase();
  const named = ENTRY_STATUSES.filter(
    (each) => sought.length >= SHORTEST_STATUS_SEARCH && STATUSES[each].label.toLowerCase().startsWith(sought),
  );
  const parts: Part[] = [];
  if (actorKind) parts.push(['actor_kind = ?', actorKind]);
  if (phone) parts.push(['phone = ?', phone]);
  if (status) parts.push([HAS_ENDING, endingsWith([status])]);
  if (sought) parts.push([`(instr(search, ?) OR ${HAS_ENDING})`, sought, endingsWith(named)]);
  return allOf(parts);
}

function isAnyOf(statuses: EntryStatus[], ending: string): boolean {
  const [outcome, verdict, tool, code] = JSON.parse(ending);
  return statuses.some((status) => hasStatus({ outcome, verdict, tool, error: { code } }, status));
}

function allOf(parts: Part[]): Condition {
  return [parts.map(([sql]) => sql).join(' AND ') || 'TRUE', parts.flatMap(([, ...values]) => values)];
}
