import type { AuditEntry, SentEffect } from '../../preload/contract/audit.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { isLoss } from '../audit/lost-log.ts';
import type { UsedToday } from './pure/ruling.ts';

type Use = Pick<SentEffect, 'time' | 'rules' | 'spent'> & Pick<AuditEntry, 'seq' | 'simulated'>;

/**
 * What each rule has let through: one count for all real phones, and another for the practice phone. The audit log is the
 * only record, and an effect is in it before its input leaves, so a crash can count one too many but never one too few.
 */
export class RuleUsage {
  /** By the entry's number. */
  private readonly uses = new Map<number, Use[]>();
  /** By the rule's name: the numbers of the entries that have named it. */
  private readonly entriesOf = new Map<string, Set<number>>();
  /** By the rule's name: the latest entry that tells of one being made or revoked. */
  private readonly renewals = new Map<unknown, Pick<AuditEntry, 'seq' | 'time'>>();
  private lastLoss: Pick<AuditEntry, 'seq' | 'time'> | undefined;

  constructor(log: Pick<AuditLog, 'ruleHistory' | 'on'>) {
    // Read now, while no agent is at work and no halt can be waiting.
    for (const entry of log.ruleHistory()) this.take(entry);
    log.on('entry', (entry) => this.take(entry));
  }

  /** Today is this computer's. Uses that seem to lie ahead count too, so setting the clock back frees nothing. */
  today(name: string, { now, isPractice = false }: { now: number; isPractice?: boolean }): UsedToday {
    const midnight = new Date(now).setHours(0, 0, 0, 0);
    const uses = this.usesOf(name, isPractice).filter(({ time }) => time >= midnight);
    const { lastLoss } = this;
    // A rule that was made since has no uses among what was lost.
    const isLost = lastLoss && lastLoss.time >= midnight && lastLoss.seq > (this.renewals.get(name)?.seq ?? 0);
    return { times: uses.length, hundredths: uses.reduce((sum, { spent = 0 }) => sum + spent, 0), isLost };
  }

  ever(name: string, isPractice = false): { times: number; lastAt?: number } {
    const uses = this.usesOf(name, isPractice);
    return { times: uses.length, lastAt: uses.at(-1)?.time };
  }

  private usesOf(name: string, isPractice: boolean): Use[] {
    const renewal = this.renewals.get(name);
    // Neither is enough alone: an entry can be older than its use, and the clock can be set back.
    const isOfThisRule = ({ seq, time }: Use): boolean => !renewal || seq > renewal.seq || time > renewal.time;
    return [...(this.entriesOf.get(name) ?? [])]
      .flatMap((seq) => this.uses.get(seq) ?? [])
      .filter((use) => use.rules?.includes(name) && Boolean(use.simulated) === isPractice && isOfThisRule(use));
  }

  private take(entry: AuditEntry): void {
    const { seq, time, simulated, tool, actorKind, arguments: given, effectsSent = [] } = entry;
    if (isLoss(entry)) this.lastLoss = { seq, time };
    // An agent's call to a tool that it names `settings` is logged too.
    if (tool === 'settings' && actorKind !== 'agent') this.renewals.set(given.rule, { seq, time });
    const uses = effectsSent.flatMap(({ time, rules, spent }) => (rules ? { seq, simulated, time, rules, spent } : []));
    if (uses.length > 0) this.uses.set(seq, uses);
    else this.uses.delete(seq);
    for (const name of uses.flatMap(({ rules }) => rules))
      this.entriesOf.set(name, (this.entriesOf.get(name) ?? new Set<number>()).add(seq));
  }
}
