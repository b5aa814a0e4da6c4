import { z } from 'zod';
import { Refusal } from '../../refusal.ts';
import { isSwitch, isWithin } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { listedRows } from '../../screen/screen.ts';
import { curlyQuoted, loosely, quote } from '../../screen/text.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ActionResult } from '../../session/input/action-state.ts';
import type { Plan } from '../../session/input/plan.ts';
import { rawRow, type Scene } from '../../session/output/snapshots.ts';
import { describe, type Resolved } from '../../session/output/targets.ts';
import { invalid } from '../arguments.ts';
import { requiredTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { followRow } from '../typing/fields.ts';
import { findUnlessAlert, tapPlan } from './tapping.ts';

/** How one kind of control is set. */
interface Setter {
  isRight(value: string | undefined): boolean;
  /** The next input, given how many were tried; nothing once there is no other way. */
  next(row: Row, scene: Scene, tried: number): Plan['inputs'] | undefined;
}

const SLIDER_TOLERANCE = 0.03;
const MOST_STEPS = 200;

export const setValue = defineTool({
  name: 'phone_set_value',
  kind: 'input',
  continuable: true,
  summary: 'Set a value',
  description: [
    'Set a switch (on, off), slider ("40%"), stepper or picker wheel, and read it back.',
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
      if (!setter.isRight(resolved.row.value))
        return adjust(phone, setter, resolved, scene, curlyQuoted(phone.redact(value)));
      return {
        outcome: 'no_effect',
        harmless: true,
        notes: [`${describe(resolved.row)} already has that value; nothing was sent.`],
      };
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
  const seen = new Set([row.value]);
  for (let tried = 0; tried < MOST_STEPS && setter.next(row, known, tried); tried++) {
    const { outcome, after } = await phone.perform((scene) => {
      [row, known] = [phone.targets.again(row, known, scene).row, scene];
      // A switch that flipped late must not be flipped back.
      const inputs = setter.isRight(row.value) ? undefined : setter.next(row, scene, tried);
      if (!inputs) throw new Refusal('element_stale', `${describe(row)} changed meanwhile.`, 'Read the screen.');
      return { inputs, verb: 'Set', object: `{} to ${name}`, row, tier };
    }, 'the value is on its way');
    if (outcome === 'unknown' || !after) return { outcome: 'unknown' };
    const now = after.view.rows[followRow(rawRow(known, row), known, after)?.position ?? -1];
    if (!now)
      return { outcome, unmet: true, notes: ['The control is no longer on screen, so it could not be read back.'] };
    if (setter.isRight(now.value)) return { outcome: 'applied' };
    [row, known] = [now, after];
    const mayTryAnotherWay = isSwitch(row) && outcome === 'no_effect';
    if (seen.has(row.value) && !mayTryAnotherWay) break;
    seen.add(row.value);
  }
  return { outcome: 'no_effect', notes: [`${describe(row)} reads ${quote(row.value ?? '')}.`] };
}

function setterFor(row: Row, value: string, phone: InputContext): Setter {
  const tapOn = (target: Row, scene: Scene): Plan['inputs'] =>
    tapPlan(phone, { row: target, tier: 'exact' }, scene).inputs;
  const elementOf = (target: Row, scene: Scene): { kind: string; rect: Row['rect'] } => {
    phone.targets.touchable(target, scene);
    return { kind: target.anchor.kind, rect: target.anchor.rect };
  };
  const once =
    (text: string): Setter['next'] =>
    (target, scene, tried) =>
      tried === 0 ? [{ type: 'adjust', element: elementOf(target, scene), value: text }] : undefined;

  if (isSwitch(row)) {
    const wanted = /^(on|true|1)$/i.test(value) ? '1' : /^(off|false|0)$/i.test(value) ? '0' : undefined;
    if (!wanted) throw invalid('A switch takes on, off, true, false, 1 or 0.');
    return {
      isRight: (now) => now === wanted,
      // A tap by coordinates sometimes fails to flip a switch where a click on its element does not.
      next: (target, scene, tried) =>
        tried === 0
          ? tapOn(target, scene)
          : tried === 1
            ? [{ type: 'click', element: elementOf(target, scene) }]
            : undefined,
    };
  }
  if (row.kind === 'Slider') {
    const wanted = fractionOf(value);
    if (!(wanted >= 0 && wanted <= 1)) throw invalid('A slider takes 0 to 1, or 0% to 100%.');
    return { isRight: (now) => Math.abs(fractionOf(now ?? '') - wanted) <= SLIDER_TOLERANCE, next: once(`${wanted}`) };
  }
  if (row.kind === 'PickerWheel') {
    // A wheel may speak its position after its text: "May, 5 of 12".
    const says = (now: string): boolean => now === loosely(value) || now.startsWith(`${loosely(value)},`);
    return { isRight: (now) => says(loosely(now ?? '')), next: once(value) };
  }
  if (row.kind === 'Stepper' && Number.isFinite(Number.parseFloat(row.value ?? ''))) {
    const wanted = Number(value);
    if (!Number.isFinite(wanted)) throw invalid('A stepper takes a number.');
    const rising = wanted > Number.parseFloat(row.value ?? '');
    return {
      isRight: (now) => Number.parseFloat(now ?? '') === wanted,
      next: (target, scene) => {
        const buttons = listedRows(scene.view).filter(
          (other) => other.kind === 'Button' && isWithin(other.anchor, target.anchor),
        );
        const button = rising ? buttons.at(-1) : buttons[0];
        const overshot = wanted > Number.parseFloat(target.value ?? '') !== rising;
        return button && button.enabled !== false && !overshot ? tapOn(button, scene) : undefined;
      },
    };
  }
  const message = `${describe(row)} is no switch, slider, picker wheel or stepper with a value.`;
  throw new Refusal('not_supported', message, 'For text, use phone_type with clear. Otherwise tap it.');
}

function fractionOf(text: string): number {
  const number = /^\s*[\d.,]+\s*%?\s*$/.test(text) ? Number.parseFloat(text.replace(',', '.')) : Number.NaN;
  return text.includes('%') || number > 1 ? number / 100 : number;
}
