import { centreOf } from '../../../preload/contract/geometry.ts';
import type { ElementPlace } from '../../driver/input.ts';
import { invalid, Refusal } from '../../refusal.ts';
import { isSwitch, isWithin, placeOf } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { listedRows } from '../../screen/screen.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { Plan } from '../../session/input/plan.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import { describe } from '../../session/output/targets.ts';
import { nextStep, slide } from './adjustable.ts';
import { tapPlan } from './tapping.ts';
import { spellingsFor, wheelShows } from './wheel-values.ts';

/** How one kind of control is set. */
export interface Setter {
  isRight(value: string | undefined): boolean;
  /** The next input, given the values that it has read so far, the first included; nothing once there is no other way. */
  next(row: Row, scene: Scene, values: string[]): Plan['inputs'] | undefined;
}

const SLIDER_TOLERANCE = 0.03;
const MOST_SLIDES = 3;
const MOST_WHEEL_STEPS = 100;

export function setterFor(row: Row, value: string, phone: InputContext): Setter {
  if (isSwitch(row)) return switchSetter(value, phone);
  const isDrawnSlider = row.adjustable && row.value?.includes('%') && row.rect.width > 3 * row.rect.height;
  if (row.kind === 'Slider' || isDrawnSlider) return sliderSetter(value, phone);
  if (row.kind === 'PickerWheel') return wheelSetter(value, phone);
  if (row.adjustable) return adjustableSetter(value, phone);
  if (row.kind === 'Stepper' && Number.isFinite(Number.parseFloat(row.value ?? ''))) return stepperSetter(value, phone);
  const message = `${describe(row)} is no switch, slider, wheel, menu or stepper with a value.`;
  throw new Refusal('not_supported', message, 'For text, use phone_type with clear. Otherwise tap it.');
}

function switchSetter(value: string, phone: InputContext): Setter {
  const wanted = /^(on|true|1)$/i.test(value) ? '1' : /^(off|false|0)$/i.test(value) ? '0' : undefined;
  if (!wanted) throw invalid('A switch takes on, off, true, false, 1 or 0.');
  return {
    isRight: (now) => now === wanted,
    next: (row, scene, { length: attempt }) => {
      if (attempt === 1) return tapOn(row, scene, phone);
      // A tap by coordinates sometimes fails to flip a switch where a click on its element does not.
      return attempt === 2 ? [{ type: 'click', element: elementOf(row, scene, phone) }] : undefined;
    },
  };
}

function sliderSetter(value: string, phone: InputContext): Setter {
  const wanted = fractionOf(value);
  if (!(wanted >= 0 && wanted <= 1)) throw invalid('A slider takes 0 to 1, or 0% to 100%.');
  return {
    isRight: (now) => Math.abs(fractionOf(now ?? '') - wanted) <= SLIDER_TOLERANCE,
    next: (row, scene, values) => {
      const now = fractionOf(row.value ?? '');
      if (values.length > (row.adjustable ? MOST_SLIDES : 1) || hasRepeated(values)) return undefined;
      const element = elementOf(row, scene, phone);
      if (!row.adjustable) return [{ type: 'adjust', element, value: `${wanted}` }];
      return now >= 0 && now <= 1 ? [slide(row.rect, now, wanted)] : undefined;
    },
  };
}

/** Offers the value in each spelling. A wheel that ignores them all is stepped, and put back if it lacks the value. */
function wheelSetter(value: string, phone: InputContext): Setter {
  const stepper = adjustableSetter(value, phone);
  return {
    isRight: (now) => wheelShows(now ?? '', value),
    next: (row, scene, values) => {
      const [first = ''] = values;
      const offer = (text: string): Plan['inputs'] => [
        { type: 'adjust', element: elementOf(row, scene, phone), value: text },
      ];
      const spellings = spellingsFor(value, first);
      if (values.slice(0, spellings.length + 1).some((each) => each !== first)) return undefined;
      const spelling = spellings[values.length - 1];
      if (spelling !== undefined) return offer(spelling);
      const stepped = values.slice(spellings.length);
      const hasGivenUp = (read: string[]): boolean =>
        read.length > MOST_WHEEL_STEPS || !nextStep(row.rect, read, value);
      if (stepped.length > 1 && hasGivenUp(stepped.slice(0, -1))) return undefined;
      if (!hasGivenUp(stepped)) return stepper.next(row, scene, stepped);
      return row.value === first ? undefined : offer(first);
    },
  };
}

function adjustableSetter(value: string, phone: InputContext): Setter {
  return {
    isRight: (now) => wheelShows(now ?? '', value),
    next: (row, scene, values) => {
      const step = nextStep(row.rect, values, value);
      if (!step) return undefined;
      // The steps start at and around its centre, so no other part of it will do.
      const [{ x, y }, centre] = [phone.targets.touchable(row, scene), centreOf(row.rect)];
      if (x === centre.x && y === centre.y) return [step];
      throw new Refusal('element_covered', `The middle of ${describe(row)} is covered.`, 'Scroll it clear.');
    },
  };
}

function stepperSetter(value: string, phone: InputContext): Setter {
  const wanted = Number(value);
  if (!Number.isFinite(wanted)) throw invalid('A stepper takes a number.');
  return {
    isRight: (now) => Number.parseFloat(now ?? '') === wanted,
    next: (row, scene, values) => {
      const isBelow = (now = ''): boolean => Number.parseFloat(now) < wanted;
      const buttons = listedRows(scene.view).filter(
        (other) => other.kind === 'Button' && isWithin(other.anchor, row.anchor),
      );
      const button = isBelow(values[0]) ? buttons.at(-1) : buttons[0];
      const overshot = isBelow(row.value) !== isBelow(values[0]);
      const goesOn = button && button.enabled !== false && !overshot && !hasRepeated(values);
      return goesOn ? tapOn(button, scene, phone) : undefined;
    },
  };
}

function hasRepeated(values: string[]): boolean {
  return new Set(values).size < values.length;
}

function tapOn(row: Row, scene: Scene, phone: InputContext): Plan['inputs'] {
  return tapPlan(phone, { row, tier: 'exact' }, scene).inputs;
}

function elementOf(row: Row, scene: Scene, phone: InputContext): ElementPlace {
  phone.targets.touchable(row, scene);
  return placeOf(row.anchor);
}

function fractionOf(text: string): number {
  const number = /^\s*[\d.,]+\s*%?\s*$/.test(text) ? Number.parseFloat(text.replace(',', '.')) : Number.NaN;
  return text.includes('%') || number > 1 ? number / 100 : number;
}
