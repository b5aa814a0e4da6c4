import type { Effect } from '../../../preload/contract/effect.ts';
import { type AmountReading, formatMoney, parseMoney } from './money.ts';
import type { Navigation, Rule } from './rule.ts';

/** All that rules are held against: one input, on one screen, by one client. */
export interface Situation {
  phone: string;
  isPractice?: boolean;
  /** The name of the client's key. A name that it merely claims is not here. */
  agent?: string;
  /** A saved flow that runs unedited from its first step. */
  flow?: { id: string; hash: string; inputs: Record<string, string> };
  app?: string;
  title?: string;
  /** The control that takes the input, when that is beyond doubt. */
  control?: string;
  /** Every name of every control that the input might set off. */
  nearbyControls: string[];
  /** A touch may land on a screen that was not read, so it could set off any control there. */
  mayReachAnything?: boolean;
  navigation?: Navigation;
  /** Everything that it might do, whichever of the gate's switches are on. */
  effects: Effect[];
  /** The gate's reasons to ask. */
  reasons: Reason[];
  amount: AmountReading;
  now: number;
}

export interface Reason {
  effect: Effect;
  /**
   * `effect` is a sign that the input does that. `mode` asks about any input, as approval mode does.
   * `unknown` means that the gate cannot read the control's name. `final` can be answered by a person only.
   */
  kind: 'effect' | 'mode' | 'unknown' | 'final';
}

/** What a rule has let through today. */
export interface UsedToday {
  times: number;
  hundredths: number;
}

export type Decision =
  | { verdict: 'deny'; rule: Rule }
  | { verdict: 'ask'; rules: Rule[] }
  | { verdict: 'allow'; rules: Rule[] }
  /** The gate decides alone. `unmet` says why an allow that was meant for this did not hold. */
  | { verdict: 'none'; unmet?: string };

/** Deny beats ask, which beats allow. An allow needs every reason to be covered, by one rule or several. */
export function decide(rules: Rule[], situation: Situation, usedToday: (rule: Rule) => UsedToday): Decision {
  const denial = rules.find((rule) => rule.then === 'deny' && restricts(rule, situation));
  if (denial) return { verdict: 'deny', rule: denial };
  const asks = rules.filter((rule) => rule.then !== 'allow' && mightRestrict(rule, situation));
  if (asks.length > 0) return { verdict: 'ask', rules: asks };

  const meant = rules.filter((rule) => rule.then === 'allow' && isMeantFor(rule, situation));
  const obstacles = meant.map((rule) => obstacleTo(rule, situation, usedToday(rule)));
  const holding = meant.filter((_, at) => !obstacles[at]);
  // The weightiest reasons choose first, so that approval mode uses up no second rule.
  const used: Rule[] = [];
  for (const reason of situation.reasons.toSorted((a, b) => Number(a.kind === 'mode') - Number(b.kind === 'mode'))) {
    const rule = [...used, ...holding].find((each) => covers(each, reason));
    if (!rule) return { verdict: 'none', unmet: obstacles.find(Boolean) };
    if (!used.includes(rule)) used.push(rule);
  }
  return used.length > 0 ? { verdict: 'allow', rules: used } : { verdict: 'none' };
}

/** An ask or a deny errs towards applying: names match loosely, and any control that might be set off counts. */
function restricts(rule: Rule, situation: Situation): boolean {
  const { title, nearbyControls, navigation } = situation;
  // Or a rule could shut an agent inside an app.
  if (navigation === 'home' && !rule.navigation) return false;
  return (
    holdsInCommon(rule, situation) &&
    ifGiven(rule.title, (wanted) => loosely(wanted) === loosely(title ?? '')) &&
    ifGiven(rule.control, (wanted) => nearbyControls.some((name) => loosely(name) === loosely(wanted))) &&
    !hasEnded(rule, situation)
  );
}

/** Where nobody can tell what an input would set off, a deny that might apply asks. */
function mightRestrict(rule: Rule, situation: Situation): boolean {
  const unknown = situation.mayReachAnything ? { control: undefined, effect: undefined, title: undefined } : {};
  return restricts({ ...rule, ...unknown }, situation);
}

/** An allow errs the other way: names match exactly. */
function isMeantFor(rule: Rule, situation: Situation): boolean {
  return (
    holdsInCommon(rule, situation) &&
    ifGiven(rule.title, (wanted) => wanted === situation.title) &&
    ifGiven(rule.control, (wanted) => wanted === situation.control)
  );
}

function holdsInCommon(rule: Rule, situation: Situation): boolean {
  const { app, phone, isPractice = false, agent, flow, effects, navigation } = situation;
  return (
    ifGiven(rule.app, (apps) => apps.some((each) => each.toLowerCase() === app?.toLowerCase())) &&
    ifGiven(rule.effect, (wanted) => wanted.some((effect) => effects.includes(effect))) &&
    ifGiven(rule.navigation, (wanted) => navigation !== undefined && wanted.includes(navigation)) &&
    ifGiven(rule.phone, (wanted) => wanted.toLowerCase() === phone.toLowerCase()) &&
    ifGiven(rule.practice, () => isPractice) &&
    ifGiven(rule.agent, (wanted) => wanted.toLowerCase() === agent?.toLowerCase()) &&
    ifGiven(rule.flow, (wanted) => wanted === flow?.id) &&
    ifGiven(rule.inputs, (fixed) => Object.entries(fixed).every(([name, value]) => flow?.inputs[name] === value))
  );
}

function obstacleTo(rule: Rule, situation: Situation, used: UsedToday): string | undefined {
  const { amount, flow } = situation;
  const because = (why: string): string => `The rule “${rule.name}” does not hold: ${why}.`;
  if (hasEnded(rule, situation)) return because('it has ended');
  if (rule.flow_hash && rule.flow_hash !== flow?.hash) return because('the flow has changed since it was trusted');
  if (rule.per_day && used.times >= rule.per_day)
    return because(`it has been used ${used.times} of ${rule.per_day} times today`);

  const [ceiling, dailySum] = [rule.max_price, rule.max_per_day].map((limit) => limit && parseMoney(limit));
  if (!ceiling) return undefined;
  // One rule may allow paying and sending, as a flow's does, and a message shows no amount.
  if ('doubt' in amount)
    return amount.hasNone && !situation.effects.includes('pay') ? undefined : because(amount.doubt);
  const { currency, hundredths } = amount.largest;
  if (currency !== ceiling.currency) return because('the amount is in another currency');
  if (hundredths > ceiling.hundredths)
    return because(`the screen shows ${formatMoney(amount.largest)}, which is over ${rule.max_price}`);
  if (dailySum && used.hundredths + hundredths > dailySum.hundredths)
    return because(`it would pass ${rule.max_per_day} today`);
  return undefined;
}

function covers(rule: Rule, { kind, effect }: Reason): boolean {
  if (kind === 'final') return false;
  if (kind === 'mode') return true;
  if (kind === 'effect' && (rule.harmless || rule.navigation)) return false;
  if (effect === 'pay' && !rule.max_price) return false;
  return rule.effect?.includes(effect) ?? true;
}

function hasEnded({ until }: Rule, { now }: Situation): boolean {
  return until !== undefined && now >= until.getTime();
}

function ifGiven<T>(field: T | undefined, holds: (given: T) => boolean): boolean {
  return field === undefined || holds(field);
}

function loosely(text: string): string {
  return text
    .normalize('NFKC')
    .replace(/[\p{Cf}\s]/gu, '')
    .toLowerCase();
}
