import { setImmediate } from 'node:timers/promises';
import { effectsOf, isHalt, type LoggedEffect, SECTIONS, sectionsOf } from '../../preload/contract/account.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { changesOf, remarksOn } from '../../preload/contract/entry-wording.ts';
import type { Report } from '../../preload/contract/report.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { isLoss } from '../audit/lost-log.ts';
import { TraceSource } from '../audit/trace-source.ts';
import type { Redactor } from '../policy/redactor.ts';
import { curlyQuoted, oneLine } from '../screen/text.ts';

const LONGEST_TEXT = 200;
/** The owner's entry that meets each of an agent's requests. */
const MET_BY = new Map([
  ['phone_resume', 'resume'],
  ['phone_ask_human', 'take_over'],
]);

/**
 * What agents did, and were stopped from doing. Entries are redacted again, since a secret may have been typed or a
 * pattern added after one was written.
 */
export async function reportSince(since: number, log: AuditLog, redactor: Redactor): Promise<Report> {
  const report = emptyReport(since);
  const lifts = log.lifts();
  for (const page of new TraceSource(log, { reportedSince: since }, redactor, false).pages()) {
    for (const entry of page.filter((each) => !wasMetLater(each, lifts))) addTo(report, redactor.entry(entry));
    // The same thread must answer Halt.
    await setImmediate();
  }
  return report;
}

export function emptyReport(since: number): Report {
  return { since, ...Object.fromEntries(SECTIONS.map((section) => [section, []])) } as Report;
}

/** An entry is sealed when its agent gives the call up, so it cannot say that the owner did as asked afterwards. */
function wasMetLater({ tool, verdict, phone, phoneId, time }: AuditEntry, lifts: AuditEntry[]): boolean {
  const answer = verdict === 'asked' && MET_BY.get(tool);
  if (!answer) return false;
  // A stored halt or take-over also passes to a phone of the same name.
  const isOfPhone = (lift: AuditEntry): boolean =>
    lift.phone === phone || (phoneId !== undefined && lift.phoneId === phoneId);
  return lifts.some((lift) => lift.tool === answer && isOfPhone(lift) && lift.time + (lift.durationMs ?? 0) > time);
}

function addTo(report: Report, entry: AuditEntry): void {
  const { seq, time, phone, phoneId, phoneTitle, simulated, actor: agent, summary, outcome } = entry;
  for (const effect of effectsOf(entry))
    for (const section of sectionsOf(effect)) report[section].push({ ...effect, sentence: lineFor(effect), outcome });
  if (isLoss(entry)) report.gap = { time, sentence: `${summary}.` };
  if (isHalt(entry))
    report.halted.push({
      seq,
      time,
      phone,
      phoneId,
      phoneTitle,
      simulated,
      agent,
      sentence: oneLine(`${summary} (${agent})`),
      outcome,
    });
}

/** `Tap “Send” in Messages › “Dana”: “Hello”` */
export function effectLine({
  simulated,
  action,
  app,
  appName,
  site,
  title,
  recipient,
  subject,
  text,
  changed,
  amount,
}: Partial<LoggedEffect> & Pick<LoggedEffect, 'action'>): string {
  // The title may be that of a chat behind a sheet.
  const name = recipient ?? title;
  const place = [appName ?? app, site, name !== appName && name && curlyQuoted(name, LONGEST_TEXT)]
    .filter(Boolean)
    .join(' › ');
  const quoted = [subject, text].map((part) => part && curlyQuoted(part, LONGEST_TEXT));
  const what = [...quoted, changesOf({ changed }, (part) => curlyQuoted(part, LONGEST_TEXT)), amount]
    .filter(Boolean)
    .join(', ');
  const where = place && action !== `Open ${curlyQuoted(place)}` ? ` in ${place}` : '';
  return `${simulated ? 'Practice: ' : ''}${action}${where}${what && `: ${what}`}`;
}

export function lineFor(effect: LoggedEffect): string {
  const remarks = remarksOn(effect).map((remark) => remark.charAt(0).toLowerCase() + remark.slice(1));
  return oneLine(`${effectLine(effect)} (${[effect.agent, ...remarks].join('; ')})`);
}
