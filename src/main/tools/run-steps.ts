import { z } from 'zod';
import type { Outcome } from '../session/action.ts';
import { actionResult } from './action-result.ts';
import { failed, prepareStep, stepSchema } from './steps.ts';
import { defineTool } from './tool.ts';

const MOST_STEPS = 50;

export const runSteps = defineTool({
  name: 'phone_run_steps',
  effect: 'sequence',
  continuable: true,
  summary: 'Run a batch of steps',
  description: [
    'Run several actions in one call. Stops at the first failure and says which took effect.',
    'A step is a tool call without phone_: {"tap_element":{"selector":{"label":"Next"}}}. wait_for and read_value work too.',
  ],
  arguments: z.strictObject({ steps: z.array(stepSchema).min(1).max(MOST_STEPS) }),
  prepare: ({ steps: given }) => {
    const steps = given.map((step, at) => prepareStep(step, `Step ${at + 1}`));
    return async (performer) => {
      const done: string[] = [];
      let outcome: Outcome = 'no_effect';
      for (const [at, step] of steps.entries()) {
        performer.run.context = { step: at + 1, steps_done: [...done] };
        const progress = `${at} of ${steps.length} steps are done`;
        await performer.run.checkpoint(progress);
        const result = await step.run(performer, progress);
        done.push([`${at + 1} ${step.name} ${result.outcome}`, ...result.notes].join('. '));
        if (result.outcome === 'applied') outcome = 'applied';
        if (!failed(result)) continue;
        const stop = `Stopped at step ${at + 1} of ${steps.length}; the later steps were not run.`;
        return actionResult(
          { outcome: result.outcome === 'unknown' ? 'unknown' : 'no_effect', notes: [stop, done.join('; ')] },
          performer,
        );
      }
      return actionResult({ outcome, notes: [done.join('; ')] }, performer);
    };
  },
});
