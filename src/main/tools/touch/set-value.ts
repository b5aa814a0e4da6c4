import { z } from 'zod';
import { Refusal } from '../../refusal.ts';
import { isSwitch } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { curlyQuoted, quote } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import { rawRow, type Scene } from '../../session/output/snapshots.ts';
import { describe, type Resolved } from '../../session/output/targets.ts';
import { nothingToSend } from '../action-result.ts';
import { requiredTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { followRow } from '../typing/fields.ts';
import { type Setter, setterFor } from './setters.ts';
import { findUnlessAlert } from './tapping.ts';

const MOST_STEPS = 200;

export const setValue = defineTool({
  name: 'phone_set_value',
  kind: 'input',
  continuable: true,
  summary: 'Set a value',
  description: [
    'Set a switch (on, off), slider ("40%"), stepper, picker wheel or adjustable, and read it back.',
    'A value that is already right sends nothing.',
  ],
  arguments: z.strictObject({ ...targetArguments, value: z.string().min(1).max(500) }),
  asked: (args, quoted) => `Set ${targetName(args, quoted)} to ${quoted(args.value)}`,
  prepare: ({ value, ...args }) => {
    const target = requiredTarget(args);
    return async (phone) => {
      const scene = await phone.current();
      const resolved = findUnlessAlert(phone, target, scene);
      const setter = setterFor(resolved.row, value, phone);
      if (setter.isRight(resolved.row.value)) return nothingToSend(`${describe(resolved.row)} already has that value`);
      return adjust(phone, setter, resolved, scene, curlyQuoted(phone.redact(value)));
    };
  },
});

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
    if (!now)
      return { outcome, unmet: true, notes: ['The control is no longer on screen, so it could not be read back.'] };
    [row, known] = [now, after];
    if (setter.isRight(row.value)) return { outcome: 'applied', notes: [reading(row)] };
    // A tap that did something else, such as raise a question, is not tried another way.
    if (isSwitch(row) && outcome !== 'no_effect') break;
    values.push(row.value ?? '');
  }
  return { outcome: 'no_effect', notes: [reading(row)] };
}

function reading(row: Row): string {
  return `${describe(row)} reads ${quote(row.value ?? '')}.`;
}
