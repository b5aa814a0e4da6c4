import { z } from 'zod';
import { requiredTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { findUnlessAlert, tapPlan, touchArguments, touchFrom, touchVerb } from './tapping.ts';

export const tapElement = defineTool({
  name: 'phone_tap_element',
  kind: 'input',
  summary: 'Tap an element',
  description: [
    'Tap a target, and get back what changed.',
    'A target is element (4 or "e4") with snapshot, or ref ("e4" as last shown to you), or a selector matching one row.',
  ],
  arguments: z.strictObject({ ...targetArguments, ...touchArguments }),
  asked: (args, quoted) => `${touchVerb(args)} ${targetName(args, quoted)}`,
  prepare: (args) => {
    const [target, touch] = [requiredTarget(args), touchFrom(args)];
    return (phone) => phone.perform((scene) => tapPlan(phone, findUnlessAlert(phone, target, scene), scene, touch));
  },
});
