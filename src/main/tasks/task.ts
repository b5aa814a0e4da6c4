import type { AuditEntry, Decision } from '../../preload/contract/audit.ts';
import type { Ending, Place, TaskPlan } from '../../preload/contract/task.ts';
import { UNKNOWN_SITE } from '../sites/hosts.ts';
import { Age } from '../waiting.ts';
import { isAt, placesOf } from './narrowing.ts';

/** What the log keeps of a task's start. */
export interface TaskRecord extends TaskPlan {
  agent: string;
  key?: string;
  /** Whom it limits: a key's holder, or every client that has only the shared token. */
  principal: string;
  /** The one client that may use what it allows. */
  clientId: string;
  /** How long those limits last. A task that replaces another does not shorten them. */
  heldMinutes: number;
}

/** A task from its start until its time is up. Once it has ended it allows nothing, and only limits. */
export class Task {
  ending: Ending | undefined;
  /** The earlier task whose yes it lives on, if it began with none of its own. */
  basis: Task | undefined;
  private readonly age = new Age();
  /** By entry: the decisions whose input has left. */
  private readonly sent = new Map<number, Decision[]>();

  constructor(
    readonly id: string,
    readonly record: TaskRecord,
    readonly phoneId: string | undefined,
    /** How old it already is, after a restart. */
    private readonly earlierMs = 0,
  ) {}

  get clientId(): string {
    return this.record.clientId;
  }

  /** It did not end by its own client's doing, or by the clock. */
  get wasTakenAway(): boolean {
    return this.ending === 'stopped' || this.ending === 'halted';
  }

  get msLeft(): number {
    return this.record.minutes * 60_000 - this.earlierMs - this.age.ms;
  }

  get heldMsLeft(): number {
    return this.msLeft + (this.record.heldMinutes - this.record.minutes) * 60_000;
  }

  /** What is left of the plan: each line's remaining times, and any place that a later yes let it into. */
  get remaining(): Pick<TaskPlan, 'read' | 'allow'> {
    const { read, allow } = this.record;
    const decisions = [...this.sent.values()].flat();
    const used = decisions.flatMap(({ taskLines = [] }) => taskLines);
    const entered = decisions.flatMap(({ beyondTask, app, stakes: { site } }): Place[] => {
      const name = site ?? app;
      // A page that hides its address could be any page, in any app.
      if (site === UNKNOWN_SITE) return [];
      if (!beyondTask || !name || placesOf(this.record).some((place) => isAt(place, { app, site }))) return [];
      return [site ? { site, name } : { app, name }];
    });
    return {
      read: [...read, ...entered],
      allow: allow.map((line, at) => ({
        ...line,
        times: Math.max(0, line.times - used.filter((each) => each === at).length),
      })),
    };
  }

  /** The same places, with nothing allowed in them. */
  get readOnly(): Pick<TaskPlan, 'read' | 'allow'> {
    return { read: placesOf(this.remaining).map(({ app, site, name }) => ({ app, site, name })), allow: [] };
  }

  /** An entry is in the log before its input leaves, so a line can be counted once too often but never too seldom. */
  count({ seq, decisions }: AuditEntry): void {
    if (decisions)
      this.sent.set(
        seq,
        decisions.filter(({ outcome }) => outcome),
      );
  }
}
