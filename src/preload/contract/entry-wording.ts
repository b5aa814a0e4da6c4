// The words that Activity and a trace both use for the parts of an entry.
import type { AuditEntry, ResolutionTier } from './audit.ts';

const APPROVERS: Record<string, string> = {
  console: 'by the owner, in the window',
  terminal: 'by the owner, in the terminal',
  remote: 'by the owner, on a paired device',
  elicitation: 'by the user of the agent’s client',
  caller: 'on the agent’s word that its user agreed',
};

export const FOUND_BY: Record<ResolutionTier, string> = {
  exact: 'Its row in the agent’s last read',
  identifier: 'Its identifier, after the screen changed',
  label: 'Its label, after the screen changed',
  selector: 'A selector',
  coordinate: 'Its place on the screen',
};

/** `Approved by the owner, in the window`. Nothing if nobody decided. */
export function decisionOf(entry: Pick<AuditEntry, 'verdict' | 'approver' | 'rule'>): string | undefined {
  const { verdict, approver, rule } = entry;
  const decided =
    verdict &&
    { allowed: 'Allowed', approved: 'Approved', denied: 'Denied', blocked: 'Blocked', asked: 'Asked' }[verdict];
  if (!decided) return undefined;
  if (rule) return `${decided} by the rule “${rule}”`;
  if (verdict !== 'approved' && verdict !== 'denied') return undefined;
  return approver ? `${decided} ${APPROVERS[approver] ?? `by ${approver}`}` : decided;
}

/** These refusals are worded for an agent. */
const FOR_A_PERSON: Record<string, string> = {
  element_not_found: 'Nothing on the screen matched the target.',
  element_ambiguous: 'Several things on the screen matched the target.',
  element_stale: 'The target had changed or gone since the agent last read the screen.',
  action_rejected_by_policy: 'The answer was no.',
};

/** Why it did not work. Nothing where the decision says it all. */
export function explanationOf(entry: AuditEntry): string | undefined {
  const { error, verdict, unmetRule } = entry;
  if (!error || verdict === 'denied') return undefined;
  const unanswered = 'It needed a yes, and ended without an answer. Nothing more was sent.';
  const ending = verdict === 'asked' ? unanswered : (FOR_A_PERSON[error.code] ?? error.message);
  return unmetRule && verdict !== 'approved' ? `${unmetRule} ${ending}` : ending;
}

/** `Messages › Dana`, as on the card. */
export function placeOf({ stakes }: Pick<AuditEntry, 'stakes'>, appName?: string): string | undefined {
  return [...new Set([stakes?.appName ?? appName, stakes?.title])].filter(Boolean).join(' › ') || undefined;
}

/** What was at stake: the amount, the item and the draft. A price that is merely on the screen is left out. */
export function stakesOf({ stakes }: Pick<AuditEntry, 'stakes'>): string[] {
  const { effects = [], amount = '', subject, text } = stakes ?? {};
  const saysAmount = effects.includes('pay') && !subject?.includes(amount);
  return [saysAmount && amount, subject, text].filter((part): part is string => Boolean(part));
}

export function duration(ms: number): string {
  return ms < 1000 ? `${Math.round(ms)} ms` : `${(ms / 1000).toFixed(1)} s`;
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString()} ${count === 1 ? one : many}`;
}
