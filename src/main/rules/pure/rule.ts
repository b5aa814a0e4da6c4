import { closest } from 'fastest-levenshtein';
import { z } from 'zod';
import { canBeBundleId } from '../../../preload/contract/apps.ts';
import { EFFECTS } from '../../../preload/contract/effect.ts';
import { ANY_SITE } from '../../sites/hosts.ts';
import { sitePattern } from '../../sites/pattern.ts';
import { parseMoney } from './money.ts';

export const NAVIGATIONS = ['scroll', 'back', 'home', 'open'] as const;
export type Navigation = (typeof NAVIGATIONS)[number];

const NOT_A_MOMENT = 'must be a date and time, such as 2027-01-31T00:00:00Z';
const LIMITS = ['per_day', 'max_price', 'max_per_day'] as const;

const text = z.string().trim().min(1, 'is empty').max(500);
const oneOf = <const Choices extends readonly [string, ...string[]]>(choices: Choices) =>
  z
    .string()
    .trim()
    .toLowerCase()
    .pipe(z.enum(choices, { error: `must be one of ${choices.join(', ')}` }));
/** The file may give one value or a list. */
const oneOrMore = <Item extends z.ZodType>(item: Item) =>
  z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item).min(1, 'is an empty list'));
const bundleId = text.refine(
  (id) => canBeBundleId(id, { allowsWildcard: false }),
  'must be a whole bundle id, such as com.apple.MobileSMS',
);
const money = z
  .string({ error: 'must be an amount in quotes, with its currency, such as "$30"' })
  .refine((amount) => parseMoney(amount), 'must be one amount with its currency, such as "$30" or "1500 €"');
const moment = z
  .union([z.date(), z.iso.datetime({ offset: true, error: NOT_A_MOMENT })], { error: NOT_A_MOMENT })
  // A TOML time without an offset is parsed in this computer's time zone, and a date alone as midnight UTC.
  .transform((when) => new Date(when instanceof Date ? when.getTime() : when));

const onlyTrue = z.literal(true, { error: 'must be true, or left out' });

const fields = z.object({
  name: text.max(100),
  then: oneOf(['allow', 'ask', 'deny']),
  app: oneOrMore(bundleId).optional(),
  site: oneOrMore(sitePattern).optional(),
  effect: oneOrMore(oneOf(EFFECTS)).optional(),
  control: text.optional(),
  navigation: oneOrMore(oneOf(NAVIGATIONS)).optional(),
  harmless: onlyTrue.optional(),
  title: text.optional(),
  to: oneOrMore(text).optional(),
  text: text.optional(),
  phone: text.optional(),
  practice: onlyTrue.optional(),
  agent: text.optional(),
  flow: text.optional(),
  flow_hash: text.optional(),
  inputs: z.record(z.string(), z.string({ error: 'must be text in quotes' })).optional(),
  per_day: z.int({ error: 'must be a whole number, without quotes' }).min(1, 'must be 1 or more').optional(),
  max_price: money.optional(),
  max_per_day: money.optional(),
  until: moment.optional(),
});

export type Rule = z.output<typeof fields>;

const CONDITIONS = fields
  .omit({ name: true, then: true, harmless: true, flow_hash: true, per_day: true, max_price: true, max_per_day: true })
  .keyof().options;

/** `policy.rules`. Each fault is one sentence that names its rule. */
export const rulesSchema = z
  .array(z.unknown(), { error: 'Write each rule under [[policy.rules]].' })
  .transform((written, context) => {
    const rules: Rule[] = [];
    for (const [at, table] of written.entries()) {
      const { name, rule, faults } = readRule(table, rules);
      for (const fault of faults)
        context.addIssue({
          code: 'custom',
          path: [at],
          message: `${name ? `Rule “${name}”` : `Rule ${at + 1}`}: ${fault}.`,
          params: { namesItsPlace: true },
        });
      if (rule) rules.push(rule);
    }
    return rules;
  });

function readRule(table: unknown, earlier: Rule[]): { name?: string; rule?: Rule; faults: string[] } {
  if (typeof table !== 'object' || table === null) return { faults: ['write it as a table under [[policy.rules]]'] };
  const given = Object.fromEntries(Object.entries(table).map(([key, value]) => [key.toLowerCase(), value]));
  const known = Object.keys(fields.shape);
  const { data: rule, error } = fields.safeParse(given);
  const faults = [
    ...(Object.keys(given).length < Object.keys(table).length
      ? ['a field is set twice, in different letter case']
      : []),
    ...Object.keys(given)
      .filter((key) => !known.includes(key))
      .map((key) => `${key} is not a field of a rule. The nearest is ${closest(key, known)}`),
    ...(error?.issues ?? []).map(
      ({ path: [key = ''], message }) => `${String(key)} ${key in given ? message : 'is missing'}`,
    ),
  ];
  const name = typeof given.name === 'string' ? given.name : undefined;
  return { name, rule, faults: rule && faults.length === 0 ? contradictionsIn(rule, earlier) : faults };
}

function contradictionsIn(rule: Rule, earlier: Rule[]): string[] {
  const allows = rule.then === 'allow';
  const [price, sum] = [rule.max_price, rule.max_per_day].map((amount) => amount && parseMoney(amount));
  const limit = LIMITS.find((key) => rule[key] !== undefined);
  const opposite = earlier.find((other) => (other.then === 'allow') !== allows && hasSameConditions(other, rule));
  return [
    earlier.some(({ name }) => name.toLowerCase() === rule.name.toLowerCase()) && 'another rule has that name',
    allows && !rule.app && !rule.site?.every((site) => site !== ANY_SITE) && 'an allow must name an app',
    allows && !rule.site && !namesDeed(rule) && 'an allow must name an effect or a control',
    allows && rule.effect?.includes('pay') && !price && 'allowing pay needs max_price, such as "$30"',
    allows && rule.flow && !rule.flow_hash && 'allowing a flow needs flow_hash, which `tapwarden flow check` prints',
    rule.harmless && (!allows || rule.effect) && 'harmless goes with an allow that names no effect',
    !allows && rule.text && `text limits an allow, and means nothing with then = "${rule.then}"`,
    !allows && limit && `${limit} limits an allow, and means nothing with then = "${rule.then}"`,
    allows && sum && !price && 'max_per_day needs max_price',
    sum && price && sum.currency !== price.currency && 'max_price and max_per_day are in different currencies',
    !rule.flow && (rule.flow_hash || rule.inputs) && 'flow_hash and inputs need flow',
    opposite && `it has the same conditions as “${opposite.name}”, so the allow could never hold`,
  ].filter((fault) => typeof fault === 'string');
}

/** An allow that names none lets its site be opened and typed into, and no more. */
export function namesDeed({ effect, control, navigation }: Rule): boolean {
  return Boolean(effect ?? control ?? navigation);
}

function hasSameConditions(one: Rule, other: Rule): boolean {
  return CONDITIONS.every((key) => one[key] === other[key] || JSON.stringify(one[key]) === JSON.stringify(other[key]));
}
