import { centreOf } from '../../../preload/contract/geometry.ts';
import type { Path } from '../../driver/input.ts';
import { Refusal } from '../../refusal.ts';
import type { InputContext } from '../../session/contexts/input-context.ts';
import type { Plan } from '../../session/input/plan.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import type { Target } from '../../session/output/targets.ts';
import { openArea } from './dragging.ts';
import { findUnlessAlert } from './tapping.ts';

/** How far each finger gets from the middle, as a share of the area's height. */
const REACH = 0.45;
const NEAREST = 10;

/** Two fingers move apart by `scale`, or together if it is under 1. They move up and down, since sideways can delete a row. */
export function pinchPlan(phone: InputContext, target: Target | undefined, scale: number, scene: Scene): Plan {
  const resolved = target && findUnlessAlert(phone, target, scene);
  if (resolved) phone.targets.touchable(resolved.row, scene, 'drag');
  const area = openArea(scene.raw, resolved?.row.rect);
  const far = area.height * REACH;
  const near = far / Math.max(scale, 1 / scale);
  if (near < NEAREST)
    throw new Refusal('element_covered', 'The open area is too small for that pinch.', 'Pinch by less, several times.');
  const { x, y } = centreOf(area);
  const [start, end] = scale > 1 ? [near, far] : [far, near];
  const finger = (way: number): Path => ({
    from: { x, y: Math.round(y + way * start) },
    to: { x, y: Math.round(y + way * end) },
  });
  return {
    ...resolved,
    inputs: [{ type: 'drag', ...finger(-1), holdSeconds: 0, otherFinger: finger(1) }],
    verb: 'Pinch',
    object: `${resolved ? '{}' : 'the screen'} to zoom ${scale > 1 ? 'in' : 'out'}`,
  };
}
