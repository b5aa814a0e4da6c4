import { effectsOf, sectionsOf } from '../../preload/contract/account.ts';
import type { PageState } from '../../preload/contract/remote.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Config } from '../policy/policy.ts';
import { lineFor } from '../report/report.ts';

const DAY_MS = 86_400_000;
const MOST_LINES = 20;

/** What became of all that was let through in the last day, the newest first. A page asks every second, so it is kept. */
export class RecentEffects {
  private kept: PageState['effects'] | undefined;

  constructor(
    private readonly log: AuditLog,
    private readonly config: Config,
  ) {
    log.on('entry', this.forget);
  }

  close(): void {
    this.log.off('entry', this.forget);
  }

  lines(): PageState['effects'] {
    const since = Date.now() - DAY_MS;
    this.kept ??= this.newest(since);
    return this.kept.filter(({ time }) => time >= since);
  }

  private newest(since: number): PageState['effects'] {
    const lines: PageState['effects'] = [];
    for (const entry of this.log.range({ reportedSince: since }).reverse()) {
      if (lines.length >= MOST_LINES) break;
      const own = effectsOf(this.config.policy.redactor.entry(entry))
        .filter((effect) => effect.verdict !== 'asked' && effect.verdict !== 'denied' && sectionsOf(effect).length > 0)
        .map((effect, at) => ({ key: `${entry.seq} ${at}`, time: effect.time, sentence: lineFor(effect) }));
      lines.push(...own.reverse());
    }
    return lines.slice(0, MOST_LINES);
  }

  private readonly forget = (): void => {
    this.kept = undefined;
  };
}
