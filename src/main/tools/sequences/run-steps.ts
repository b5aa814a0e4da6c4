import { z } from 'zod';
import { actionFields } from '../action-result.ts';
import { defineTool } from '../tool.ts';
import { Tally } from './sequence.ts';
import { failed, prepareStep, stepSchema } from './steps.ts';

const MOST_STEPS = 50;

export const runSteps = defineTool({
  name: 'phone_run_steps',
  kind: 'sequence',
  continuable: true,
  summary: 'Run a batch of steps',
  description: [
    'Try a whole route in one call; a miss stops it and shows the screen.',
    'A step is a tool without phone_. Text finds and scrolls to a target: [{"launch_app":"Settings"},{"tap_element":"General"}]',
  ],
  details: ['A step takes its tool’s arguments, or the main one as text. As a target, "e4" is that row as last shown.'],
  arguments: z.strictObject({ steps: z.array(stepSchema).min(1).max(MOST_STEPS), end_task: z.boolean().optional() }),
  prepare: ({ steps: given, end_task: endsTask }) => {
    const steps = given.map((step, at) => prepareStep(step, `Step ${at + 1}`));
    return async (job) => {
      const tally = new Tally(job);
      for (const [at, step] of steps.entries()) {
        const progress = `${at} of ${steps.length} steps are done`;
        job.beginStep({ number: `${at + 1}` });
        job.addToRefusals({ step: at + 1, step_name: step.name, steps_done: tally.done });
        await job.checkpoint(progress);
        const result = await step.run(job, progress);
        tally.add(`${at + 1}`, step.name, result);
        if (!failed(result)) continue;
        const { outcome, notes, partial } = tally.stopAt(at + 1, steps.length, result);
        return { ...actionFields(outcome, notes, job), partial };
      }
      job.addToRefusals({ steps_done: tally.done });
      return { ...actionFields(tally.outcome, [tally.done.join('; ')], job), ends_task: endsTask || undefined };
    };
  },
});
