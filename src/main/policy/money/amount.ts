// The one reading of what an input would pay, for rules, cards and the log. It gives an amount only where the screen says
// which one is paid, and otherwise says what is in doubt.
import { contains } from '../../../preload/contract/geometry.ts';
import { type Input, touchPointsOf } from '../../driver/input.ts';
import { type AmountReading, coversCurrency, figuresIn, withPlainDigits } from '../../rules/pure/money.ts';
import { closest, isAlertOrSheet, isField, isWithin, type UiNode } from '../../screen/node.ts';
import type { Screen } from '../../screen/screen.ts';
import { findPrice } from '../words/price.ts';
import { type Entry, entriesIn, isAside, isTotalLabel, looseNumbersIn, type Role } from './entries.ts';
import { type Line, linesOf, linesOn } from './lines.ts';
import { SAYS, wordsOf } from './words.ts';

interface Payment {
  inputs: Input[];
  spotText?: string[];
}

const KANA = /[\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** A number with this many digits is that of a card or a phone. */
const NO_AMOUNT_DIGITS = 10;

const read = new WeakMap<Screen, { lines: Line[]; entries: Entry[] }>();

export function contentsOf(screen: Screen): { lines: Line[]; entries: Entry[] } {
  const known = read.get(screen);
  if (known) return known;
  const lines = linesOn(screen);
  const contents = { lines, entries: entriesIn(lines) };
  read.set(screen, contents);
  return contents;
}

/** Whether an amount of money is labelled as a total, in view or not. */
export function showsTotalToPay(screen: Screen): boolean {
  const { entries } = contentsOf(screen);
  const hasCurrency = entries.some(({ currency }) => currency && /\p{Sc}|^\p{Lu}{3}$/u.test(currency));
  return totalsAmong(entries).some((total) => total.looksLikeMoney || hasCurrency || findPrice(total.line.text));
}

export function amountToPay(payment: Payment, screen: Screen): AmountReading {
  const { lines, entries: onPage } = contentsOf(screen);
  const { own, page } = split(onPage, payment, screen);
  const totals = totalsAmong(page);
  const stated = [...totals, ...own];
  const prices = stated.length > 0 ? stated : page.filter((entry) => !(isAside(entry) && entry.isRoleSure));
  const paid = largestOf(stated.length > 0 ? [...totals.slice(-1), ...own] : prices);
  if (!paid) {
    const hasNone = page.length === 0 && !lines.some(({ text }) => findPrice(text)) && !hasTypedPrice(screen);
    return { doubt: 'the screen shows no amount', hasNone };
  }

  const isLost = totals.length === 0 && lines.some(({ text }) => isTotalLabel(text));
  const unstated = isLost
    ? 'the total cannot be read'
    : stated.length === 0
      ? whyNotSolePrice(prices, lines)
      : undefined;
  if (unstated) return { doubt: unstated };
  const written = writtenOf((screen.alert && largestOf(own)) || paid);
  const rivals = rivalsOf(paid, totals, own, page);
  const currency = currencyOf([paid, ...prices, ...rivals], page, lines);
  const doubt = doubtAbout(prices, totals, rivals, page);
  if (doubt || !currency) return { doubt: doubt ?? 'the screen shows two currencies, or none', written };

  // A charge is part of a total only if it stands above it.
  const last = totals.at(-1);
  const later = new Set(page.slice(last ? page.indexOf(last) + 1 : 0));
  const withCharges =
    paid.hundredths +
    sumOf(
      rivals.filter((entry) => later.has(entry)),
      'charge',
    );
  const candidates = [
    ...[...prices, ...rivals].map((entry) => entry.hundredths * entry.times),
    ...typedNumbersOn(screen),
  ];
  return { largest: { currency, hundredths: candidates.reduce((a, b) => Math.max(a, b), withCharges) }, written };
}

/** `own` is what the control itself says, or the alert that it answers. */
function split(entries: Entry[], { inputs, spotText = [] }: Payment, screen: Screen): { own: Entry[]; page: Entry[] } {
  const points = touchPointsOf(...inputs);
  const controls = screen.rows.filter(
    ({ hidden, interactive, kind, rect }) =>
      !hidden && interactive && kind !== 'Cell' && points.some((at) => contains(rect, at)),
  );
  const isOwn = (node: UiNode): boolean => controls.some((row) => row.nodes.some((outer) => isWithin(node, outer)));
  const isInAlert = (node: UiNode): boolean =>
    screen.alert !== undefined && closest(node, isAlertOrSheet) !== undefined;
  const pressed = inputs.flatMap((input) => (input.type === 'alert' ? input.button : []));
  // Return may press any of an alert's buttons.
  const buttons = points.length + pressed.length === 0 ? (screen.alert?.buttons ?? []) : pressed;
  const said = entriesIn(linesOf([screen.alert?.text, ...buttons, ...spotText].join('\n')));
  const onControl = entries.filter(({ line }) => line.nodes.every(isOwn));
  return {
    own: [...said, ...onControl].filter((entry) => !(isAside(entry) && entry.isRoleSure)),
    page: entries.filter((entry) => !onControl.includes(entry) && !entry.line.nodes.every(isInAlert)),
  };
}

/** A label that only has the word counts if its amount is the last and the largest of several. A bare count is no total. */
export function totalsAmong(entries: Entry[]): Entry[] {
  const counted = entries.filter((entry) => !isAside(entry));
  const most = largestOf(counted)?.hundredths ?? 0;
  return counted.filter(({ role, currency, looksLikeMoney, hundredths }, at) => {
    const isAmount = currency !== undefined || looksLikeMoney || hundredths >= most;
    const isLast = counted.slice(at + 1, at + 20).every((later) => later.hundredths === hundredths);
    return isAmount && (role === 'total' || (role === 'maybe_total' && at > 0 && hundredths >= most && isLast));
  });
}

/** With no total, one price and no other number is all that leaves no sum to work out. */
function whyNotSolePrice(prices: Entry[], lines: Line[]): string | undefined {
  const [first] = prices;
  const isSole = prices.every(
    ({ role, hundredths, line }) =>
      role === 'unknown' && hundredths === first?.hundredths && (line === first.line || line.nodes.every(isOnButton)),
  );
  // Any other label may be that of a fee, in words that are not known.
  const isPrice = prices.some(
    ({ label, line, isQualified }) =>
      !label || isQualified || SAYS.price.areAllOf(label) || line.nodes.every(isOnButton),
  );
  const hasOtherNumber = lines.some(({ text }) => looseNumbersIn(text).length > 0);
  return isSole && isPrice && (!hasOtherNumber || first?.isQualified)
    ? undefined
    : 'the screen does not say which amount is the total';
}

const isOnButton = (node: UiNode): boolean => closest(node, ({ kind }) => kind === 'Button') !== undefined;

/** The other amounts that could be what is paid, for all that the screen says. */
function rivalsOf(paid: Entry, totals: Entry[], own: Entry[], page: Entry[]): Entry[] {
  const total = totals.at(-1);
  const isConfirmed = own.length > 0 && own.every(({ hundredths }) => hundredths === total?.hundredths);
  if (isConfirmed) return [];
  const above = new Set(total ? page.slice(0, page.indexOf(total)) : []);
  const [saved, charged] = [sumOf([...above], 'saving'), sumOf([...above], 'charge')];
  const amounts = new Set([...above].map(({ hundredths }) => hundredths));
  // A saving is known by its words, or by being just what the sum lacks.
  const isBeforeSavings = (entry: Entry): boolean =>
    above.has(entry) &&
    (entry.hundredths * entry.times <= paid.hundredths + saved ||
      (entry.role === 'subtotal' && amounts.has(entry.hundredths + charged - paid.hundredths)));
  // The tree does not show that a price is struck out, but it stands beside the new one.
  const isOldPrice = (entry: Entry, at: number): boolean =>
    above.has(entry) &&
    [page[at - 1], page[at + 1]].some(
      (other) =>
        other?.line === entry.line &&
        other.hundredths <= paid.hundredths &&
        Math.max(other.start - entry.end, entry.start - other.end) <= 2,
    );
  const isOtherOffer = ({ line }: Entry): boolean => own.length > 0 && line.nodes.every(isOnButton);
  return page.filter(
    (entry, at) =>
      entry !== paid &&
      !(isAside(entry) && (total || entry.isRoleSure)) &&
      !isBeforeSavings(entry) &&
      !isOldPrice(entry, at) &&
      !isOtherOffer(entry),
  );
}

function doubtAbout(prices: Entry[], totals: Entry[], rivals: Entry[], page: Entry[]): string | undefined {
  if ([...prices, ...rivals].some(({ isAbridged }) => isAbridged)) return 'an amount is not written in full';
  // “or 4 payments of $7” offers another way to pay.
  const isOffer = (entry: Entry): boolean => totals.length > 0 && /^or\b/i.test(entry.line.text);
  if ([...prices, ...page].some((entry) => entry.recurs && !isOffer(entry))) return 'an amount is paid more than once';
  if (prices.some(({ isQualified }) => isQualified)) return 'the amount may be only a part of the price';
  const isOneOfSeveral = (total: Entry): boolean =>
    totals.some(({ label, hundredths }) => label === total.label && hundredths !== total.hundredths);
  return totals.slice(-20).some(isOneOfSeveral) ? 'the screen shows two totals' : undefined;
}

/** A total without a sign is in the currency of the rest. Of `$` and `USD`, the second says more. */
function currencyOf(counted: Entry[], page: Entry[], lines: Line[]): string | undefined {
  const signsOf = (entries: Entry[]): string[] => [...new Set(entries.flatMap(({ currency }) => currency ?? []))];
  const signs = counted[0]?.currency ? signsOf(counted) : signsOf([...counted, ...page]);
  const isYen = signs.includes('¥') && lines.some(({ text }) => KANA.test(text));
  const fits = (sign: string, whole: string): boolean =>
    coversCurrency(sign, whole) || (sign === '$' && whole.includes('$')) || (sign === '¥' && whole === '元');
  return [...(isYen ? ['円'] : []), ...signs].find((whole) => signs.every((sign) => fits(sign, whole)));
}

const typedOn = ({ rows }: Screen) => rows.filter((row) => isField(row) && row.kind !== 'SearchField' && row.value);
const hasTypedPrice = (screen: Screen): boolean => typedOn(screen).some(({ value = '' }) => findPrice(value));

/** What a field holds may raise the amount, but an agent can type it, so it proves none. */
function typedNumbersOn(screen: Screen): number[] {
  return typedOn(screen).flatMap(({ label, placeholder, identifier, value = '' }) => {
    const text = withPlainDigits(value);
    const name = wordsOf([label, placeholder, identifier].join(' '));
    const isOtherData =
      SAYS.noAmount.areIn(name) || /\p{L}{4}/u.test(text) || text.replace(/\D/g, '').length >= NO_AMOUNT_DIGITS;
    return figuresIn(text).flatMap(({ currency, hundredths }) => (currency || !isOtherData ? hundredths : []));
  });
}

function sumOf(entries: Entry[], role: Role): number {
  return entries.reduce((sum, entry) => sum + (entry.role === role ? entry.hundredths : 0), 0);
}

function largestOf(entries: Entry[]): Entry | undefined {
  return entries.reduce<Entry | undefined>(
    (most, each) => (most && most.hundredths >= each.hundredths ? most : each),
    undefined,
  );
}

/** With its whole line, where the amount alone would mislead. */
function writtenOf({ line, start, end, recurs, isQualified, isAbridged }: Entry): string {
  return recurs || isQualified || isAbridged ? line.text : line.text.slice(start, end);
}
