import type { SentEffect } from '../../../preload/contract/audit.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import type { Config } from '../../policy/policy.ts';
import type { Approval } from '../approval/approval.ts';
import { entryStakesOfPlan } from '../approval/shown-stakes.ts';
import type { JudgedPlan } from './judge.ts';
import type { RuledPlan } from './plan-rules.ts';
import type { Permit } from './sender.ts';

type Authority = Pick<SentEffect, 'approver' | 'rules' | 'spent'>;

/** Gives the sender its right to send a plan, and logs the plan's effects with whoever or whatever allowed them. */
export class Permits {
  constructor(private readonly config: Config) {}

  /**
   * Nothing awaits between claiming this and committing the intent. So a rule's limits are checked and used up in one step,
   * even with calls on several phones, and a rule that was revoked a moment ago lets nothing through.
   */
  issue(ruled: RuledPlan, entry: OpenEntry, approval: Approval | undefined): Permit {
    return {
      claim: () => {
        approval?.assertHolds();
        const byRule = ruled.ruling?.use({ isApproved: approval !== undefined });
        this.record(ruled, entry, { approver: approval && entry.draft.approver, ...byRule });
      },
      spend: () => approval?.close(),
    };
  }

  private record(judged: JudgedPlan, entry: OpenEntry, { approver, rules, spent }: Authority): void {
    const { everyConcern } = judged;
    const { effectsSent = [] } = entry.draft;
    // What concerns a whole call is recorded once. A record for each tap would give a PIN's length away.
    const isRecorded =
      effectsSent.length > 0 && (rules ?? []).every((name) => effectsSent.some((sent) => sent.rules?.includes(name)));
    if (isRecorded && everyConcern.every(({ wholeCall }) => wholeCall)) return;
    const hasEffect = everyConcern.some(({ id }) => id !== 'typed_text' && id !== 'unknown_language');
    if (!hasEffect && !rules) return;

    const { secrets } = this.config.policy.redactor;
    const stakes = hasEffect ? entryStakesOfPlan(judged, secrets) : undefined;
    const sent: SentEffect = {
      ...(stakes ?? { effects: [] }),
      time: Date.now(),
      approver,
      rules,
      spent: stakes && spent,
    };
    entry.set({
      effectsSent: [...effectsSent, sent],
      ...(stakes && { stakes }),
      ...(rules && { rule: rules.join(', ') }),
    });
  }
}
