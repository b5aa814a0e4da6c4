import { z } from 'zod';
import { contains, type Point } from '../../../preload/contract/geometry.ts';
import { invalid } from '../../refusal.ts';
import { kindMeantBy } from '../../screen/kinds.ts';
import { boundsOf } from '../../screen/screen.ts';
import type { Selector } from '../../screen/selector.ts';
import { plain } from '../../screen/text.ts';
import type { Scene } from '../../session/output/snapshots.ts';
import type { Target } from '../../session/output/targets.ts';
import type { Quoted } from '../tool.ts';

const landmark = z.lazy(() => z.union([z.string().refine(plain, 'it is blank'), selectorSchema]));

export const selectorSchema: z.ZodType<Selector> = z
  .strictObject({
    kind: z
      .string()
      .refine((kind) => !kindMeantBy(kind), { error: ({ input }) => `did you mean \`${kindMeantBy(`${input}`)}\`?` }),
    identifier: z.string(),
    label: z.string(),
    label_contains: z.string().min(1),
    name: z.string(),
    value: z.string(),
    placeholder: z.string(),
    enabled: z.boolean(),
    selected: z.boolean(),
    value_present: z.boolean(),
    below: landmark,
    above: landmark,
    within: landmark,
    index: z.int().min(0).max(199),
  })
  .partial()
  .refine((selector) => Object.keys(selector).some((key) => key !== 'index'), 'it needs one field besides `index`')
  .meta({ id: 'selector' });

const rowIndex = z
  .union([z.int().min(0), z.string()])
  .refine((index) => /^e?\d+$/.test(`${index}`), 'write it as 4 or "e4"');

const targetText = z
  .string()
  .refine(plain, 'it is blank')
  .refine((text) => !/^\s*\{\s*"/.test(text), 'it is not whole JSON');

export const targetArguments = {
  element: rowIndex.optional(),
  snapshot: z.string().optional(),
  ref: z
    .string()
    .regex(/^e?\d+$/, 'write it as "e4"')
    .optional(),
  selector: z.union([selectorSchema, targetText]).meta({ listsFirstChoice: true }).optional(),
};

type TargetArguments = z.output<z.ZodObject<typeof targetArguments>>;

export const directionSchema = z.enum(['up', 'down', 'left', 'right']);
export type Direction = z.output<typeof directionSchema>;

export function optionalTarget(
  { element, snapshot, ref, selector }: TargetArguments,
  wantsField = false,
): Target | undefined {
  if ([element, ref, selector].filter((way) => way !== undefined).length > 1) {
    throw invalid('Give only one of `element`, `ref` and `selector`.');
  }
  if (typeof selector === 'string') return { text: selector, wantsField };
  if (selector) return { selector };
  const index = element ?? ref;
  if (index === undefined) return undefined;
  const number = Number(`${index}`.replace('e', ''));
  if (snapshot !== undefined) return { element: number, snapshot };
  if (ref === undefined) throw invalid('`element` needs the `snapshot` of the read that it came from.');
  return { ref: number };
}

export function requiredTarget(args: TargetArguments): Target {
  const target = optionalTarget(args);
  if (!target) throw invalid('A target is needed: `element` with `snapshot`, or `ref`, or `selector`.');
  return target;
}

/** The target as the caller named it, or `otherwise`. */
export function targetName(
  { element, ref, selector }: TargetArguments,
  quoted: Quoted,
  otherwise = 'an element',
): string {
  const index = element ?? ref;
  if (index !== undefined) return `row e${Number(`${index}`.replace('e', ''))}`;
  if (typeof selector === 'string') return quoted(selector);
  const { label, label_contains: part, name, identifier, placeholder, value, kind } = selector ?? {};
  const text = label || part || name || identifier || placeholder || value || kind;
  return text ? quoted(text) : otherwise;
}

export function assertOnScreen(point: Point, { view: { size } }: Scene): void {
  if (contains(boundsOf({ width: size.width - 1, height: size.height - 1 }), point)) return;
  throw invalid(
    `${point.x},${point.y} is off the screen, which is ${size.width}x${size.height} points.`,
    'Use points, not pixels.',
  );
}
