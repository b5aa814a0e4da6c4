import { isInManual } from './fixtures.ts';

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"`;
const FIELD = /(\w+)(?:=(\S+))?/g;
const ROW_START = /^([+~] )?e\d+ /;
/** A row may gain fields before its rect, and states after it. */
const ROW = new RegExp(
  String.raw`^([+~] )?e\d+ \w+( ${QUOTED})?( \w+=(${QUOTED}|\S+))* -?\d+,-?\d+,\d+,\d+( [a-z_]+)*$`,
);
/** Programs branch on these, so their values stay. Any other value only keeps its type. */
const DECISIVE = ['outcome', 'flow', 'complete', 'error', 'sent', 'state', 'status', 'drivable', 'step', 'steps_done'];
/** The lines that programs look for, apart from rows. Notes and notices are prose. */
const MARKED_LINES = [
  /^alert ".*" buttons: "/,
  /^alert gone$/,
  /^keyboard up/,
  /^\d+ hidden: "/,
  /^output \w+="/,
  /^value="/,
  /^flow [\w-]+ "/,
  /^[\w.]+\.\w+ "/,
  /^-[\d.]+s \S+ \w+ "/,
  /^e\d+ /,
  /^~ e\d+ /,
];

/**
 * The ways in which a program that could read `before` would fail on `now`. Wording, screen content and
 * fields that no manual showed are free.
 */
export function resultBreaks(before: string, now: string): string[] {
  if (!before.startsWith('{')) return textBreaks(before, now);
  return now.startsWith('{') ? jsonBreaks(JSON.parse(before), JSON.parse(now), '') : ['it is no longer JSON'];
}

export const rowsIn = (text: string) => text.split('\n').filter((line) => ROW_START.test(line));

function textBreaks(before: string, now: string): string[] {
  const hasLine = (text: string, form: RegExp) => text.split('\n').some((line) => form.test(line));
  return [
    ...firstLineBreaks(before, now),
    ...rowsIn(now).flatMap((row) => (ROW.test(row) ? [] : `not a row: ${row}`)),
    ...MARKED_LINES.flatMap((form) => (hasLine(before, form) && !hasLine(now, form) ? `no line like ${form}` : [])),
  ];
}

function firstLineBreaks(before: string, now: string): string[] {
  if (!/^(\w+ )?\w+=/.test(before)) return [];
  const [old, fresh] = [fieldsOf(before), fieldsOf(now)];
  const [opening] = old.keys();
  const breaks = [...old].flatMap(([key, value]) => {
    if (!isInManual(key)) return [];
    if (!fresh.has(key)) return `the first line lost ${key}`;
    return DECISIVE.includes(key) && fresh.get(key) !== value ? `${key} is no longer ${value}` : [];
  });
  return now.startsWith(`${opening}`) ? breaks : [...breaks, `it no longer starts with ${opening}`];
}

/** The `key=value` pairs and bare words of the first line, up to any prose after a colon. */
function fieldsOf(text: string): Map<string, string | undefined> {
  const [line = ''] = text.split('\n');
  const [fields = ''] = line.replace(new RegExp(QUOTED, 'g'), '""').split(': ');
  return new Map([...fields.matchAll(FIELD)].map(([, key = '', value]) => [key, value]));
}

function jsonBreaks(before: unknown, now: unknown, path: string): string[] {
  if (typeOf(before) !== typeOf(now)) return [`${path} was ${typeOf(before)} and is ${typeOf(now)}`];
  if (DECISIVE.includes(path.slice(1)) && typeof before !== 'object')
    return before === now ? [] : [`${path} is no longer ${before}`];
  if (typeof before === 'string' && typeof now === 'string')
    return ['.text', '.screen'].includes(path) ? textBreaks(before, now) : [];
  if (Array.isArray(before) && Array.isArray(now)) {
    // A trace's steps differ by kind, and no manual gave their order. The tests of stored logs hold their fields.
    if (path === '.steps') return before.length === now.length ? [] : ['the trace has another number of steps'];
    return before.length > 0 ? jsonBreaks(before[0], now[0], `${path}[0]`) : [];
  }
  if (!isObject(before) || !isObject(now)) return [];
  return Object.entries(before)
    .filter(([key]) => isInManual(key))
    .flatMap(([key, value]) => jsonBreaks(value, now[key], `${path}.${key}`));
}

const typeOf = (value: unknown) => (value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value);
const isObject = (value: unknown): value is Record<string, unknown> => typeOf(value) === 'object';
