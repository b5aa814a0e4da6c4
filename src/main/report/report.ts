import type { AuditEntry, EntryStakes, SentEffect } from '../../preload/contract/audit.ts';
import type { Report, ReportLine, ReportSection } from '../../preload/contract/report.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Redactor } from '../policy/redactor.ts';
import { curlyQuoted } from '../screen/text.ts';

const LONGEST_TEXT = 200;
const SECTION_OF_EFFECT: Record<string, ReportSection> = { send: 'sent', pay: 'paid', delete: 'deleted' };
const APPROVED_BY: Record<string, string> = {
  console: 'approved in the window',
  terminal: 'approved on the terminal',
  elicitation: 'approved in the MCP client',
  caller: 'approved by the agent’s word',
  remote: 'approved on a paired device',
};
const DOUBTS: Partial<Record<AuditEntry['outcome'], string>> = {
  no_effect: 'the screen showed no change',
  unknown: 'it is not known whether it happened',
  refused: 'it stopped partway, and may not have happened',
  running: 'it is still under way',
};

/** Entries are redacted again, since a secret may have been typed or a pattern added after one was written. */
export function reportSince(since: number, log: Pick<AuditLog, 'range'>, redactor: Redactor): Report {
  const told = log.range({ since }).filter((entry) => effectsOf(entry).length > 0 || stopIn(entry));
  return reportOn(
    told.map((entry) => redactor.entry(entry)),
    since,
  );
}

/** What agents did, and were stopped from doing. */
export function reportOn(entries: AuditEntry[], since: number): Report {
  const report: Report = { since, sent: [], paid: [], deleted: [], other: [], denied: [], unanswered: [], halted: [] };
  for (const entry of entries) {
    for (const sent of effectsOf(entry)) {
      const sections = sent.effects.flatMap((effect) => SECTION_OF_EFFECT[effect] ?? []);
      for (const section of sections.length > 0 ? sections : (['other'] as const))
        report[section].push(effectLine(entry, sent));
    }
    const stop = stopIn(entry);
    if (stop)
      report[stop.section].push(
        lineOf(entry, entry.stakes, stop.remarks, {
          approver: entry.approver,
          rules: entry.rule ? [entry.rule] : undefined,
        }),
      );
  }
  return report;
}

/** An entry from before effects were kept says only that it was approved. */
function effectsOf({ effectsSent, stakes, verdict, inputs, time, approver }: AuditEntry): SentEffect[] {
  if (effectsSent || stakes) return (effectsSent ?? []).filter(({ effects }) => effects.length > 0);
  return verdict === 'approved' && inputs > 0 ? [{ effects: ['other'], time, approver }] : [];
}

function effectLine(entry: AuditEntry, sent: SentEffect): ReportLine {
  const { approver, rules, time } = sent;
  const authority = rules
    ? `under the rule ${rules.map((name) => curlyQuoted(name)).join(' and ')}`
    : approver
      ? (APPROVED_BY[approver] ?? `approved by ${approver}`)
      : 'unasked, as the settings allow';
  return lineOf(entry, sent, [authority, DOUBTS[entry.outcome]], { approver, rules, time });
}

function stopIn(entry: AuditEntry): { section: ReportSection; remarks: (string | undefined)[] } | undefined {
  const { tool, outcome, verdict, rule, note, unmetRule } = entry;
  const unmet = unmetRule && `asked because ${asClause(unmetRule)}`;
  if (tool === 'halt' || tool === 'phone_halt')
    return outcome === 'ok' ? { section: 'halted', remarks: [] } : undefined;
  if (verdict === 'denied') {
    const by = rule ? `by the rule ${curlyQuoted(rule)}` : 'by a person';
    return { section: 'denied', remarks: [by, note && `with the note ${curlyQuoted(note, LONGEST_TEXT)}`, unmet] };
  }
  if (verdict === 'asked')
    return { section: 'unanswered', remarks: [unmet, outcome === 'waiting' ? 'still waiting' : undefined] };
  const wasWithdrawn = verdict === 'blocked' && entry.stakes && !entry.effectsSent;
  return wasWithdrawn
    ? { section: 'unanswered', remarks: [unmet, 'the request was withdrawn by a halt or a take-over'] }
    : undefined;
}

function asClause(sentence: string): string {
  return sentence.charAt(0).toLowerCase() + sentence.slice(1).replace(/\.$/, '');
}

function lineOf(
  entry: AuditEntry,
  stakes: EntryStakes | undefined,
  remarks: (string | undefined)[],
  more: Partial<ReportLine>,
): ReportLine {
  const { seq, time, phone, actor: agent, app, outcome, summary } = entry;
  const { effects, title, text, amount, subject, appName } = stakes ?? {};
  const place = [appName ?? app, title !== appName && title && curlyQuoted(title)].filter(Boolean).join(' › ');
  const what = [subject && curlyQuoted(subject, LONGEST_TEXT), text && curlyQuoted(text, LONGEST_TEXT), amount]
    .filter(Boolean)
    .join(', ');
  const deed = `${summary}${place && ` in ${place}`}${what && `: ${what}`}`;
  const sentence = `${deed} (${[agent, ...remarks].filter(Boolean).join('; ')})`;
  return { seq, time, phone, agent, sentence, effects, app, title, text, amount, subject, outcome, ...more };
}
