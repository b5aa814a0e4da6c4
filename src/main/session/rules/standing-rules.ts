import type { SentEffect } from '../../../preload/contract/audit.ts';
import type { OpenEntry } from '../../audit/open-entry.ts';
import type { Concern } from '../../policy/concern.ts';
import type { Config } from '../../policy/policy.ts';
import { Refusal } from '../../refusal.ts';
import { type Decision, decide, type Situation } from '../../rules/decide.ts';
import type { Rule } from '../../rules/rule.ts';
import type { RuleUsage } from '../../rules/usage.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { Approval } from '../approval/approval.ts';
import { entryStakesOf, shownStakesOf } from '../approval/shown-stakes.ts';
import type { JudgedPlan } from '../input/judge.ts';
import { sentenceOf } from '../input/plan.ts';
import type { Permit } from '../input/sender.ts';
import type { Job } from '../jobs/job.ts';
import { situationOf } from './situation.ts';

/** A judged plan, with what the owner's rules make of it. An `ask` rule is among its concerns. */
export interface RuledPlan extends JudgedPlan {
  decision: Decision;
  /** Absent when there is neither a rule nor a concern. */
  situation?: Situation;
}

/** Between judging and asking: holds a plan against `policy.rules`, and keeps the record that their limits are counted from. */
export class StandingRules {
  constructor(
    private readonly usage: Pick<RuleUsage, 'today'>,
    private readonly config: Config,
  ) {}

  /** `answered` holds the reasons that an earlier yes in the same call has covered. A denial throws. */
  apply(judged: JudgedPlan, job: Job, entry: OpenEntry, answered: ReadonlySet<string>): RuledPlan {
    if (this.rules.length === 0 && judged.concerns.length === 0) return { ...judged, decision: { verdict: 'none' } };
    const situation = situationOf(judged, job, entry.draft, this.config.policy.gate.words);
    const decision = this.decide(situation, judged, entry);
    const asks = decision.verdict === 'ask' ? decision.rules.map(concernFor) : [];
    const unanswered = asks.filter(({ wholeCall, because }) => !(wholeCall && answered.has(because)));
    return { ...judged, concerns: [...judged.concerns, ...unanswered], decision, situation };
  }

  /**
   * Nothing awaits between claiming this and committing the intent. So the limits are checked and used up in one step,
   * even with calls on several phones, and a rule that was revoked a moment ago lets nothing through.
   */
  permitFor(ruled: RuledPlan, entry: OpenEntry, approval: Approval | undefined): Permit {
    return {
      claim: () => {
        approval?.assertHolds();
        const decision = ruled.situation && this.decide({ ...ruled.situation, now: Date.now() }, ruled, entry);
        const needsRule = !approval && ruled.concerns.length > 0;
        if (needsRule && decision?.verdict !== 'allow')
          throw new Refusal(
            'approval_stale',
            'The rule that allowed this no longer holds.',
            'Repeat the call to ask a person.',
          );
        const rules = needsRule && decision?.verdict === 'allow' ? decision.rules : [];
        this.record(ruled, entry, rules, approval && entry.draft.approver);
      },
      spend: () => approval?.close(),
    };
  }

  private get rules(): Rule[] {
    const { enabled, rules } = this.config.policy.settings;
    return enabled ? rules : [];
  }

  private decide(situation: Situation, judged: JudgedPlan, entry: OpenEntry): Decision {
    const decision = decide(this.rules, situation, ({ name }) => this.usage.today(name, situation.now));
    if (decision.verdict !== 'deny') return decision;
    const { name } = decision.rule;
    entry.set({ verdict: 'denied', approver: undefined, rule: name, stakes: this.stakesOf(judged) });
    throw new Refusal(
      'action_rejected_by_policy',
      `The owner’s rule ${curlyQuoted(name, 100)} forbids this: ${sentenceOf(judged.plan, judged.plan.row)}.`,
      'Do not try another way to the same end. Tell your user.',
      { rule: name },
    );
  }

  private record(ruled: RuledPlan, entry: OpenEntry, used: Rule[], approver: string | undefined): void {
    const { everyConcern, situation } = ruled;
    const { effectsSent = [] } = entry.draft;
    const names = used.map(({ name }) => name);
    // What concerns a whole call is recorded once. A record for each tap would give a PIN's length away.
    const isRecorded =
      effectsSent.length > 0 && names.every((name) => effectsSent.some(({ rules }) => rules?.includes(name)));
    if (isRecorded && everyConcern.every(({ wholeCall }) => wholeCall)) return;
    const effects = everyConcern.filter(({ id }) => id !== 'typed_text' && id !== 'unknown_language');
    if (effects.length === 0 && used.length === 0) return;

    const stakes = effects.length > 0 ? this.stakesOf(ruled) : undefined;
    const amount = stakes && situation && 'largest' in situation.amount ? situation.amount.largest : undefined;
    const sent: SentEffect = {
      ...(stakes ?? { effects: [] }),
      time: Date.now(),
      approver,
      rules: used.length > 0 ? names : undefined,
      spent: used.some((rule) => rule.max_price) ? amount?.hundredths : undefined,
    };
    entry.set({
      effectsSent: [...effectsSent, sent],
      ...(stakes && { stakes }),
      ...(used.length > 0 && { rule: names.join(', ') }),
    });
  }

  private stakesOf(judged: JudgedPlan): ReturnType<typeof entryStakesOf> {
    return entryStakesOf(shownStakesOf(judged, this.config.policy.redactor.secrets), judged.everyConcern);
  }
}

/** A rule about a whole app or screen is answered once for a call; one about an effect or a control, each time. */
function concernFor({ name, effect, control }: Rule): Concern {
  const because = `the rule ${curlyQuoted(name, 100)} says to ask`;
  return {
    id: 'ask_rule',
    effect: 'other',
    question: 'all',
    setting: 'rules',
    because,
    wholeCall: !effect && !control,
  };
}
