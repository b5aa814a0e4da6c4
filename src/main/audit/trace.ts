import type { AuditEntry } from '../../preload/contract/audit.ts';

export const TRACE_VERSION = 1;

export interface TraceEntry extends AuditEntry {
  /** Masked JPEGs in base64. */
  pictures?: { before?: string; after?: string };
}

export interface TraceSummary {
  steps: number;
  inputs: number;
  outcomes: Record<string, number>;
  approved: number;
  denied: number;
}

export interface Trace {
  version: typeof TRACE_VERSION;
  summary: TraceSummary;
  steps: TraceEntry[];
}

export function emptySummary(): TraceSummary {
  return { steps: 0, inputs: 0, outcomes: {}, approved: 0, denied: 0 };
}

export function countInto(summary: TraceSummary, { inputs, outcome, decisions = [] }: AuditEntry): void {
  summary.steps += 1;
  summary.inputs += inputs;
  summary.outcomes[outcome] = (summary.outcomes[outcome] ?? 0) + 1;
  for (const { verdict } of decisions) if (verdict === 'approved' || verdict === 'denied') summary[verdict] += 1;
}

export function traceOf(steps: TraceEntry[]): Trace {
  const summary = emptySummary();
  for (const step of steps) countInto(summary, step);
  return { version: TRACE_VERSION, summary, steps };
}
