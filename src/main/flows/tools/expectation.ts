import { z } from 'zod';
import { invalid, Refusal } from '../../refusal.ts';
import { holdsValue, isSwitch } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { type Sought, targetRows } from '../../screen/selector.ts';
import { ellipsize, loosely, plain, quoteExactly } from '../../screen/text.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import { describe } from '../../session/output/targets.ts';
import { assertVisibleToAgents, obstacleTo } from '../../tools/read/wait-for.ts';
import { inFront, rowsShowing } from '../../tools/targets/sought.ts';
import { selectorSchema } from '../../tools/targets/target.ts';

const LONGEST_QUOTED = 200;
const SWITCH_VALUES = new Map([
  ['on', '1'],
  ['off', '0'],
]);

export const secondsSchema = z.number().min(0).max(600);
const textSchema = z.string().min(1).refine(plain, 'it is blank, so any screen would match it');

export const expectSchema = z.strictObject({
  selector: selectorSchema.optional(),
  text: textSchema.optional(),
  value: z.string().optional(),
  absent: z.boolean().optional(),
  count: z.int().min(0).optional(),
  enabled: z.boolean().optional(),
  selected: z.boolean().optional(),
  timeout_s: secondsSchema.optional(),
});

type Expectation = z.output<typeof expectSchema>;
/** What a row that was found must be like. */
type State = Pick<Expectation, 'text' | 'value' | 'enabled' | 'selected'>;

const soughtSchema = z.union([textSchema, selectorSchema]).optional();

export const conditionSchema = z
  .strictObject({ present: soughtSchema, absent: soughtSchema })
  .refine(({ present, absent }) => present ?? absent, 'give `present` or `absent`');

export type Condition = z.output<typeof conditionSchema>;

const unmet = (message: string): Refusal => new Refusal('expectation_failed', `${message}.`, 'Look at the screen.');
const say = (text: string): string => quoteExactly(ellipsize(text, LONGEST_QUOTED));

/** Returns what looks once, and throws unless the screen is as expected. */
export function prepareExpectation(args: Expectation): (phone: ReadContext) => Promise<void> {
  const { selector, text, value, absent, count, enabled, selected } = args;
  const sought = selector ?? text;
  const state: State = { text: selector && text, value, enabled, selected };
  const hasState = Object.values(state).some((part) => part !== undefined);
  if (sought === undefined || (hasState && !selector))
    throw invalid('`selector` is required, unless `text` stands alone.');
  if (absent && (hasState || count !== undefined))
    throw invalid('`absent` goes with a `selector` or a `text`, and no more.');
  return async (phone) => {
    for (const part of [sought, text, value]) if (part) assertVisibleToAgents(part, phone);
    const isAbsence = absent === true || count === 0;
    const view = pastAlert((await phone.lookIfChanged()).view, sought);
    if (count) assertState(counted(sought, count, view), state);
    else if (selector && hasState && !isAbsence) assertState([theRow(targetRows(view, selector), state)], state);
    else {
      const obstacle = obstacleTo(sought, isAbsence, view);
      if (obstacle) throw isAbsence ? unmet(`Expected it to be absent, but ${obstacle}`) : missing();
    }
  };
}

/** While an alert is up, only the alert can meet an expectation. It hides the rest, and so proves no absence either. */
function pastAlert(view: Screen, sought: Sought): Screen {
  const { alert } = view;
  if (!alert) return view;
  const front = inFront(view);
  if (!obstacleTo(sought, false, front)) return front;
  const message = 'An alert is up. Nothing in it matches, and what lies behind it cannot be checked.';
  throw new Refusal('alert_present', message, 'Add an `alert` step before this one.', { alert });
}

function missing(): Refusal {
  return new Refusal('element_not_found', 'Expected it on screen, but no row matches.', 'Look at the screen.');
}

function counted(sought: Sought, count: number, view: Screen): Row[] {
  if (view.capture !== 'whole') throw unmet(`The tree is ${view.capture}, which proves no count`);
  const rows = rowsShowing(sought, view);
  if (rows.length !== count) throw unmet(`count is ${rows.length}, expected ${count}`);
  return rows;
}

/** A switch often shares its label with the text beside it, and only the switch has a value. */
function theRow(rows: Row[], { value }: State): Row {
  const holders = value === undefined ? [] : rows.filter(holdsValue);
  const [row, ...others] = holders.length === 1 ? holders : rows;
  if (!row) throw missing();
  if (others.length === 0) return row;
  throw unmet(`${rows.length} rows match, expected one: ${rows.slice(0, 4).map(describe).join(', ')}`);
}

function assertState(rows: Row[], state: State): void {
  for (const row of rows) {
    const faults = [
      state.value !== undefined && valueFault(row, state.value),
      state.text !== undefined && textFault(row, state.text),
      ...(['enabled', 'selected'] as const).map((field) => {
        const isMet = state[field] === undefined || state[field] === row[field];
        return !isMet && `${field} is ${row[field] ?? 'unknown'}, expected ${state[field]}`;
      }),
    ].filter(Boolean);
    if (faults.length > 0) throw unmet(`${describe(row)}: ${faults.join('; ')}`);
  }
}

function valueFault(row: Row, wanted: string): string | undefined {
  if (row.secure) throw new Refusal('not_supported', `${describe(row)} is a secure field.`, 'Its value is never read.');
  if (row.valueCut || row.valueRedacted) return `value is unknown, as it is ${row.valueCut ? 'cut short' : 'redacted'}`;
  // A row leaves out a value that repeats its label, and some text is only a label.
  const own = row.value ?? row.members.find(({ kind }) => kind === row.kind)?.value;
  const actual = own ?? (holdsValue(row) ? '' : (row.label ?? ''));
  const isMet = actual === wanted || (isSwitch(row) && actual === SWITCH_VALUES.get(wanted));
  return isMet ? undefined : `value is ${say(actual)}, expected ${say(wanted)}`;
}

function textFault(row: Row, wanted: string): string | undefined {
  const texts = [...new Set([row, ...row.members].flatMap(({ label, value }) => [label ?? [], value ?? []].flat()))];
  if (texts.some((text) => loosely(text).includes(loosely(wanted)))) return undefined;
  return `text is ${say(texts.join(', '))}, expected it to hold ${say(wanted)}`;
}

/** Looks once. A screen that proves neither answer is refused, so that no step is skipped on a guess. */
export async function isMet({ present, absent }: Condition, phone: ReadContext): Promise<boolean> {
  const { view } = await phone.lookIfChanged();
  const isThere = (sought: Sought): boolean => {
    assertVisibleToAgents(sought, phone);
    if (!obstacleTo(sought, false, view)) return true;
    const doubt = obstacleTo(sought, true, view);
    if (doubt) throw unmet(`The condition cannot be decided: ${doubt}`);
    return false;
  };
  return (present === undefined || isThere(present)) && (absent === undefined || !isThere(absent));
}
