import { z } from 'zod';
import { centreOf, contains } from '../../../preload/contract/geometry.ts';
import { Refusal } from '../../refusal.ts';
import { isSwitch } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { listedRows } from '../../screen/screen.ts';
import { curlyQuoted, loosely, quote } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult, InputResult } from '../../session/input/action-state.ts';
import { rawRow, type Scene } from '../../session/output/snapshots.ts';
import { describe, type Resolved } from '../../session/output/targets.ts';
import { nothingToSend } from '../action-result.ts';
import { requiredTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { followRow } from '../typing/fields.ts';
import { mayOpenMenu, optionsIn, showsChoice, wheelThatCame } from './menus.ts';
import { type Setter, setterFor } from './setters.ts';
import { findUnlessAlert, tapPlan } from './tapping.ts';

const MOST_STEPS = 200;
const GONE = 'The control is no longer on screen, so it could not be read back.';

export const setValue = defineTool({
  name: 'phone_set_value',
  kind: 'input',
  continuable: true,
  summary: 'Set a value',
  description: ['Set a switch (on, off), slider ("40%"), stepper, wheel or menu.'],
  details: ['It is read back. A value that is already right sends nothing.'],
  arguments: z.strictObject({ ...targetArguments, value: z.string().min(1).max(500) }),
  asked: (args, quoted) => `Set ${targetName(args, quoted)} to ${quoted(args.value)}`,
  prepare: ({ value, ...args }) => {
    const target = requiredTarget(args);
    return async (phone) => {
      const scene = await phone.current();
      const resolved = findUnlessAlert(phone, 'selector' in target ? { ...target, wantsControl: true } : target, scene);
      return (mayOpenMenu(resolved.row) ? choose : set)(phone, resolved, scene, value);
    };
  },
});

const alreadyRight = (row: Row): ActionResult => nothingToSend(`${describe(row)} already has that value`);

async function set(phone: InputContext, resolved: Resolved, scene: Scene, value: string): Promise<ActionResult> {
  const setter = setterFor(resolved.row, value, phone);
  if (setter.isRight(resolved.row.value)) return alreadyRight(resolved.row);
  return adjust(phone, setter, resolved, scene, curlyQuoted(phone.redact(value)));
}

/** Opens the menu and taps the option. Each tap is judged as any other. */
async function choose(phone: InputContext, { row }: Resolved, start: Scene, value: string): Promise<ActionResult> {
  if (showsChoice(row, value)) return alreadyRight(row);
  const tap = (meant: Row, known: Scene, object: string): Promise<InputResult> =>
    phone.perform((scene) => ({ ...tapPlan(phone, phone.targets.again(meant, known, scene), scene), object }));
  const { outcome, after: opened } = await tap(row, start, `{} to choose ${curlyQuoted(phone.redact(value))}`);
  if (outcome !== 'applied' || !opened) return { outcome, unmet: true };
  const wheel = wheelThatCame(opened.view, start.view);
  if (wheel) return set(phone, { row: wheel, tier: 'exact' }, opened, value);
  const options = optionsIn(opened.view, start.view);
  const [option, ...twins] = options.filter(({ label = '' }) => loosely(label) === loosely(value));
  if (!option || twins.length > 0 || option.hidden) {
    const note =
      'It was tapped, but no one option of that name is in view. What opened is still open: scroll it, or close it.';
    return { outcome: 'no_effect', notes: [note] };
  }
  const chosen = await tap(option, opened, '{}');
  if (chosen.outcome !== 'applied' || !chosen.after) return { outcome: chosen.outcome, unmet: true };
  // Its label may hold its value, and so have changed.
  const now =
    chosen.after.view.rows[followRow(rawRow(start, row), start, chosen.after)?.position ?? -1] ??
    listedRows(chosen.after.view).find(({ kind, rect }) => kind === row.kind && contains(rect, centreOf(row.rect)));
  if (!now) return { outcome: 'applied', unmet: true, notes: [GONE] };
  return { outcome: showsChoice(now, value) ? 'applied' : 'no_effect', notes: [reading(now)] };
}

async function adjust(
  phone: InputContext,
  setter: Setter,
  { row: first, tier }: Resolved,
  start: Scene,
  name: string,
): Promise<ActionResult> {
  let [row, known] = [first, start];
  const values = [row.value ?? ''];
  while (values.length <= MOST_STEPS && setter.next(row, known, values)) {
    const { outcome, after } = await phone.perform((scene) => {
      [row, known] = [phone.targets.again(row, known, scene).row, scene];
      // A switch that flipped late must not be flipped back.
      const inputs = setter.isRight(row.value) ? undefined : setter.next(row, scene, values);
      if (!inputs) throw new Refusal('element_stale', `${describe(row)} changed meanwhile.`, 'Read the screen.');
      return { inputs, verb: 'Set', object: `{} to ${name}`, row, tier };
    }, 'the value is on its way');
    if (outcome === 'unknown' || !after) return { outcome: 'unknown' };
    const now = after.view.rows[followRow(rawRow(known, row), known, after)?.position ?? -1];
    if (!now) return { outcome, unmet: true, notes: [GONE] };
    [row, known] = [now, after];
    if (setter.isRight(row.value)) return { outcome: 'applied', notes: [reading(row)] };
    // A tap that did something else, such as raise a question, is not tried another way.
    if (isSwitch(row) && outcome !== 'no_effect') break;
    values.push(row.value ?? '');
  }
  return { outcome: 'no_effect', notes: [reading(row)] };
}

function reading(row: Row): string {
  return `${describe(row)} reads ${quote(row.value ?? row.label ?? '')}.`;
}
