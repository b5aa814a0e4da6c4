import { isDeepStrictEqual } from 'node:util';
import type { AuditEntry, Decision, EntryStakes } from '../../preload/contract/audit.ts';

/** A sealed entry cannot be rewritten, so one that was stored without `decisions` gets them each time it is read. */
export function withDecisions(entry: AuditEntry): AuditEntry {
  if (entry.decisions) return entry;
  if (entry.tool === 'approval') return { ...entry, decisions: earlierYesIn(entry) };
  const decisions = decisionsIn(entry);
  return decisions.length > 0 ? { ...entry, decisions } : entry;
}

/** A yes that its call went on from had an entry of its own. If it has stakes and was sent, its call lists it too. */
function earlierYesIn({ time, summary, app, approver, stakes }: AuditEntry): Decision[] {
  const outcome = summary.startsWith('Approved and sent') ? 'applied' : undefined;
  if (outcome && stakes) return [];
  const action = summary.replace(/^.*?: /, '');
  return [{ time, action, app, stakes: stakes ?? { effects: ['other'] }, verdict: 'approved', approver, outcome }];
}

function decisionsIn(entry: AuditEntry): Decision[] {
  const { time, summary: action, tool, verdict, approver, note, rule, unmetRule, stakes, effectsSent = [] } = entry;
  // These logged the screen behind what they opened, and every entry logged any price that was in view.
  const opens = tool === 'phone_open_url' || tool === 'phone_launch_app';
  const about = ({ effects, title, text, amount, subject, appName }: EntryStakes) => ({
    action,
    app: opens ? undefined : entry.app,
    stakes: opens
      ? { effects }
      : {
          effects,
          title,
          ...(text && title && { to: [title] }),
          text,
          amount: effects.includes('pay') ? amount : undefined,
          subject,
          appName,
        },
  });
  const sent = effectsSent.map(
    ({ time, approver, rules, spent, ...stakes }): Decision => ({
      ...about(stakes),
      ...{ time, verdict: approver ? 'approved' : 'allowed', approver, rules, spent, outcome: 'applied' },
    }),
  );
  const latest = about(stakes ?? { effects: entry.kind === 'input' ? ['other'] : [] });
  const isSent = sent.length > 0 && (!stakes || isDeepStrictEqual(sent.at(-1)?.stakes, latest.stakes));
  const wasWithdrawn = verdict === 'blocked' && stakes && !approver && !isSent;
  if (verdict === 'denied' || verdict === 'asked' || wasWithdrawn) {
    const answer: Partial<Decision> =
      verdict === 'denied' ? { verdict, approver, note, rules: rule ? [rule] : undefined } : {};
    return [...sent, { ...latest, time, verdict: 'asked', unmetRule, ...answer }];
  }
  const outcome = outcomeOf(entry);
  const last = sent.at(-1);
  if (last && isSent) last.outcome = outcome ?? 'unknown';
  if (verdict !== 'approved' || isSent) return sent;
  const mayHaveLeft = !stakes && entry.inputs > 0;
  return [...sent, { ...latest, time, verdict, approver, outcome: outcome ?? (mayHaveLeft ? 'unknown' : undefined) }];
}

function outcomeOf({ outcome }: AuditEntry): Decision['outcome'] {
  if (outcome === 'ok') return 'applied';
  return outcome === 'applied' || outcome === 'no_effect' || outcome === 'unknown' ? outcome : undefined;
}
