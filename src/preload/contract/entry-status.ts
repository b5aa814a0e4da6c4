import type { AuditEntry, EntryStatus } from './audit.ts';
import { hasTrait } from './refusal-codes.ts';

export type Tone = 'good' | 'danger' | 'caution' | 'quiet' | 'accent';

export const STATUSES: Record<EntryStatus, { label: string; tone: Tone }> = {
  approved: { label: 'Approved', tone: 'good' },
  denied: { label: 'Denied', tone: 'danger' },
  unanswered: { label: 'Unanswered', tone: 'caution' },
  blocked: { label: 'Blocked', tone: 'danger' },
  not_found: { label: 'Not found', tone: 'caution' },
  failed: { label: 'Failed', tone: 'caution' },
  stopped: { label: 'Stopped', tone: 'caution' },
  invalid: { label: 'Invalid', tone: 'caution' },
  unknown: { label: 'Unknown', tone: 'caution' },
  no_effect: { label: 'No effect', tone: 'quiet' },
  applied: { label: 'Applied', tone: 'good' },
  ok: { label: 'Done', tone: 'quiet' },
  waiting: { label: 'Waiting', tone: 'caution' },
  running: { label: 'Running', tone: 'accent' },
};

export const ENTRY_STATUSES = Object.keys(STATUSES) as EntryStatus[];

/** All that a status depends on. */
export type EntryEnding = Pick<AuditEntry, 'outcome' | 'verdict' | 'tool'> & { error?: { code: string } };

const SEQUENCES = ['phone_run_steps', 'phone_flow_run'];

export function statusOf({ outcome, verdict, tool, error }: EntryEnding): EntryStatus {
  const code = error?.code ?? '';
  if (SEQUENCES.includes(tool) && ['refused', 'no_effect', 'unknown'].includes(outcome)) return 'stopped';
  if (verdict === 'approved' && (outcome === 'applied' || outcome === 'ok')) return 'approved';
  if (outcome !== 'refused') return outcome;
  if (verdict === 'denied' || code === 'action_rejected_by_policy') return 'denied';
  if (verdict === 'blocked') return 'blocked';
  if (verdict === 'asked' || code === 'action_requires_approval') return 'unanswered';
  if (code === 'interrupted') return 'stopped';
  return hasTrait(code, 'notFound') ? 'not_found' : 'failed';
}

/** A step that had a yes counts as approved, however it then ended. */
export function hasStatus(entry: EntryEnding, status: EntryStatus): boolean {
  return statusOf(entry) === status || (status === 'approved' && entry.verdict === 'approved');
}
