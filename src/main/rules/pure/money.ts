// How amounts of money are written. Where a number can be read in two ways, it is read as the larger.

export interface Money {
  /** As it is written, such as `$`, `CA$` or `€`. Only spellings that cannot mean two currencies are made one. */
  currency: string;
  hundredths: number;
}

/** What an input would pay. `largest` is the most that it could be, and `written` is for a person to read. */
export type AmountReading = ({ largest: Money } | { doubt: string; hasNone?: boolean }) & { written?: string };

/** A number in a text that has been through `withPlainDigits`. */
export interface Figure {
  currency?: string;
  hundredths: number;
  start: number;
  end: number;
  /** With decimals, groups of thousands or a closing dash, as a count or a postcode is not. */
  looksLikeMoney: boolean;
  /** Followed by `k`, `million` or an ellipsis. */
  isAbridged: boolean;
}

const SPELLINGS: Record<string, string> = {
  '€': 'EUR Euro Euros euro euros',
  '£': 'GBP',
  USD: 'US$ $US $USD U$S',
  '₹': 'INR रुपये',
  円: 'JPY JP¥ ¥JPY',
  元: 'CNY RMB CN¥ ¥CNY',
  '₩': 'KRW 원',
  '₽': 'RUB руб',
  '₴': 'UAH грн',
  '₺': 'TRY TL',
  '₪': 'ILS',
  '₫': 'VND đ',
  '฿': 'THB บาท',
  R$: 'BRL',
  CA$: 'CAD $CAD C$',
  A$: 'AUD $AUD AU$',
  zł: 'PLN',
  Kč: 'CZK',
  Ft: 'HUF',
  lei: 'RON',
  Rp: 'IDR',
  RM: 'MYR',
};
const SAME_CURRENCY = new Map(
  Object.entries(SPELLINGS).flatMap(([usual, others]) => others.split(' ').map((other) => [other, usual] as const)),
);
/** A sign that several currencies share, beside one that it may stand for without the limit being worth less. */
const ALSO_COVERS: Record<string, string> = { $: 'USD', USD: '$', '¥': '円' };

const CODE = `(?:${Intl.supportedValuesOf('currency').join('|')}|RMB)`;
const SYMBOL = String.raw`(?:(?<!\p{L})[A-Z]{1,3})?\p{Sc}(?:[A-Z]{2}(?!\p{L}))?`;
const WORD = `(?:kr|zł|Kč|Ft|lei|Rp|Rs|RM|TL|руб|грн|đ|रुपये|[Dd]ollars?|[Ee]uros?|[Pp]ounds?|[Pp]esos?)`;
const DIGITS = String.raw`\d(?:[.,'’]?\d| (?=\d{3}(?!\d))){0,30}`;
const BEFORE = String.raw`(?<before>${SYMBOL}|(?<![A-Za-z])(?:${CODE}|${WORD}\.?)) ?[-−]?`;
const NUMBER = String.raw`(?:(?<myriads>${DIGITS}) ?[万萬만] ?)?(?<digits>${DIGITS})?(?<=[\d万萬만] ?)(?<dash>[.,:/][-–—]{1,2})?`;
const AFTER = String.raw` ?(?<after>(?:${SYMBOL}|(?:${CODE}|${WORD})(?!\p{L}))(?! ?\d)|[円元원]|บาท)`;
const FIGURE = new RegExp(String.raw`(?:${BEFORE})?(?=\d)${NUMBER}(?:${AFTER})?`, 'gu');
const MULTIPLIER =
  /^(?: ?(?:(?:k|m|mm|mn|mil|mio|mln|mrd|b|bn|thousand|mill\p{L}+|billion|l|lakhs?|cr|crores?|rb|ribu|jt|juta|tr|triệu|nghìn|bin|tys|тыс|тис|млн)(?!\p{L})|[億亿千百천백억]|ألف|مليون|हज़ार|लाख|ล้าน|พัน)|[.,]?\.\.\.)/iu;
const SHAPED = /^(?:\d+[.,]\d{2}|\d{1,3}(?:[.,'’ ]\d{2,3})*[.,'’ ]\d{3}(?:[.,]\d{2})?)$/;
const UNIT = /^[\p{L}\p{M}\p{Sc}./ ]{1,10}$/u;
const DIGIT = /\p{Nd}/u;

/** One amount and nothing else, as in `$30` or `12,50 €`. */
export function parseMoney(text: string): Money | undefined {
  const plain = withPlainDigits(text);
  // On a screen `1.500` is read as the larger of its meanings, which for a limit would be the unsafe one.
  return /(?<![\d.,])\d{1,3}\.\d{3}(?![.,]?\d)/.test(plain) ? undefined : soleAmountIn(plain);
}

/** Also with a sign that is not known here, such as `Ksh 500`, which then equals only itself. */
export function soleAmountIn(plain: string): Money | undefined {
  const [figure, ...others] = figuresIn(plain);
  if (!figure || others.length > 0 || figure.isAbridged) return undefined;
  const rest = [plain.slice(0, figure.start), plain.slice(figure.end)].map((part) =>
    part.replace(/^[ .]+|[ .]+$/g, ''),
  );
  const [unit, second] = rest.filter(Boolean);
  const currency = figure.currency ? !unit && figure.currency : !second && UNIT.test(unit ?? '') && unit;
  return currency ? { currency, hundredths: figure.hundredths } : undefined;
}

export function formatMoney({ currency, hundredths }: Money): string {
  const number = (hundredths / 100).toFixed(hundredths % 100 === 0 ? 0 : 2);
  return /\p{Sc}$/u.test(currency) ? `${currency}${number}` : `${number} ${currency}`;
}

/** Whether a limit in one currency can be held against an amount in another. */
export function coversCurrency(limit: string, shown: string): boolean {
  return limit === shown || ALSO_COVERS[limit] === shown;
}

export function figuresIn(plain: string): Figure[] {
  return [...plain.matchAll(FIGURE)].map(({ 0: whole, index: start, groups = {} }) => {
    const { before = '', myriads, digits = '', dash, after = '' } = groups;
    const written = (before === after ? before : before + after).replace('.', '');
    const end = start + whole.trimEnd().length;
    return {
      currency: SAME_CURRENCY.get(written) ?? (written || undefined),
      hundredths: hundredthsOf(myriads ?? '') * 10_000 + hundredthsOf(digits),
      start,
      end,
      looksLikeMoney: Boolean(dash ?? myriads) || SHAPED.test(digits),
      isAbridged: MULTIPLIER.test(plain.slice(end, end + 12)),
    };
  });
}

/** Any script's digits as 0 to 9, and `$24⁹⁹` and `24€99` with a decimal point. */
export function withPlainDigits(text: string): string {
  return text
    .replace(/(?<=[.,]\d\d)[⁰¹²³⁴-⁹]+/g, '')
    .replace(/(?<=\d)[.,]?([⁰¹²³⁴-⁹]+)/g, (_, raised: string) => (raised.length === 2 ? `.${raised}` : ''))
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/(?![0-9])\p{Nd}/gu, valueOfDigit)
    .replace(/(?<=\d)[٫٬،](?=\d)/g, (mark) => (mark === '٫' ? '.' : ','))
    .replace(/(?<=\d)([€$])(\d{2})(?![.,]?\d)/g, '.$2$1')
    .replace(/\s+/g, ' ')
    .trim();
}

/** Unicode keeps each script's digits together, from zero up. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let before = 0;
  while (DIGIT.test(String.fromCodePoint(code - before - 1))) before++;
  return String(before % 10);
}

/** Three digits after the last separator are thousands, so `1.234` is a thousand and more, but not in `1,234.567`. */
function hundredthsOf(digits: string): number {
  const [, whole = digits, fraction = ''] =
    /^(.*)[.,](\d{1,2})$/.exec(digits) ??
    /^(.*,\d+)\.(\d{3})$/.exec(digits) ??
    /^(.*\.\d+),(\d{3})$/.exec(digits) ??
    [];
  return Number(whole.replace(/\D/g, '')) * 100 + Math.ceil(Number(fraction.padEnd(3, '0')) / 10);
}
