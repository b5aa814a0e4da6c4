import type { Effect } from '../../../preload/contract/effect.ts';
import { DEEDS } from '../../../preload/contract/task-wording.ts';
import { ANY_SITE } from '../../sites/hosts.ts';
import type { Navigation, Rule } from './rule.ts';

const DOING: Record<Effect | Navigation, string> = {
  ...DEEDS,
  other: 'do other things that may be impossible to take back',
  scroll: 'scroll',
  back: 'go back',
  home: 'go Home',
  open: 'open the app',
};

const MAY: Record<Rule['then'], string> = { allow: 'may', ask: 'must ask to', deny: 'may never' };

const and = new Intl.ListFormat('en-GB', { type: 'conjunction' });
const or = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const when = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium', timeStyle: 'short' });

/** A rule as one sentence, which leaves out none of its conditions. */
export function describeRule(
  rule: Rule,
  nameOfApp: (bundleId: string) => string,
  quoted: (text: string) => string,
): string {
  const {
    app,
    site,
    title,
    phone,
    agent,
    flow,
    inputs = {},
    per_day: perDay,
    max_price: price,
    max_per_day: sum,
    until,
  } = rule;
  const fixed = Object.entries(inputs).map(([name, value]) => `${name} set to ${quoted(value)}`);
  const who = flow
    ? `The flow ${quoted(flow)}${rule.flow_hash ? ', unedited,' : ''}${agent ? ` run by ${quoted(agent)}` : ''}`
    : agent
      ? `The agent with the key ${quoted(agent)}`
      : 'Any agent';
  const what = [
    who,
    MAY[rule.then],
    deedOf(rule, quoted),
    rule.to && `${rule.effect?.includes('send') ? 'to' : 'where it goes to'} ${or.format(rule.to.map(quoted))}`,
    app && `in ${or.format(app.map(nameOfApp))}`,
    site && `at ${or.format(site.map((pattern) => (pattern === ANY_SITE ? 'any site' : pattern)))}`,
    title && `on the screen ${quoted(title)}`,
    rule.practice && 'on the practice phone',
    phone && `${rule.practice ? 'named' : 'on the phone'} ${quoted(phone)}`,
  ];
  const limits = [
    rule.text && `with only the text ${quoted(rule.text)}`,
    fixed.length > 0 && `with ${and.format(fixed)}`,
    price && `up to ${price} at a time`,
    sum && `up to ${sum} a day`,
    perDay && (perDay === 1 ? 'once a day' : `${perDay} times a day`),
    until && `until ${when.format(until)}`,
  ];
  return `${[what.filter(Boolean).join(' '), ...limits.filter(Boolean)].join(', ')}.`;
}

function deedOf(
  { then, effect = [], control, harmless, navigation = [] }: Rule,
  quoted: (text: string) => string,
): string {
  const list = then === 'allow' ? and : or;
  const deeds = (names: (Effect | Navigation)[]): string => list.format(names.map((name) => DOING[name]));
  const means = [control && `use ${quoted(control)}`, navigation.length > 0 && deeds(navigation)]
    .filter(Boolean)
    .join(' to ');
  if (!means) return effect.length > 0 ? deeds(effect) : then === 'allow' ? 'open pages and type' : 'act';
  if (harmless) return `${means}, where that has no known effect,`;
  return effect.length > 0 ? `${means} to ${deeds(effect)}` : means;
}
