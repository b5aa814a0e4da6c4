import type { PageState } from '../../preload/contract/remote.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Config } from '../policy/policy.ts';
import { reportSince } from '../report/report.ts';

const DAY_MS = 86_400_000;
const MOST_LINES = 20;

/** What agents sent, paid and deleted in the last day, the newest first. A page asks every second, so it is kept. */
export class RecentEffects {
  private kept: PageState['effects'] | undefined;

  constructor(
    private readonly log: AuditLog,
    private readonly config: Config,
  ) {
    log.on('entry', () => {
      this.kept = undefined;
    });
  }

  lines(): PageState['effects'] {
    const since = Date.now() - DAY_MS;
    this.kept ??= this.read(since);
    return this.kept.filter(({ time }) => time >= since);
  }

  private read(since: number): PageState['effects'] {
    const withEffects: Pick<AuditLog, 'range'> = {
      range: (range) => this.log.range({ ...range, withEffectsSent: true }),
    };
    const { sent, paid, deleted, other } = reportSince(since, withEffects, this.config.policy.redactor);
    // An action with two effects stands in two sections.
    const lines = new Map([...sent, ...paid, ...deleted, ...other].map((line) => [`${line.seq} ${line.time}`, line]));
    return [...lines]
      .map(([key, { time, sentence }]) => ({ key, time, sentence }))
      .sort((a, b) => b.time - a.time)
      .slice(0, MOST_LINES);
  }
}
