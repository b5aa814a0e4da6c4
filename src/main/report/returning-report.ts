import { statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SECTIONS } from '../../preload/contract/account.ts';
import type { Report, ReportLine } from '../../preload/contract/report.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Config } from '../policy/policy.ts';
import { reportSince } from './report.ts';

const DAY_MS = 86_400_000;

/** The report that greets the owner: all since they last dismissed one, or at first, the last day. */
export class ReturningReport {
  /** Empty. Its time of change is how far the owner has read. */
  private readonly marker: string;

  constructor(
    home: string,
    private readonly log: AuditLog,
    private readonly config: Config,
  ) {
    this.marker = join(home, 'report-seen');
  }

  current(): Promise<Report> {
    return reportSince(this.since(), this.log, this.config.policy.redactor);
  }

  /** What the owner has not seen happen, up to `until`. */
  async news(): Promise<Report & { until: number }> {
    const [since, until] = [this.since(), Date.now()];
    // An entry is dated from its call, and its request can be answered up to a day later.
    const report = await reportSince(since - DAY_MS, this.log, this.config.policy.redactor);
    for (const section of SECTIONS)
      report[section] = report[section].filter((line) => line.time >= since && !wasWatched(line));
    return { ...report, since, until, gap: report.gap && report.gap.time >= since ? report.gap : undefined };
  }

  /** Whatever came after `until` stays news. */
  dismiss(until: number): void {
    writeFileSync(this.marker, '', { mode: 0o600 });
    utimesSync(this.marker, new Date(until), new Date(until));
  }

  private since(): number {
    return Math.round(statSync(this.marker, { throwIfNoEntry: false })?.mtimeMs ?? Date.now() - DAY_MS);
  }
}

/** The owner answered it at the desk, and it went as they said. */
function wasWatched({ decidedBy, approver, verdict, result }: ReportLine): boolean {
  const isAtDesk = decidedBy === 'person' && (approver === 'console' || approver === 'terminal');
  return isAtDesk && (verdict === 'denied' || result === 'done');
}
