// Holds today's rules against something that is not happening now, and says what they make of it.
import { concern } from '../policy/concern.ts';
import { decide } from '../policy/decide.ts';
import { curlyQuoted } from '../screen/text.ts';
import { parseMoney } from './pure/money.ts';
import type { Rule } from './pure/rule.ts';
import { matchRules, type UsedToday } from './pure/ruling.ts';
import type { Situation } from './pure/situation.ts';
import { rulingOf } from './standing-rules.ts';

/** A step of a flow, or an effect in the log. `unknown` are the fields that only the running phone could check. */
export interface Subject {
  name: string;
  situation: Situation;
  /** Nothing is known to make it ask. */
  isHarmless?: boolean;
  unknown: (keyof Rule)[];
}

export interface Explanation {
  name: string;
  effects: string[];
  verdict: 'allowed' | 'asks' | 'denied' | 'needs_no_rule';
  rules: string[];
  /** Sentences. */
  reasons: string[];
}

type Usage = (rule: Rule) => UsedToday;

const FACTS: Partial<Record<keyof Rule, (situation: Situation) => string | undefined>> = {
  app: ({ app }) => app,
  site: ({ site }) => site,
  effect: ({ effects }) => effects.join(', '),
  control: ({ control }) => control,
  navigation: ({ navigation }) => navigation,
  title: ({ title }) => title,
  to: ({ recipients }) => recipients?.names.join(', '),
  phone: ({ phone }) => phone.name,
  practice: ({ isPractice = false }) => `${isPractice}`,
  agent: ({ agent }) => agent,
  flow: ({ flow }) => flow?.id,
  inputs: ({ flow }) => flow && JSON.stringify(flow.inputs),
};

const quoted = (text: string): string => curlyQuoted(text, 200);

export function explain({ name, situation, isHarmless, unknown }: Subject, all: Rule[], usage: Usage): Explanation {
  const unchecked = (rule: Rule): (keyof Rule)[] => unknown.filter((field) => rule[field] !== undefined);
  // A cap stays, since no rule pays without one. The subject then comes with an amount of nothing.
  const rules = all.map((rule) => ({
    ...rule,
    ...Object.fromEntries(unchecked(rule).flatMap((field) => (field === 'max_price' ? [] : [[field, undefined]]))),
  }));
  const isInDoubt = (rule: Rule): boolean => rule.then !== 'allow' && unchecked(rule).length > 0;
  const certain = rules.filter((_, at) => all[at] && !isInDoubt(all[at]));
  const rulings = certain.map((rule) => rulingOf([rule], withAmountFor(rule, situation, unknown), usage, name));
  const restrictions = rulings.flatMap(({ concerns }) => concerns);
  const signs = isHarmless ? [] : situation.effects.map((effect) => concern('control_label', effect, ''));
  const verdict = decide([...signs, ...restrictions], {
    approved: [],
    allowances: rulings.flatMap(({ allowances }) => allowances),
  });

  const mightStop = matchRules(
    rules.filter((rule) => !certain.includes(rule)),
    situation,
    usage,
  ).asks;
  const dependsOn = (ruleName: string): string[] => {
    const fields = all.flatMap((rule) => (rule.name === ruleName ? unchecked(rule) : []));
    return fields.length > 0
      ? [`${quoted(ruleName)} also depends on ${fields.join(' and ')}, which only a run can check.`]
      : [];
  };
  const told = (kind: Explanation['verdict'], names: string[], reasons: string[] = []): Explanation => ({
    name,
    effects: isHarmless ? [] : situation.effects,
    verdict: kind,
    rules: names,
    reasons: [...reasons, ...[...names, ...mightStop.map((rule) => rule.name)].flatMap(dependsOn)],
  });
  if (verdict.kind === 'refuse') return told('denied', [verdict.concern.key]);
  if (verdict.kind === 'send') {
    const names = verdict.under.flatMap(({ rule }) => rule ?? []);
    return told(names.length > 0 ? 'allowed' : 'needs_no_rule', names);
  }
  if (restrictions.length > 0)
    return told(
      'asks',
      restrictions.map(({ key }) => key),
    );
  const unmet = rulings.flatMap(({ unmetRule }) => unmetRule ?? []);
  return told('asks', [], unmet.length > 0 ? unmet : [whyNoneIsMeant(rules, situation, usage)]);
}

function withAmountFor({ max_price: cap }: Rule, situation: Situation, unknown: (keyof Rule)[]): Situation {
  const currency = cap && unknown.includes('max_price') && parseMoney(cap)?.currency;
  return currency ? { ...situation, amount: { largest: { currency, hundredths: 0 } } } : situation;
}

/** The nearest allow is the one with the fewest conditions that fail. */
function whyNoneIsMeant(rules: Rule[], situation: Situation, usage: Usage): string {
  const needed = `A rule would need effect = ${JSON.stringify(situation.effects)}${situation.effects.includes('pay') ? ' and max_price' : ''}.`;
  const failsAlone = (rule: Rule, field: keyof Rule): boolean => {
    const { allows, unmet } = matchRules([{ name: rule.name, then: 'allow', [field]: rule[field] }], situation, usage);
    return allows.length === 0 && !unmet;
  };
  const [nearest] = rules
    .filter(({ then }) => then === 'allow')
    .map((rule) => ({
      rule,
      fields: (Object.keys(FACTS) as (keyof Rule)[]).filter((field) => failsAlone(rule, field)),
    }))
    .sort((a, b) => a.fields.length - b.fields.length);
  if (!nearest) return needed;
  const { rule, fields } = nearest;
  const differences = fields.map((field) => {
    const fact = FACTS[field]?.(situation);
    const wanted = field === 'inputs' ? JSON.stringify(rule.inputs) : [rule[field]].flat().join(', ');
    return `its ${field} is ${quoted(wanted)}, and here ${fact ? `it is ${quoted(fact)}` : 'there is none'}`;
  });
  return `The nearest rule is ${quoted(rule.name)}, but ${differences.join('; ') || 'it does not cover every effect'}. ${needed}`;
}
