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
    this.kept ??= this.log
      .range({ since, withStakes: true })
      .flatMap((entry) => effectsOf(this.config.policy.redactor.entry(entry)))
      .filter((effect) => effect.verdict !== 'asked' && effect.verdict !== 'denied' && sectionsOf(effect).length > 0)
      .map((effect, index) => ({ key: `${index}`, time: effect.time, sentence: lineFor(effect) }))
      .slice(-MOST_LINES)
      .reverse();
    return this.kept.filter(({ time }) => time >= since);
  }

  private readonly forget = (): void => {
    this.kept = undefined;
  };
}
