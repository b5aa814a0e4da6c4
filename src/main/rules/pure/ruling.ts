import { matchesSite, UNKNOWN_SITE } from '../../sites/hosts.ts';
import { mayBeFor, messageObstacle } from './message.ts';
import { coversCurrency, formatMoney, parseMoney } from './money.ts';
import { isAlike, isSameText, mightBe, namesIn } from './names.ts';
import type { Rule } from './rule.ts';
import type { Situation } from './situation.ts';

/** What a rule has let through today. */
export interface UsedToday {
  times: number;
  hundredths: number;
  /** It may have let more through, which the log no longer holds. */
  isLost?: boolean;
}

/** The rules that apply to one input. */
export interface Matches {
  denial?: Rule;
  asks: Rule[];
  /** Those whose conditions and limits all hold. */
  allows: Rule[];
  /** Why an allow that was meant for this does not hold. */
  unmet?: { rule: Rule; why: string };
}

export function matchRules(rules: Rule[], situation: Situation, usedToday: (rule: Rule) => UsedToday): Matches {
  const meant = rules.filter((rule) => rule.then === 'allow' && isMeantFor(rule, situation));
  const obstacles = meant.map((rule) => obstacleTo(rule, situation, usedToday(rule)));
  return {
    denial: rules.find((rule) => rule.then === 'deny' && restricts(rule, situation)),
    asks: rules.filter((rule) => rule.then !== 'allow' && mightRestrict(rule, situation)),
    allows: meant.filter((_, at) => !obstacles[at] && !situation.isUnreadable),
    unmet: meant.flatMap((rule, at) => (obstacles[at] ? { rule, why: obstacles[at] } : []))[0],
  };
}

/** An ask or a deny errs towards applying: names match loosely, and any control that might be set off counts. */
function restricts(rule: Rule, situation: Situation, matches = isAlike): boolean {
  const { title, recipients, nearbyControls, navigation } = situation;
  // Or a rule could shut an agent inside an app.
  if (navigation === 'home' && !rule.navigation) return false;
  const titles = [...(title ? [title] : []), ...(matches === isAlike ? [] : (situation.otherTitles ?? []))];
  const people = recipients?.names.flatMap((name) => [name, ...namesIn(name)]) ?? [];
  const isIn = (names: string[]) => (wanted: string) => names.some((name) => matches(wanted, name));
  return (
    holdsInCommon(rule, situation) &&
    ifGiven(rule.title, isIn([...titles, ...people])) &&
    ifGiven(rule.to, (wanted) => wanted.some(isIn(people))) &&
    ifGiven(rule.control, isIn(nearbyControls)) &&
    !hasEnded(rule, situation)
  );
}

/** A deny that might apply asks. So a condition counts as met where it cannot be checked, or a name comes close. */
function mightRestrict(rule: Rule, situation: Situation): boolean {
  const { mayReachAnything, isUntitled, recipients, app, site, effects } = situation;
  const mayGoToAnyone = recipients?.doubt || (effects.includes('send') && !recipients?.names.length);
  const known = {
    ...rule,
    ...(mayReachAnything && { control: undefined, effect: undefined, title: undefined, to: undefined }),
    ...(isUntitled && { title: undefined }),
    ...(mayGoToAnyone && { to: undefined }),
    ...(app === undefined && { app: undefined }),
    ...(site === UNKNOWN_SITE && { site: undefined }),
  };
  return restricts(known, situation, (wanted, shown) => isAlike(wanted, shown) || mightBe(wanted, shown));
}

/** An allow errs the other way: names match exactly. */
function isMeantFor(rule: Rule, situation: Situation): boolean {
  return (
    holdsInCommon(rule, situation) &&
    ifGiven(rule.title, (wanted) => isSameText(wanted, situation.title)) &&
    ifGiven(rule.to, (named) => mayBeFor(named, situation.recipients)) &&
    ifGiven(rule.control, (wanted) => isSameText(wanted, situation.control))
  );
}

function holdsInCommon(rule: Rule, situation: Situation): boolean {
  const { app, site, phone, isPractice = false, agent, flow, effects, navigation } = situation;
  return (
    ifGiven(rule.app, (apps) => apps.some((each) => each.toLowerCase() === app?.toLowerCase())) &&
    ifGiven(rule.site, (patterns) => matchesSite(patterns, site)) &&
    ifGiven(rule.effect, (wanted) => wanted.some((effect) => effects.includes(effect))) &&
    ifGiven(rule.navigation, (wanted) => navigation !== undefined && wanted.includes(navigation)) &&
    ifGiven(rule.phone, (wanted) => [phone.id, phone.name.toLowerCase()].includes(wanted.toLowerCase())) &&
    ifGiven(rule.practice, () => isPractice) &&
    ifGiven(rule.agent, (wanted) => wanted.toLowerCase() === agent?.toLowerCase()) &&
    ifGiven(rule.flow, (wanted) => wanted === flow?.id) &&
    ifGiven(rule.inputs, (fixed) => Object.entries(fixed).every(([name, value]) => flow?.inputs[name] === value))
  );
}

function obstacleTo(rule: Rule, situation: Situation, used: UsedToday): string | undefined {
  const { amount, flow, phone } = situation;
  if (hasEnded(rule, situation)) return 'it has ended';
  if (rule.phone && rule.phone.toLowerCase() !== phone.id && !phone.saved && !rule.practice)
    return `“${rule.phone}” can be any phone that is not saved`;
  if (rule.flow_hash && rule.flow_hash !== flow?.hash) return 'the flow has changed since it was trusted';
  const ofMessage = messageObstacle(rule, situation);
  if (ofMessage) return ofMessage;
  if (rule.per_day && used.times >= rule.per_day)
    return `it has been used ${used.times} of ${rule.per_day} times today`;

  if (used.isLost && (rule.per_day || rule.max_per_day)) return 'today’s count was lost with the audit log';

  const [ceiling, dailySum] = [rule.max_price, rule.max_per_day].map((limit) => limit && parseMoney(limit));
  if (!ceiling) return undefined;
  // One rule may allow paying and sending, as a flow's does, and a message shows no amount.
  if ('doubt' in amount) return amount.hasNone && !situation.effects.includes('pay') ? undefined : amount.doubt;
  const { currency, hundredths } = amount.largest;
  if (!coversCurrency(ceiling.currency, currency)) return 'the amount is in another currency';
  if (hundredths > ceiling.hundredths)
    return `the screen shows ${formatMoney(amount.largest)}, which is over ${rule.max_price}`;
  if (dailySum && used.hundredths + hundredths > dailySum.hundredths) return `it would pass ${rule.max_per_day} today`;
  return undefined;
}

function hasEnded({ until }: Rule, { now }: Situation): boolean {
  return until !== undefined && now >= until.getTime();
}

function ifGiven<T>(field: T | undefined, holds: (given: T) => boolean): boolean {
  return field === undefined || holds(field);
}
