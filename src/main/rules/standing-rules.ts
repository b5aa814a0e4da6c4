import type { SentEffect } from '../../preload/contract/audit.ts';
import type { OpenEntry } from '../audit/open-entry.ts';
import type { Concern } from '../policy/concern.ts';
import type { Config } from '../policy/policy.ts';
import { Refusal } from '../refusal.ts';
import { curlyQuoted } from '../screen/text.ts';
import { entryStakesOfPlan } from '../session/approval/shown-stakes.ts';
import type { JudgedPlan } from '../session/input/judge.ts';
import { sentenceOf } from '../session/input/plan.ts';
import type { PlanRules, RuledPlan, Ruling } from '../session/input/plan-rules.ts';
import type { Job } from '../session/jobs/job.ts';
import { type Decision, decide, type Situation } from './pure/decide.ts';
import type { Rule } from './pure/rule.ts';
import { suggestRule } from './pure/suggest.ts';
import { situationOf } from './situation.ts';
import type { RuleUsage } from './usage.ts';

/** Holds each plan, on every phone, against `policy.rules`. */
export class StandingRules implements PlanRules {
  constructor(
    private readonly usage: Pick<RuleUsage, 'today'>,
    private readonly config: Config,
  ) {}

  apply(judged: JudgedPlan, job: Job, entry: OpenEntry, answered: ReadonlySet<string>): RuledPlan {
    if (this.rules.length === 0 && judged.concerns.length === 0) return judged;
    const situation = situationOf(judged, job, entry.draft, this.config.policy.gate.words);
    const decision = this.decide(situation, judged, entry);
    const asks = decision.verdict === 'ask' ? decision.rules.map(concernFor) : [];
    const unanswered = asks.filter(({ wholeCall, because }) => !(wholeCall && answered.has(because)));
    const ruled = { ...judged, concerns: [...judged.concerns, ...unanswered] };
    const ruling: Ruling = {
      allows: decision.verdict === 'allow',
      ...(decision.verdict === 'none' && { unmetRule: decision.unmet, suggestedRule: suggestRule(situation) }),
      use: ({ isApproved }) => this.use(situation, ruled, entry, isApproved),
    };
    return { ...ruled, ruling };
  }

  private use(
    situation: Situation,
    ruled: JudgedPlan,
    entry: OpenEntry,
    isApproved: boolean,
  ): Pick<SentEffect, 'rules' | 'spent'> {
    const decision = this.decide({ ...situation, now: Date.now() }, ruled, entry);
    if (isApproved || ruled.concerns.length === 0) return {};
    if (decision.verdict !== 'allow')
      throw new Refusal(
        'approval_stale',
        'The rule that allowed this no longer holds.',
        'Repeat the call to ask a person.',
      );
    const amount = 'largest' in situation.amount ? situation.amount.largest : undefined;
    return {
      rules: decision.rules.map(({ name }) => name),
      spent: decision.rules.some((rule) => rule.max_price) ? amount?.hundredths : undefined,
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
    const stakes = entryStakesOfPlan(judged, this.config.policy.redactor.secrets);
    entry.set({ verdict: 'denied', approver: undefined, rule: name, stakes });
    throw new Refusal(
      'action_rejected_by_policy',
      `The owner’s rule ${curlyQuoted(name, 100)} forbids this: ${sentenceOf(judged.plan, judged.plan.row)}.`,
      'Do not try another way to the same end. Tell your user.',
      { rule: name },
    );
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
