import type { Concern } from '../../policy/concern.ts';
import type { Allowance } from '../../policy/decide.ts';
import type { JudgedPlan } from './judge.ts';

/**
 * The owner's standing word, their rules, or a task that they approved. It is asked again just before an input is sent, with no await between.
 * So a limit is checked and used up in one step, and what was revoked a moment ago lets nothing through.
 */
export interface Authority {
  /** `answered` needs no allowance: it has had its answer for the whole call. */
  ruleOn(judged: JudgedPlan, answered: Concern[]): Ruling;
}

export interface Ruling {
  concerns: Concern[];
  allowances: Allowance[];
  /** Why an allow that was meant for the plan does not hold. */
  unmetRule?: string;
  /** The narrowest rule that would answer these concerns. */
  suggestRule?(concerns: Concern[]): object | undefined;
}
