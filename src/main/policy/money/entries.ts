// Each amount on a screen, with what the words beside it make of it.
import { type Figure, figuresIn, soleAmountIn } from '../../rules/pure/money.ts';
import type { Line } from './lines.ts';
import { SAYS, wordsOf } from './words.ts';

/** `maybe_total` has the word among others, as “Total for Tuesday” and “Colgate Total” do. */
export type Role = 'total' | 'maybe_total' | 'subtotal' | 'charge' | 'saving' | 'not_paid' | 'unknown';

export interface Entry extends Figure {
  line: Line;
  role: Role;
  label: string;
  /** The word that gave it its role stands right beside it, unlike in “Balance Board $280”. */
  isRoleSure: boolean;
  /** What it is multiplied by, as in `2 × $20`. */
  times: number;
  recurs: boolean;
  /** Something beside it may make it a part of the price: another number, “each”, a plus sign. */
  isQualified: boolean;
}

const TIMES = /(\d{1,4}) ?[x×*@] ?$/i;
const TIMES_AFTER = /^ ?[x×*] ?(\d{1,4})/i;
/** Numbers that are neither money nor a quantity: a rate, a time, a card's last digits. */
const NO_QUANTITY = /\d[\d.,]* ?%|%\d+|\d{1,2}:\d\d|(?:[•·*]{2,}|ending(?: in)?) ?\d{4}/gi;

export const isAside = ({ role }: Entry): boolean => role === 'saving' || role === 'not_paid';

export function entriesIn(lines: Line[]): Entry[] {
  return lines.flatMap((line, at) => {
    const figures = amountsIn(line.text, lines[at - 1]?.text);
    return figures.map((figure, index) => {
      const before = line.text.slice(figures[index - 1]?.end ?? 0, figure.start);
      const after = line.text.slice(figure.end, figures[index + 1]?.start);
      return entryOf(figure, line, before, after, figures.length === 1 ? lines[at - 1] : undefined, lines[at + 1]);
    });
  });
}

/** The label of a total, and nothing else. What is in brackets or says that tax is included does not matter. */
export function isTotalLabel(text: string): boolean {
  const words = wordsOf(text.replace(/\([^)]*\)/g, (aside) => (SAYS.subtotal.areIn(wordsOf(aside)) ? aside : ' ')));
  const parts = words.split(' ');
  const included = parts.findIndex((word) => SAYS.included.areAllOf(word));
  const named = included > 0 ? parts.slice(0, included).join(' ') : words;
  return [named, SAYS.ofTheOrder.removedFrom(named)].some(SAYS.total.areAllOf);
}

/** The numbers in a text that could say how many of something there are, or be a price that is not understood. */
export function looseNumbersIn(text: string): Figure[] {
  const rest = text.replace(NO_QUANTITY, ' ');
  return figuresIn(rest).filter(({ currency, hundredths }) => !currency && hundredths !== 100);
}

/** Those with a currency. On a line without one, those that look like money, and whatever number a total's label has. */
function amountsIn(text: string, above = ''): Figure[] {
  const all = figuresIn(text);
  const last = all.at(-1);
  if (all.some(({ currency }) => currency)) return all.filter((each) => each.currency || each.looksLikeMoney);
  if (!last || SAYS.items.start(wordsOf(text.slice(last.end))) || text[last.end] === '%') return [];
  // The label may end at any word, since the next may be a currency's sign that is not known.
  const starts = [
    0,
    ...[...text.slice(0, Math.min(last.start, 80)).matchAll(/[ :]+/g)].map((gap) => gap.index + gap[0].length),
  ];
  const start = [last.start, ...starts.reverse()].find((at) => isTotalLabel(at === 0 ? above : text.slice(0, at)));
  if (start === undefined) return all.filter(({ looksLikeMoney }) => looksLikeMoney);
  const currency = soleAmountIn(text.slice(start))?.currency;
  return [currency ? { ...last, currency, start, end: text.length } : last];
}

function entryOf(figure: Figure, line: Line, before: string, after: string, above?: Line, below?: Line): Entry {
  const [lead, tail] = [wordsOf(before), wordsOf(after)];
  const isUnderLabel = !lead && above !== undefined && isLabel(above.text);
  const label = isUnderLabel ? above.text : lead ? before : after;
  const role = roleOf(
    label,
    /[-−]$/.test(before) || /^\D*[-−]\d/.test(line.text.slice(figure.start, figure.end)),
    tail,
  );
  const beside = role === 'saving' ? SAYS.saving : SAYS.notPaid;
  const [, times = '1'] = TIMES.exec(before) ?? TIMES_AFTER.exec(after) ?? [];
  const counts = `${before} | ${after}`.replace(/\d+ ?([\p{L}\p{M}]+)/gu, (whole, word: string) =>
    role === 'total' && SAYS.items.start(wordsOf(word)) ? '' : whole,
  );
  const goesOn = below && /^(?:\/|per |a |for \d|pro |par |al |por )/i.test(below.text) ? wordsOf(below.text) : '';
  return {
    ...figure,
    line,
    role,
    label: wordsOf(label),
    isRoleSure: beside.end(lead) || beside.areAllOf(tail),
    times: Number(times),
    recurs: [lead, tail, goesOn].some(SAYS.period.areIn) || /^ ?\/ ?[月年월년]/.test(after),
    isQualified:
      looseNumbersIn(counts).length > 0 || /^ ?[/+~〜]/.test(after) || SAYS.each.start(tail) || SAYS.each.end(lead),
  };
}

/** One that may stand on the line above its amount. */
function isLabel(text: string): boolean {
  return (
    !/\d/.test(text) && (isTotalLabel(text) || [SAYS.charge, SAYS.subtotal].some(({ start }) => start(wordsOf(text))))
  );
}

function roleOf(label: string, isNegative: boolean, tail: string): Role {
  if (isTotalLabel(label.replace(/\d+ ?\p{L}+\W*$/u, ''))) return 'total';
  const words = wordsOf(label);
  const saysTotal = SAYS.total.areIn(words);
  if (SAYS.subtotal.areIn(words)) return 'subtotal';
  // “Total savings” is not the total, and “Total less savings” is not a saving.
  if (SAYS.saving.areIn(words) || SAYS.saving.areAllOf(tail)) return saysTotal && !isNegative ? 'unknown' : 'saving';
  if (SAYS.notPaid.areIn(words) || SAYS.notPaid.start(tail)) return saysTotal ? 'unknown' : 'not_paid';
  if (SAYS.charge.areIn(words)) return SAYS.included.areIn(words) ? 'unknown' : 'charge';
  if (saysTotal) return SAYS.items.areIn(words) ? 'subtotal' : 'maybe_total';
  return isNegative ? 'saving' : 'unknown';
}
