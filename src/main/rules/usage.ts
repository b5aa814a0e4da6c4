import type { AuditEntry, SentEffect } from '../../preload/contract/audit.ts';
import type { UsedToday } from './pure/ruling.ts';

/** As much of the audit log as counting needs. */
export interface EffectLog {
  range(range: { withEffectsSent: true }): AuditEntry[];
  on(event: 'entry', listener: (entry: AuditEntry) => void): unknown;
}

type Use = Pick<SentEffect, 'time' | 'rules' | 'spent'>;

/**
 * What each rule has let through, on every phone. The audit log is the only record, and an effect is in it before its
 * input leaves, so a crash can count one too many but never one too few.
 */
export class RuleUsage {
  /** By the entry's number. The log is read when a rule is first asked about, and followed from then on. */
  private uses: Map<number, Use[]> | undefined;

  constructor(private readonly log: EffectLog) {
    log.on('entry', (entry) => this.take(entry));
  }

  /** Today is this computer's. Uses that seem to lie ahead count too, so setting the clock back frees nothing. */
  today(name: string, now: number): UsedToday {
    const midnight = new Date(now).setHours(0, 0, 0, 0);
    const uses = this.usesOf(name).filter(({ time }) => time >= midnight);
    return { times: uses.length, hundredths: uses.reduce((sum, { spent = 0 }) => sum + spent, 0) };
  }

  ever(name: string): { times: number; lastAt?: number } {
    const uses = this.usesOf(name);
    return { times: uses.length, lastAt: uses.at(-1)?.time };
  }

  private usesOf(name: string): Use[] {
    if (!this.uses) {
      const entries = this.log.range({ withEffectsSent: true });
      this.uses = new Map();
      for (const entry of entries) this.take(entry);
    }
    return [...this.uses.values()].flat().filter(({ rules }) => rules?.includes(name));
  }

  private take({ seq, effectsSent = [] }: AuditEntry): void {
    const uses = effectsSent.filter(({ rules }) => rules).map(({ time, rules, spent }) => ({ time, rules, spent }));
    if (uses.length > 0) this.uses?.set(seq, uses);
  }
}
