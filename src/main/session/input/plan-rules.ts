import type { SentEffect } from '../../../preload/contract/audit.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import type { ActionRequest } from '../approval/request.ts';
import type { Job } from '../jobs/job.ts';
import type { JudgedPlan } from './judge.ts';

/** Between judging and asking: something that may deny a plan, add to its concerns, or allow it in place of a person. */
export interface PlanRules {
  /** `answered` holds the reasons that an earlier yes in the same call has covered. A denial throws. */
  apply(judged: JudgedPlan, job: Job, entry: OpenEntry, answered: ReadonlySet<string>): RuledPlan;
}

export interface RuledPlan extends JudgedPlan {
  /** Without one, the concerns alone decide whether a person is asked. */
  ruling?: Ruling;
}

export interface Ruling extends Pick<ActionRequest, 'unmetRule' | 'suggestedRule'> {
  /** The plan may be sent without asking, despite its concerns. */
  allows: boolean;
  /** Decides again at the moment of sending. It throws if the plan may no longer go, and names any rules that allow it. */
  use(options: { isApproved: boolean }): Pick<SentEffect, 'rules' | 'spent'>;
}
