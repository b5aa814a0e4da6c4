import { asDisplayed } from './normalize.ts';

const AMOUNT = String.raw`\p{Nd}{1,9}(?:[.,'’ ٬]\p{Nd}{3}){0,4}(?:[.,٫]\p{Nd}{1,2})?(?!\p{Nd})`;
const SYMBOL = String.raw`(?:(?<!\p{L})(?:us|ca|au|nz|hk|nt|mx|cn|jp|[acrs]))?\p{Sc}`;
const CODE =
  'usd|eur|gbp|jpy|cny|rmb|krw|rub|brl|mxn|cad|aud|nzd|chf|inr|aed|sar|egp|kwd|qar|hkd|twd|sgd|sek|nok|dkk|pln|czk|huf|ron|uah|ils|thb|idr|myr|vnd';
const NAME = String.raw`dollars?|euros?|reais|pesos|kr|zł|kč|lei|tl|грн|บาท|đồng|đ|ש"ח|रुपये|руб(?:\.|лей|ля|ль)?|р\.|ر\.س|د\.[إا]|ج\.م|ريال|درهم|جنيه|دولار`;
const UNSPACED_NAME = '[万만]?(?:円|元|圓|원)';

const BEFORE = String.raw`(?:${SYMBOL}|(?<!\p{L})(?:${CODE}|rs\.?|rp\.?|rm|kr\.?)) ?${AMOUNT}`;
const AFTER = String.raw`(?<!\p{Nd})${AMOUNT} ?(?:${SYMBOL}(?!\p{Nd})|(?:${CODE}|${NAME})(?!\p{L})|${UNSPACED_NAME})`;
const PRICE = new RegExp(`${BEFORE}|${AFTER}`, 'iu');
const EVERY_PRICE = new RegExp(PRICE, 'giu');

/** The first amount of money in the text, with its currency, as it is written there. */
export function findPrice(text: string): string | undefined {
  return /\p{Nd}/u.test(text) ? PRICE.exec(asDisplayed(text))?.[0] : undefined;
}

export function withoutPrices(text: string): string {
  return asDisplayed(text).replace(EVERY_PRICE, ' ');
}
