import { z } from 'zod';
import type { Point, Rect } from '../../../preload/contract/geometry.ts';
import { SWIPE_HOLD_SECONDS } from '../../driver/input.ts';
import { invalid } from '../../refusal.ts';
import { rowAt } from '../../screen/hit-test.ts';
import { appBoundsOf } from '../../screen/screen.ts';
import type { Plan } from '../../session/input/plan.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import {
  assertOnScreen,
  type Direction,
  directionSchema,
  optionalTarget,
  targetArguments,
  targetName,
} from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { dragAcross, EDGE, openArea } from './dragging.ts';
import { pinchPlan } from './pinch.ts';
import { findUnlessAlert, holdSchema } from './tapping.ts';

/** A row is too thin, and a label too short, to swipe within. */
const SHORTEST_SWIPE = 200;
const KNOB_INSET = 28;

const coordinate = z.number().optional();

export const swipe = defineTool({
  name: 'phone_swipe',
  kind: 'input',
  summary: 'Swipe',
  description: ['Swipe a target as the finger moves, drag between points, or pinch.'],
  details: ['hold_s holds first, to pick something up. pinch zooms by a factor.'],
  arguments: z.strictObject({
    ...targetArguments,
    direction: directionSchema.optional(),
    from_x: coordinate,
    from_y: coordinate,
    to_x: coordinate,
    to_y: coordinate,
    hold_s: holdSchema,
    pinch: z
      .number()
      .min(0.1)
      .max(10)
      .refine((scale) => scale !== 1, '1 would change nothing')
      .optional(),
  }),
  asked: (args, quoted) =>
    args.pinch
      ? `Pinch ${targetName(args, quoted, 'the screen')}`
      : args.direction
        ? `Swipe ${args.direction} over ${targetName(args, quoted, 'the screen')}`
        : `Swipe from ${args.from_x},${args.from_y} to ${args.to_x},${args.to_y}`,
  prepare: ({
    direction,
    from_x: fromX,
    from_y: fromY,
    to_x: toX,
    to_y: toY,
    hold_s: holdSeconds = SWIPE_HOLD_SECONDS,
    pinch,
    ...args
  }) => {
    const target = optionalTarget(args);
    const givesPoints = [fromX, fromY, toX, toY].some((each) => each !== undefined);
    if (pinch && (direction || givesPoints)) throw invalid('`pinch` goes with a target, or alone.');
    if (pinch) return (phone) => phone.perform((scene) => pinchPlan(phone, target, pinch, scene));
    if (direction && !givesPoints) {
      return (phone) =>
        phone.perform((scene) => {
          const resolved = target && findUnlessAlert(phone, target, scene);
          if (!resolved) {
            const drag = dragAcross(openArea(scene.raw), direction, scene.raw, { flings: true });
            const row = rowAt(scene.view, drag.from);
            const object = row ? `${direction} over {}` : direction;
            return { inputs: [{ ...drag, holdSeconds }], verb: 'Swipe', object, row };
          }
          const { row } = resolved;
          const path = pathOver(
            row.nodes[0]?.rect ?? row.rect,
            phone.targets.touchable(row, scene, 'drag'),
            direction,
            appBoundsOf(scene.raw),
          );
          return {
            ...resolved,
            inputs: [{ type: 'drag', ...path, holdSeconds }],
            verb: 'Swipe',
            object: `{} ${direction}`,
          };
        });
    }
    if (direction || target || fromX === undefined || fromY === undefined || toX === undefined || toY === undefined) {
      throw invalid('Give `direction`, with a target, or all of `from_x`, `from_y`, `to_x` and `to_y`.');
    }
    return (phone) => phone.perform((scene) => between({ x: fromX, y: fromY }, { x: toX, y: toY }, holdSeconds, scene));
  },
});

function between(from: Point, to: Point, holdSeconds: number, scene: Scene): Plan {
  for (const point of [from, to]) assertOnScreen(point, scene);
  const row = rowAt(scene.view, from);
  const object = `${row ? '{} ' : ''}from ${from.x},${from.y} to ${to.x},${to.y}`;
  return { inputs: [{ type: 'drag', from, to, holdSeconds }], verb: 'Swipe', object, row, tier: 'coordinate' };
}

function pathOver(rect: Rect, aim: Point, direction: Direction, app: Rect): { from: Point; to: Point } {
  const inside = (value: number, start: number, size: number): number =>
    Math.round(Math.min(start + size - EDGE, Math.max(start + EDGE, value)));
  const sign = direction === 'right' || direction === 'down' ? 1 : -1;
  if (direction === 'up' || direction === 'down') {
    return {
      from: aim,
      to: { x: aim.x, y: inside(aim.y + sign * Math.max(SHORTEST_SWIPE, rect.height / 2), app.y, app.height) },
    };
  }
  const reach = Math.max(0, rect.width / 2 - KNOB_INSET);
  const x = inside(rect.x + rect.width / 2 - sign * reach, app.x, app.width);
  return {
    from: { x, y: aim.y },
    to: { x: inside(x + sign * Math.max(SHORTEST_SWIPE, 2 * reach), app.x, app.width), y: aim.y },
  };
}
