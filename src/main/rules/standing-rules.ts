import { EFFECTS } from '../../preload/contract/effect.ts';
import { type Concern, settingConcern, traitsOf, veto } from '../policy/concern.ts';
import type { Allowance } from '../policy/decide.ts';
import type { Config } from '../policy/policy.ts';
import { Refusal } from '../refusal.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { Authority, Ruling } from '../session/input/authority.ts';
import type { JudgedPlan } from '../session/input/judge.ts';
import { sentenceOf } from '../session/sentence.ts';
import { namesSite } from '../sites/hosts.ts';
import { namesDeed, type Rule } from './pure/rule.ts';
import { matchRules, type UsedToday } from './pure/ruling.ts';
import type { Situation } from './pure/situation.ts';
import { suggestRule } from './pure/suggest.ts';
import { situationOf } from './situation.ts';
import type { RuleUsage } from './usage.ts';

/** Holds each plan, on every phone, against `policy.rules`. */
export class StandingRules implements Authority {
  constructor(
    private readonly usage: Pick<RuleUsage, 'today'>,
    private readonly config: Config,
  ) {}

  ruleOn(judged: JudgedPlan): Ruling {
    const { settings, gate } = this.config.policy;
    const rules = settings.enabled ? settings.rules : [];
    if (rules.length === 0 && judged.concerns.every(({ isOff }) => isOff)) return { concerns: [], allowances: [] };
    const situation = situationOf(judged, gate.words);
    const action = sentenceOf(judged.plan, judged.plan.row);
    return rulingOf(rules, situation, ({ name }) => this.usage.today(name, situation), action);
  }
}

export function rulingOf(
  rules: Rule[],
  situation: Situation,
  usedToday: (rule: Rule) => UsedToday,
  action: string,
): Ruling {
  const { denial, asks, allows, unmet } = matchRules(rules, situation, usedToday);
  if (denial) return { concerns: [vetoBy(denial, action)], allowances: [] };
  if (asks.length > 0) return { concerns: asks.map(questionBy), allowances: [] };
  return {
    concerns: [],
    allowances: allows.map((rule) => allowanceBy(rule, situation)),
    unmetRule: unmet && `The rule “${unmet.rule.name}” does not hold: ${unmet.why}.`,
    suggestRule: (concerns) => {
      const reasons = concerns.map((each) => ({ ...each, answeredBy: traitsOf(each).answeredBy }));
      // A link inside a text leads to a site that is not the plan's own, so no rule for the plan could name it.
      const isElsewhere = reasons.some(
        ({ answeredBy, key }) => answeredBy === 'rule_for_site' && key !== situation.site,
      );
      return isElsewhere ? undefined : suggestRule(situation, reasons);
    },
  };
}

function vetoBy({ name }: Rule, action: string): Concern {
  const message = `The owner’s rule ${curlyQuoted(name, 100)} forbids this: ${action}.`;
  const hint = 'Do not try another way to the same end. Tell your user.';
  return veto('deny_rule', new Refusal('action_rejected_by_policy', message, hint, { rule: name }), name);
}

/** A rule about a whole app or screen is answered once for a call; one about an effect or a control, each time. */
function questionBy({ name, effect, control }: Rule): Concern {
  const id = effect || control ? 'ask_rule' : 'ask_rule_for_place';
  return settingConcern(id, 'rules', `the rule ${curlyQuoted(name, 100)} says to ask`, name);
}

export function allowanceBy(rule: Rule, { amount, site }: Situation): Allowance {
  const { name, effect, harmless, navigation, max_price } = rule;
  // A browser is every site at once, so naming the app does not say who gets a secret.
  const coversSecrets = site === undefined || namesSite(rule.site ?? [], site);
  return {
    rule: name,
    effects: (effect ?? EFFECTS).filter((each) => each !== 'secret' || coversSecrets),
    sites: rule.site,
    isForSitesOnly: rule.site && !namesDeed(rule),
    isForHarmless: Boolean(harmless || navigation),
    namesControl: rule.control !== undefined,
    isCapped: max_price !== undefined,
    spends: max_price && 'largest' in amount ? amount.largest.hundredths : undefined,
  };
}
