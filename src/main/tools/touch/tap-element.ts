import { z } from 'zod';
import { requiredTarget, targetArguments, targetName } from '../targets/target.ts';
import { defineTool } from '../tool.ts';
import { findUnlessAlert, tapPlan, touchArguments, touchFrom, touchVerb } from './tapping.ts';

export const tapElement = defineTool({
  name: 'phone_tap_element',
  kind: 'input',
  summary: 'Tap an element',
  description: ['Tap a target: ref ("e4"), element with snapshot, or a selector whose fields fit one row exactly.'],
  details: ['ref is a row as last shown to you. A selector may also be plain text.'],
  arguments: z.strictObject({ ...targetArguments, ...touchArguments }),
  asked: (args, quoted) => `${touchVerb(args)} ${targetName(args, quoted)}`,
  prepare: (args) => {
    const [target, touch] = [requiredTarget(args), touchFrom(args)];
    return (phone) => phone.perform((scene) => tapPlan(phone, findUnlessAlert(phone, target, scene), scene, touch));
  },
});
