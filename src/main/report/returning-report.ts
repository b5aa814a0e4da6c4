import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Report } from '../../preload/contract/report.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Config } from '../policy/policy.ts';
import { reportSince } from './report.ts';

const DAY_MS = 86_400_000;

/** The report that greets the owner: all since they last dismissed one, or at first, the last day. */
export class ReturningReport {
  /** Empty. Its time of change is when the owner last dismissed a report. */
  private readonly marker: string;

  constructor(
    home: string,
    private readonly log: Pick<AuditLog, 'range'>,
    private readonly config: Config,
  ) {
    this.marker = join(home, 'report-seen');
  }

  current(): Report {
    const since = statSync(this.marker, { throwIfNoEntry: false })?.mtimeMs ?? Date.now() - DAY_MS;
    return reportSince(Math.floor(since), this.log, this.config.policy.redactor);
  }

  dismiss(): void {
    writeFileSync(this.marker, '', { mode: 0o600 });
  }
}
