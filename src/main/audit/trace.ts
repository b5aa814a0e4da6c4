import type { AuditEntry } from '../../preload/contract/audit.ts';
import type { Redactor } from '../policy/redactor.ts';
import type { AuditLog, EntryRange } from './audit-log.ts';
import { traceAsHtml } from './trace-html.ts';

export const TRACE_VERSION = 1;

export interface TraceEntry extends AuditEntry {
  /** Masked JPEGs in base64. */
  pictures?: { before?: string; after?: string };
}

export interface Trace {
  version: typeof TRACE_VERSION;
  summary: { steps: number; inputs: number; outcomes: Record<string, number>; approved: number; denied: number };
  steps: TraceEntry[];
}

export function traceOf(steps: TraceEntry[]): Trace {
  const outcomes: Record<string, number> = {};
  for (const { outcome } of steps) outcomes[outcome] = (outcomes[outcome] ?? 0) + 1;
  const summary = {
    steps: steps.length,
    inputs: steps.reduce((sum, step) => sum + step.inputs, 0),
    outcomes,
    approved: steps.filter((step) => step.verdict === 'approved').length,
    denied: steps.filter((step) => step.verdict === 'denied').length,
  };
  return { version: TRACE_VERSION, summary, steps };
}

export function renderTrace(trace: Trace, format: 'json' | 'html'): string {
  return format === 'html' ? traceAsHtml(trace) : JSON.stringify(trace, null, 2);
}

/** Entries are redacted again, since a secret may have been typed or a pattern added after one was written. */
export function exportTrace(log: AuditLog, range: EntryRange, redactor: Redactor, withPictures: boolean): Trace {
  const illustrate = (entry: AuditEntry): TraceEntry => {
    const pictures = Object.entries(entry.inputs > 0 ? log.pictures.get(entry.seq) : {});
    if (pictures.length === 0) return entry;
    return {
      ...entry,
      pictures: Object.fromEntries(pictures.map(([moment, jpeg]) => [moment, Buffer.from(jpeg).toString('base64')])),
    };
  };
  const entries = log.range(range).map((entry) => redactor.entry(entry));
  return traceOf(withPictures ? entries.map(illustrate) : entries);
}
