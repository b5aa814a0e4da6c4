import { z } from 'zod';
import { actionFields } from '../action-result.ts';
import { defineTool } from '../tool.ts';
import { runSequence } from './sequence.ts';
import { prepareStep, stepSchema } from './steps.ts';

const MOST_STEPS = 50;

export const runSteps = defineTool({
  name: 'phone_run_steps',
  kind: 'sequence',
  continuable: true,
  summary: 'Run a batch of steps',
  description: [
    'Run several actions in one call. Stops at the first failure and says which took effect.',
    'A step is a tool call without phone_: {"tap_element":{"selector":{"label":"Next"}}}. wait_for and read_value work too.',
  ],
  arguments: z.strictObject({ steps: z.array(stepSchema).min(1).max(MOST_STEPS) }),
  prepare: ({ steps: given }) => {
    const steps = given.map((step, at) => prepareStep(step, `Step ${at + 1}`));
    return async (job) => {
      const { outcome, notes, partial } = await runSequence(steps, job);
      return { ...actionFields(outcome, notes, job), partial };
    };
  },
});
