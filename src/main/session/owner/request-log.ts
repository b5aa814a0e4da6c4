import type { Decision } from '../../../preload/contract/audit.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import type { OnAnswer } from '../approval/pending-request.ts';

/** Keeps a request to the owner in its call's entry until it gets a yes, so that the report lists a no or a silence. */
export class RequestLog {
  constructor(private readonly entry: OpenEntry) {}

  asked(): void {
    this.note({ verdict: 'asked' }, 'waiting');
  }

  /** What a yes brings about has an entry of its own. */
  readonly answered: OnAnswer = ({ yes, note }, approver) => {
    if (yes) this.granted();
    else this.note({ verdict: 'denied', approver, note }, 'refused');
  };

  /** The owner did what was asked, with its card or without. A no stands all the same. */
  granted(): void {
    const { entry } = this;
    if (!entry.isFinished && entry.draft.verdict === 'asked') entry.note({ decisions: [], outcome: 'ok' });
  }

  private note(decided: Pick<Decision, 'verdict' | 'approver' | 'note'>, outcome: 'waiting' | 'refused'): void {
    const { entry } = this;
    const decision = { time: Date.now(), action: entry.draft.summary, stakes: { effects: [] }, ...decided };
    if (!entry.isFinished) entry.note({ decisions: [decision], outcome });
  }
}
