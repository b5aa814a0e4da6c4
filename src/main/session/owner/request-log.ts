import type { Decision } from '../../../preload/contract/audit.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import type { OnAnswer } from '../approval/pending-request.ts';

/** Keeps a request to the owner in its call's entry until it gets a yes, so that the report lists a no or a silence. */
export class RequestLog {
  constructor(
    private readonly entry: OpenEntry,
    /** Another entry for the same call. */
    private readonly openAnother: () => OpenEntry,
  ) {}

  asked(): void {
    if (!this.entry.isFinished)
      this.entry.note({ decisions: this.decisions({ verdict: 'asked' }), outcome: 'waiting' });
  }

  /** What a yes brings about has an entry of its own. So has a no that comes after the call's entry was sealed. */
  readonly answered: OnAnswer = ({ yes, note }, approver) => {
    if (yes) return this.granted();
    const denied = { decisions: this.decisions({ verdict: 'denied', approver, note }), outcome: 'refused' as const };
    if (this.entry.isFinished) this.openAnother().finish(denied);
    else this.entry.note(denied);
  };

  /** The owner did what was asked, with its card or without. A no stands all the same. */
  granted(): void {
    const { entry } = this;
    if (!entry.isFinished && entry.draft.verdict === 'asked') entry.note({ decisions: [], outcome: 'ok' });
  }

  private decisions(decided: Pick<Decision, 'verdict' | 'approver' | 'note'>): Decision[] {
    return [{ time: Date.now(), action: this.entry.draft.summary, stakes: { effects: [] }, ...decided }];
  }
}
