import { holdsValue, isField, isWithin } from './node.ts';
import type { Row } from './row.ts';
import type { Screen } from './screen.ts';
import { loosely } from './text.ts';

const TRAILING_MARKS = /[\s.:*]+$/;

const asRead = (text: string): string => loosely(text).replace(TRAILING_MARKS, '') || loosely(text);

/** Keeps those that pass, if any does. */
export function preferring(rows: Row[], test: (row: Row) => boolean): Row[] {
  return rows.some(test) ? rows.filter(test) : rows;
}

/**
 * The rows that a person would mean by this text. More than one is a doubt, which the caller must not settle.
 * Words from the middle of a label never count, or "Allow" would find "Don't Allow".
 */
export function rowsNamed(text: string, { rows }: Screen, wantsField = false): Row[] {
  const wanted = asRead(text);
  const named = rows
    .filter(({ minor }) => !minor)
    .map((row) => ({
      row,
      names: [row.label, row.placeholder, ...row.members.map(({ label }) => label)].flatMap((name) =>
        name ? asRead(name) : [],
      ),
    }));
  const having = (test: (name: string) => boolean): Row[] =>
    named.flatMap(({ row, names }) => (names.some(test) ? row : []));
  // iOS joins the parts of a cell's label with commas.
  const whole = having((name) => name === wanted || name.startsWith(`${wanted}, `));
  const identified = named.flatMap(({ row }) => (row.identifier === text ? row : []));
  const begun = having((name) => name.startsWith(`${wanted} `));
  const choices = [whole, identified, begun];
  const fields = wantsField ? choices.map((choice) => choice.filter(isField)) : [];
  const best = [...fields, ...choices].find((choice) => choice.length > 0) ?? [];
  const controls = preferring(best, ({ interactive }) => interactive);
  const seen = preferring(controls, ({ hidden }) => !hidden);
  // A cell and the switch in it are one thing to a person.
  const setters = seen.filter(holdsValue);
  return seen.filter((row) => holdsValue(row) || !setters.some(({ anchor }) => isWithin(anchor, row.anchor)));
}
