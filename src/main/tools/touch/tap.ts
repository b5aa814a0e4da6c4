import { z } from 'zod';
import { rowAt } from '../../screen/hit-test.ts';
import { assertOnScreen } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { touchArguments, touchFrom, touchVerb } from './tapping.ts';

export const tap = defineTool({
  name: 'phone_tap',
  kind: 'input',
  summary: 'Tap a point',
  description: ['Tap a point that has no row.'],
  details: ['x and y are in points. For OCR text and canvases; prefer phone_tap_element.'],
  arguments: z.strictObject({ x: z.number(), y: z.number(), ...touchArguments }),
  asked: (args) => `${touchVerb(args)} at ${args.x},${args.y}`,
  prepare: ({ x, y, ...style }) => {
    const touch = touchFrom(style);
    return (phone) =>
      phone.perform((scene) => {
        assertOnScreen({ x, y }, scene);
        const row = rowAt(scene.view, { x, y });
        return { ...touch({ x, y }), row, tier: 'coordinate', object: row ? '{}' : `at ${x},${y}` };
      });
  },
});
