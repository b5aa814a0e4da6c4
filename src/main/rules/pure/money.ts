export interface Money {
  /** As it is written, such as `$`, `CA$` or `€`. Only spellings that cannot mean two currencies are made one. */
  currency: string;
  hundredths: number;
}

/** The texts of a screen. What a field holds may raise the largest amount, but an agent can type it, so it proves none. */
export interface ScreenTexts {
  shown: string[];
  inFields: string[];
}

export type AmountReading = { largest: Money } | { doubt: string; hasNone?: boolean };

const SAME_CURRENCY: Record<string, string> = { EUR: '€', GBP: '£', US$: 'USD', $USD: 'USD', INR: '₹' };
const CODE = `(?:${Intl.supportedValuesOf('currency').join('|')})`;
const SYMBOL = String.raw`(?:(?<!\p{L})[A-Z]{1,2})?\p{Sc}`;
const WORD = `(?:kr|zł|Kč|Ft|lei|Rp|Rs|RM|TL|руб|грн|[Dd]ollars?|[Ee]uros?|[Pp]ounds?)`;
const NUMBER = String.raw`\d(?:[\d.,'’]|\s(?=\d{3}(?!\d)))*(?<=\d)`;
const BEFORE = String.raw`(?<before>${SYMBOL}|(?<!\p{L})(?:${CODE}|${WORD}\.?))\s?-?`;
const AFTER = String.raw`\s?(?<after>${SYMBOL}(?!\s?\d)|(?:${CODE}|${WORD})(?!\p{L})|[円元원])`;
const NUMBER_IN_TEXT = new RegExp(`(?:${BEFORE})?(?<number>${NUMBER})(?:${AFTER})?`, 'gu');
const MULTIPLIER = /^\s?(?:(?:k|m|mm|mn|mio|b|bn|thousand|million|billion|lakh|crore)(?!\p{L})|[万萬億亿千만억])/iu;
const WITH_DECIMALS = /^(?:\d+|\d{1,3}(?:[^\d]\d{3})+)[.,]\d{2}$/;

/** One amount and nothing else, as in `$30` or `12,50 €`. */
export function parseMoney(text: string): Money | undefined {
  const [found, ...others] = numbersIn(text.trim());
  const isWhole = found?.currency && others.length === 0 && found.length === tidy(text.trim()).length;
  // On a screen `1.500` is read as the larger of its meanings, which for a limit would be the unsafe one.
  if (!isWhole || /^\d{1,3}\.\d{3}$/.test(found.digits)) return undefined;
  return { currency: found.currency ?? '', hundredths: hundredthsOf(found.digits) };
}

export function formatMoney({ currency, hundredths }: Money): string {
  const number = (hundredths / 100).toFixed(hundredths % 100 === 0 ? 0 : 2);
  return /\p{Sc}$/u.test(currency) ? `${currency}${number}` : `${number} ${currency}`;
}

/** The largest amount on a screen, unless anything there could be a larger one, or in another currency. */
export function largestAmount({ shown, inFields }: ScreenTexts): AmountReading {
  const texts = [...shown, ...inFields];
  const [numbers, typed] = [shown.flatMap(numbersIn), inFields.flatMap(numbersIn)];
  const amounts = [...numbers, ...typed].filter(({ currency }) => currency);
  const [first] = numbers.filter(({ currency }) => currency);
  if (texts.some(hasLoneSymbol)) return { doubt: 'a currency sign stands apart from its number' };
  if (!first?.currency) return { doubt: 'the screen shows no amount', hasNone: amounts.length === 0 };
  if (amounts.some(({ currency }) => currency !== first.currency)) return { doubt: 'the screen shows two currencies' };
  if (amounts.some(({ isAbridged }) => isAbridged)) return { doubt: 'an amount is not written in full' };

  const hundredths = amounts.reduce((most, { digits }) => Math.max(most, hundredthsOf(digits)), 0);
  const mayBeAmounts = [...numbers.filter(({ digits }) => WITH_DECIMALS.test(digits)), ...typed];
  if (mayBeAmounts.some(({ digits }) => hundredthsOf(digits) > hundredths))
    return { doubt: 'a larger number without a currency may be the price' };
  return { largest: { currency: first.currency, hundredths } };
}

/** What is left of a text once the amounts that are understood here are taken out. */
export function withoutAmounts(text: string): string {
  return tidy(text).replace(NUMBER_IN_TEXT, (found) => (numbersIn(found)[0]?.currency ? ' ' : found));
}

interface FoundNumber {
  digits: string;
  currency?: string;
  /** Followed by `k`, `million` or an ellipsis. */
  isAbridged: boolean;
  length: number;
}

function numbersIn(raw: string): FoundNumber[] {
  const text = tidy(raw);
  return [...text.matchAll(NUMBER_IN_TEXT)].map(
    ({ 0: whole, index, groups: { before = '', number = '', after = '' } = {} }) => {
      const written = (before + after).replace('.', '');
      const rest = text.slice(index + whole.length);
      return {
        digits: number,
        currency: SAME_CURRENCY[written] ?? (written || undefined),
        isAbridged: MULTIPLIER.test(rest) || /^[.,]?\.\.\./.test(rest),
        length: whole.length,
      };
    },
  );
}

/** Digits of other scripts are left as they are, so that a sign beside them counts as standing apart. */
function tidy(text: string): string {
  return text.normalize('NFKC').replace(/\p{Cf}/gu, '');
}

function hasLoneSymbol(text: string): boolean {
  return /\p{Sc}/u.test(tidy(text).replace(NUMBER_IN_TEXT, ''));
}

/** Only one or two digits after the last separator are a fraction, so `1.234` is a thousand and more. */
function hundredthsOf(digits: string): number {
  const [, whole = digits, fraction = ''] = /^(.*)[.,](\d{1,2})$/.exec(digits) ?? [];
  return Number(whole.replace(/\D/g, '')) * 100 + Number(fraction.padEnd(2, '0'));
}
