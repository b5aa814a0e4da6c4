// The one account of what agents did. The report, a trace, Activity, the paired page and a goal all show this list.
import type { AuditEntry, Decision, EntryStakes } from './audit.ts';
import { recipientOf } from './recipients.ts';
import { hasTrait } from './refusal-codes.ts';

/** One thing that an agent did or tried in the owner's world. */
export interface LoggedEffect
  extends EntryStakes,
    Pick<
      Decision,
      'time' | 'action' | 'app' | 'verdict' | 'approver' | 'rules' | 'note' | 'unmetRule' | 'taskLines' | 'beyondTask'
    >,
    Pick<AuditEntry, 'seq' | 'phone' | 'phoneId' | 'phoneTitle' | 'simulated'> {
  agent: string;
  /** Whom a message is for. */
  recipient?: string;
  /** `settings` let it through with nobody asked. Absent while a request has no answer. */
  decidedBy?: 'person' | 'rule' | 'task' | 'settings';
  result: 'done' | 'not_sent' | 'unknown';
  /** What more is known of a result other than `done`. */
  cause?: 'no_change' | 'waiting' | 'withdrawn';
}

export const SECTION_TITLES = {
  sent: 'Sent',
  paid: 'Paid',
  deleted: 'Deleted',
  other: 'Other effects',
  unsent: 'Approved, but not sent',
  denied: 'Denied',
  unanswered: 'Left unanswered',
  halted: 'Halted',
};
export type Section = keyof typeof SECTION_TITLES;
export const SECTIONS = Object.keys(SECTION_TITLES) as Section[];

const SECTION_OF_KIND = [
  ['pay', 'paid'],
  ['send', 'sent'],
  ['delete', 'deleted'],
] as const;

export function effectsOf(entry: AuditEntry): LoggedEffect[] {
  const { seq, phone, phoneId, phoneTitle, simulated, actor: agent, decisions: all = [] } = entry;
  const decisions = all.filter((decision, at) => !isAskedAgain(decision, all[at + 1]));
  return decisions.map(({ stakes, spent: _, outcome, ...decision }, index) => ({
    seq,
    phone,
    phoneId,
    phoneTitle,
    simulated,
    agent,
    ...decision,
    ...stakes,
    recipient: recipientOf(stakes),
    decidedBy: deciderOf(decision),
    result: outcome === 'applied' ? 'done' : outcome ? 'unknown' : 'not_sent',
    // An input that left the screen as it was may still have done its work.
    cause:
      outcome === 'no_effect' ? 'no_change' : !outcome && index === decisions.length - 1 ? holdUpOf(entry) : undefined,
  }));
}

/** A request that expired and was made anew is one thing that the agent tried. */
function isAskedAgain({ verdict, action, stakes }: Decision, next: Decision | undefined): boolean {
  if (verdict !== 'asked' || !next) return false;
  return next.action === action && JSON.stringify(next.stakes) === JSON.stringify(stakes);
}

/** Where an effect is listed, the weightiest first. Nowhere, for a harmless input that a rule or approval mode let through. */
export function sectionsOf({ verdict, result, effects }: LoggedEffect): Section[] {
  if (verdict === 'denied') return ['denied'];
  if (verdict === 'asked') return ['unanswered'];
  if (result === 'not_sent') return ['unsent'];
  const named = SECTION_OF_KIND.flatMap(([kind, section]) => (effects.includes(kind) ? [section] : []));
  return named.length === 0 && effects.length > 0 ? ['other'] : named;
}

export function isHalt({ tool, outcome }: AuditEntry): boolean {
  return (tool === 'halt' || tool === 'phone_halt') && outcome === 'ok';
}

function deciderOf({
  verdict,
  rules,
  taskLines,
}: Pick<Decision, 'verdict' | 'rules' | 'taskLines'>): LoggedEffect['decidedBy'] {
  if (verdict === 'asked') return undefined;
  if (taskLines) return 'task';
  if (verdict !== 'approved' && rules?.length) return 'rule';
  return verdict === 'allowed' ? 'settings' : 'person';
}

function holdUpOf({ outcome, error }: AuditEntry): LoggedEffect['cause'] {
  if (outcome === 'waiting' || outcome === 'running') return 'waiting';
  return hasTrait(error?.code, 'held') ? 'withdrawn' : undefined;
}
