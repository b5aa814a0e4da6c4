import type { AuditEntry, Decision } from '../../preload/contract/audit.ts';

type Summary = Pick<AuditEntry, 'verdict' | 'approver' | 'note' | 'rule' | 'unmetRule' | 'stakes' | 'effectsSent'>;

/** The fields by which an entry is listed and filtered. What the settings let through does not hide an earlier yes. */
export function summaryOf(decisions: Decision[]): Summary {
  const sent = decisions.filter(({ outcome }) => outcome);
  const hasDecider = ({ verdict, rules, taskLines }: Decision): boolean =>
    verdict !== 'allowed' || Boolean(rules ?? taskLines);
  const last = decisions.at(-1);
  const { verdict, approver, note, rules, unmetRule } =
    (last && !hasDecider(last) && sent.findLast(hasDecider)) || last || {};
  const effectsSent = sent.map(({ stakes, time, approver, rules, spent }) => ({
    ...stakes,
    time,
    approver,
    rules,
    spent,
  }));
  return {
    verdict,
    approver,
    note,
    rule: rules?.join(', '),
    unmetRule,
    stakes: decisions.findLast(({ stakes, verdict }) => stakes.effects.length > 0 || verdict !== 'allowed')?.stakes,
    effectsSent: sent.length > 0 ? effectsSent : undefined,
  };
}
