// A wheel may show `08点` or `11 o’clock` and take only the bare number, or speak its position too: `May, 5 of 12`.
import { loosely } from '../../screen/text.ts';

const ONE_NUMBER = /^(\D*?)(-?\d+(?:[.,]\d+)?)(\D*)$/;

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH = new RegExp(`\\b(${MONTHS.join('|')})(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\\b`, 'i');
const DAYS = 366;
const DAY_MS = 86_400_000;

interface Numbered {
  digits: string;
  /** The text around the number. */
  unit: string;
}

function numbered(text: string): Numbered | undefined {
  const [, before = '', digits, after = ''] = ONE_NUMBER.exec(loosely(text).split(', ')[0] ?? '') ?? [];
  return digits === undefined ? undefined : { digits, unit: `${before} ${after}`.trim() };
}

export function numberIn(text: string): number | undefined {
  const digits = numbered(text)?.digits;
  return digits === undefined ? undefined : Number(digits.replace(/,(?=\d{3}$)/, '').replace(',', '.'));
}

/** The day of a leap year that `Thu Apr 1`, `1 April` or `Today` names. A date with a year is not taken for one. */
function dayIn(text: string): number | undefined {
  const now = new Date();
  if (loosely(text) === 'today') return dayIn(`${MONTHS[now.getMonth()]} ${now.getDate()}`);
  if (/\d{4}/.test(text)) return undefined;
  const [month, day] = [MONTH.exec(text)?.[1], numberIn(text)];
  if (!month || day === undefined || day > 31) return undefined;
  return (Date.UTC(2024, MONTHS.indexOf(month.toLowerCase()), day) - Date.UTC(2024, 0, 1)) / DAY_MS;
}

/** How far along a wheel `wanted` lies from `shown`, or NaN if their text does not tell. */
export function distanceTo(wanted: string, shown: string): number {
  const [to, from] = [dayIn(wanted), dayIn(shown)];
  if (to === undefined || from === undefined) return (numberIn(wanted) ?? Number.NaN) - (numberIn(shown) ?? Number.NaN);
  return to - from - DAYS * Math.round((to - from) / DAYS);
}

export function wheelShows(shown: string, wanted: string): boolean {
  if (dayIn(wanted) !== undefined && dayIn(wanted) === dayIn(shown)) return true;
  if (loosely(shown) === loosely(wanted) || loosely(shown).startsWith(`${loosely(wanted)}, `)) return true;
  return fitsUnit(wanted, shown) && numberIn(shown) === numberIn(wanted);
}

/** What to offer a wheel that shows `shown`, in turn. A unit is dropped only if it is the wheel's own. */
export function spellingsFor(wanted: string, shown: string): string[] {
  const digits = fitsUnit(wanted, shown) ? numbered(wanted)?.digits : undefined;
  if (digits === undefined) return [wanted];
  const bare = digits.replace(/^0+(?=\d)/, '');
  const withUnit = (shown.split(', ')[0] ?? '').replace(/-?\d+(?:[.,]\d+)?/, bare);
  return [...new Set([wanted, digits, bare, bare.padStart(2, '0'), withUnit])];
}

function fitsUnit(wanted: string, shown: string): boolean {
  const [own, other] = [numbered(wanted), numbered(shown)];
  if (!own || !other || wanted.includes(', ')) return false;
  const singular = (unit: string): string => unit.replace(/s$/, '');
  return own.unit === '' || singular(own.unit) === singular(other.unit);
}
