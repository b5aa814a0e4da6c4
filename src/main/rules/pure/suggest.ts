import type { Effect } from '../../../preload/contract/effect.ts';
import { UNKNOWN_SITE } from '../../sites/hosts.ts';
import { formatMoney } from './money.ts';
import type { Rule } from './rule.ts';
import type { Answerer, Situation } from './situation.ts';

/** A rule before it has its name and its end. */
export type RuleDraft = Omit<Rule, 'name' | 'until'>;

type Reason = { effect: Effect; answeredBy: Answerer };

const needsSite = ({ effect, answeredBy }: Reason): boolean => effect === 'secret' || answeredBy === 'rule_for_site';

/** The narrowest rule that would have let this input through; nothing where no rule can, or only a wide one. */
export function suggestRule(situation: Situation, reasons: Reason[]): RuleDraft | undefined {
  const { app, site, title, control, navigation, phone, isPractice, agent, isUnreadable, amount } = situation;
  if (
    !app ||
    isUnreadable ||
    (site === UNKNOWN_SITE && reasons.some(needsSite)) ||
    reasons.some(({ answeredBy }) => answeredBy === 'person')
  )
    return undefined;
  // The phone's id, since another phone may later take its name.
  const where = isPractice ? { practice: true as const } : { phone: phone.id };
  const at = site && site !== UNKNOWN_SITE ? { site: [site] } : {};
  const common = { then: 'allow' as const, app: [app], ...at, ...where, agent };
  if (reasons.every(({ answeredBy }) => answeredBy === 'rule_for_site')) return common;
  const signs = reasons.filter(({ answeredBy }) => answeredBy === 'rule_for_effect');
  const needsControl = reasons.some(({ answeredBy }) => answeredBy === 'rule_naming_control');
  if (signs.length === 0 && navigation && !needsControl) {
    // Nobody wants to be asked for each of the two in turn.
    return {
      ...common,
      navigation: navigation === 'scroll' || navigation === 'back' ? ['scroll', 'back'] : [navigation],
    };
  }
  if (signs.length === 0) return control ? { ...common, control, harmless: true, title } : undefined;

  const effect = [
    ...new Set(
      reasons
        .filter(({ answeredBy }) => answeredBy !== 'any_rule' && answeredBy !== 'rule_for_site')
        .map((reason) => reason.effect),
    ),
  ];
  if (effect.includes('other') && !control) return undefined;
  const { names = [], doubt } = situation.recipients ?? {};
  if (doubt && effect.includes('send')) return undefined;
  const place = names.length > 0 && !doubt ? { to: names } : { title };
  if (!effect.includes('pay')) return { ...common, effect, control, ...place };
  if ('doubt' in amount) return undefined;
  const price = formatMoney(amount.largest);
  // “Pay $25.00” is another label at every price, and the cap says how much.
  const button = /\p{Nd}/u.test(control ?? '') && !effect.includes('other') ? undefined : control;
  return { ...common, effect, control: button, ...place, max_price: price, max_per_day: price };
}
