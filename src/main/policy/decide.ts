import type { Effect } from '../../preload/contract/effect.ts';
import type { Refusal } from '../refusal.ts';
import { matchesSite } from '../sites/hosts.ts';
import { type Concern, isSameConcern, traitsOf } from './concern.ts';

/** The owner's standing leave for one plan, from a rule or a task's line whose conditions and limits all hold. */
export interface Allowance {
  rule?: string;
  line?: number;
  /** `any` still leaves out paying, which needs a cap. */
  effects: Effect[] | 'any';
  /** It is for what shows no sign of an effect, such as a control that the gate cannot read. */
  isForHarmless: boolean;
  /** It is for one control, by its name. */
  namesControl?: boolean;
  /** The hosts that it lets be opened and typed into, as patterns. */
  sites?: string[];
  /** It answers nothing else, not even approval mode. */
  isForSitesOnly?: boolean;
  /** The amount on the screen is within a cap. */
  isCapped: boolean;
  /** What it would use of a daily sum, in hundredths. */
  spends?: number;
}

export interface Grants {
  /** What a person has said yes to: for this plan, or for the whole of its tool call. */
  approved: Concern[];
  allowances: Allowance[];
}

export type Verdict =
  /** `under` is empty when nothing was left to ask. */
  | { kind: 'send'; under: Allowance[] }
  /** `besides` is what a yes would also let through, though its switch is off. */
  | { kind: 'ask'; about: [Concern, ...Concern[]]; besides: Concern[] }
  | { kind: 'refuse'; concern: Concern; refusal: Refusal };

/** The one place that settles whether an agent's input is sent. More concerns never let more through. */
export function decide(concerns: Concern[], { approved, allowances }: Grants): Verdict {
  const veto = concerns.find(({ refusal }) => refusal);
  if (veto?.refusal) return { kind: 'refuse', concern: veto, refusal: veto.refusal };

  const [first, ...others] = concerns.filter(
    (each) => !each.isOff && !approved.some((yes) => isSameConcern(yes, each)),
  );
  if (!first) return { kind: 'send', under: [] };

  const besides = concerns.filter((each) => each.isOff && !traitsOf(each).wholeCall);
  const under = allowancesFor(toBeAllowed([first, ...others], besides), allowances);
  return under ? { kind: 'send', under } : { kind: 'ask', about: [first, ...others], besides };
}

/** A yes would also let through the effects that are switched off, so whatever stands in for one must cover them. */
export function toBeAllowed(about: Concern[], besides: Concern[]): Concern[] {
  return [...about, ...besides.filter((each) => traitsOf(each).tells === 'effect')];
}

/** As few as cover every concern. Those that any rule answers choose last, so that they use up no second rule. */
function allowancesFor(concerns: Concern[], allowances: Allowance[]): Allowance[] | undefined {
  const isEasy = (each: Concern): number => Number(traitsOf(each).answeredBy === 'any_rule');
  const used = new Set<Allowance>();
  for (const each of concerns.toSorted((a, b) => isEasy(a) - isEasy(b))) {
    const allowance = [...used, ...allowances].find((candidate) => covers(candidate, each));
    if (!allowance) return undefined;
    used.add(allowance);
  }
  return [...used];
}

function covers(
  { effects, isForHarmless, namesControl = false, isCapped, sites = [], isForSitesOnly }: Allowance,
  concern: Concern,
): boolean {
  const coversEffect = [concern.effect, ...(concern.goesWith ?? [])].some(
    (effect) => (effects === 'any' || effects.includes(effect)) && (effect !== 'pay' || isCapped),
  );
  const { answeredBy } = traitsOf(concern);
  if (isForSitesOnly && answeredBy !== 'rule_for_site') return false;
  switch (answeredBy) {
    case 'any_rule':
      return true;
    case 'rule_for_control':
      return coversEffect;
    case 'rule_naming_control':
      return namesControl;
    case 'rule_for_effect':
      return coversEffect && !isForHarmless;
    case 'rule_for_site':
      return matchesSite(sites, concern.key);
    case 'person':
    case 'nobody':
      return false;
  }
}
