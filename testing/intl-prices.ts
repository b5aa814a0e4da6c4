// Prices as the runtime's own locale data writes them.
import { amountToPay } from '../src/main/policy/money/amount.ts';
import { coversCurrency, parseMoney } from '../src/main/rules/pure/money.ts';
import { nodesOf } from './checkouts.ts';
import { screenOf } from './trees.ts';

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const PAIRS = LETTERS.flatMap((first) => LETTERS.map((second) => first + second));

/** Intl lists no locales. These are its languages of two and three letters, each with the regions that it has data for. */
export function allLocales(): string[] {
  const codes = [...PAIRS, ...PAIRS.flatMap((pair) => LETTERS.map((third) => pair + third))];
  const languages = Intl.NumberFormat.supportedLocalesOf(codes).filter((code) => !code.includes('-'));
  return languages.flatMap((language) => {
    const regional = PAIRS.map((region) => `${language}-${region.toUpperCase()}`);
    const known = regional.filter((locale) => new Intl.NumberFormat(locale).resolvedOptions().locale === locale);
    return [language, ...known];
  });
}

/** Holds totals on both sides of a cap of 300 against it. Cap and totals are all as the locale writes them. */
export function tryCaps(pairs: Iterable<[locale: string, currency: string]>) {
  const tally = { over: 0, paidOver: [] as string[], under: 0, askedUnder: 0 };
  const seen = new Set<string>();
  for (const [locale, currency] of pairs) {
    const { format } = new Intl.NumberFormat(locale, { style: 'currency', currency });
    if (seen.has(format(1_234_567))) continue;
    seen.add(format(1_234_567));
    const whole = new Intl.NumberFormat(locale, { style: 'currency', currency, maximumFractionDigits: 0 });
    const cap = parseMoney(whole.format(300));
    for (const total of [24.99, 301, 1200, 1_000_020]) {
      const screen = screenOf(nodesOf({ lines: [`Shipping|${format(5)}`, `Total|${format(total)}`, 'Pay'] }));
      const reading = amountToPay({ inputs: [] }, screen);
      const amount = 'largest' in reading ? reading.largest : undefined;
      const pays =
        cap && amount && coversCurrency(cap.currency, amount.currency) && amount.hundredths <= cap.hundredths;
      tally[total > 300 ? 'over' : 'under']++;
      if (total > 300 && pays) tally.paidOver.push(`${locale} ${format(total)}`);
      if (total <= 300 && !pays) tally.askedUnder++;
    }
  }
  return tally;
}
