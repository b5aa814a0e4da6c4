import { isHalt } from '../../preload/contract/account.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { STATUSES, statusOf } from '../../preload/contract/entry-status.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import type { Listener } from './conversation.ts';
import { type GoalLog, nextSeq } from './goal-log.ts';

const LOOK_EVERY_MS = 200;

/** Prints a goal's progress on stderr. It follows the audit log, since the host may be another process. */
export class TerminalProgress implements Listener {
  private readonly halt = new AbortController();
  private readonly timer = setInterval(() => this.catchUp(), LOOK_EVERY_MS);
  private readonly printed = new Set<number>();
  private fromSeq: number;

  constructor(
    private readonly log: AuditLog,
    private readonly goal: GoalLog,
    private readonly phone: string,
  ) {
    this.fromSeq = nextSeq(log);
  }

  get halted(): AbortSignal {
    return this.halt.signal;
  }

  /** A terminal cannot take words back, so they are printed once the turn is whole. */
  onText(): void {}

  onTurn(text: string): void {
    this.catchUp();
    // Marked, so that a model's words cannot pass for a step or for a card.
    if (text.trim()) console.error(text.trim().replace(/^/gm, '> '));
  }

  onNotice(text: string): void {
    this.catchUp();
    console.error(text);
  }

  catchUp(): void {
    const entries = this.log.range({ fromSeq: this.fromSeq });
    const halt = entries.find((entry) => entry.phone === this.phone && isHalt(entry));
    if (halt) this.halt.abort(new Error(`The phone is halted. ${halt.summary}`));
    const steps = entries.filter((entry) => this.goal.isStep(entry) && !this.printed.has(entry.seq));
    for (const step of steps.filter((entry) => !isOpen(entry))) {
      this.printed.add(step.seq);
      console.error(`  ${step.summary}: ${STATUSES[statusOf(step)].label.toLowerCase()}`);
    }
    this.fromSeq = (steps.find(isOpen) ?? entries.at(-1))?.seq ?? this.fromSeq;
  }

  close(): void {
    clearInterval(this.timer);
  }
}

function isOpen({ outcome }: AuditEntry): boolean {
  return outcome === 'running' || outcome === 'waiting';
}
