import { z } from 'zod';
import type { Point } from '../../../preload/contract/geometry.ts';
import { invalid } from '../../refusal.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { ReadContext } from '../../session/contexts/read-context.ts';
import type { Plan } from '../../session/input/plan.ts';
import { alertPresent } from '../../session/input/refusals.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import type { Resolved, Target } from '../../session/output/targets.ts';

export const holdSchema = z.number().min(0).max(10).optional();
export const touchArguments = { double: z.boolean().optional(), hold_s: holdSchema };

/** Makes the touch, once it is known where. */
export type TouchAt = (at: Point) => Pick<Plan, 'inputs' | 'verb'>;

type TouchStyle = z.output<z.ZodObject<typeof touchArguments>>;

export function touchVerb({ double, hold_s: holdSeconds }: TouchStyle): Plan['verb'] {
  return double ? 'Double-tap' : holdSeconds ? 'Hold' : 'Tap';
}

export function touchFrom(style: TouchStyle = {}): TouchAt {
  const { double, hold_s: holdSeconds } = style;
  if (double && holdSeconds) throw invalid('Give `double` or `hold_s`, not both.');
  return (at) => ({ verb: touchVerb(style), inputs: [{ type: 'tap', at, double, holdSeconds }] });
}

/** Under an alert the rows behind it are hidden or stale, and the alert is the better thing to report. */
export function findUnlessAlert(phone: ReadContext, target: Target, scene: Scene): Resolved {
  const { alert } = scene.view;
  try {
    const found = phone.targets.find(target, scene);
    if (!alert || !found.row.hidden) return found;
  } catch (error) {
    if (!alert) throw error;
  }
  throw alertPresent(scene);
}

export function tapPlan(phone: InputContext, resolved: Resolved, scene: Scene, touch: TouchAt = touchFrom()): Plan {
  return { ...resolved, ...touch(phone.targets.touchable(resolved.row, scene)), object: '{}' };
}
