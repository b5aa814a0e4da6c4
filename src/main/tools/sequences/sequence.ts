import type { SequenceContext } from '../../session/contexts/job-context.ts';
import type { Outcome } from '../../session/input/action-state.ts';
import type { ActionFields } from '../action-result.ts';
import type { PreparedStep } from './steps.ts';
import { failed } from './steps.ts';

export interface SequenceReport extends Pick<ActionFields, 'outcome' | 'partial'> {
  passed: boolean;
  /** Where it stopped, and what became of every step. */
  notes: string[];
  /** Only the steps that had something to say. */
  remarks: string[];
}

/** Runs steps in order, from the `from`th, and stops at the first failure. A refusal carries the steps that are done. */
export async function runSequence(steps: PreparedStep[], job: SequenceContext, from = 1): Promise<SequenceReport> {
  const done: string[] = [];
  const remarks: string[] = [];
  let outcome: Outcome = 'no_effect';
  let hasActed = false;
  for (const [at, step] of [...steps.entries()].slice(from - 1)) {
    const number = at + 1;
    const progress = `${at} of ${steps.length} steps are done`;
    job.addToRefusals({ step: number, step_name: step.name, steps_done: [...done] });
    await job.beginStep(number, progress);
    const result = await step.run(job, progress);
    const told = [`${number} ${step.name} ${result.outcome}`, ...result.notes].join('. ');
    done.push(told);
    if (result.notes.length > 0) remarks.push(told);
    if (result.outcome === 'applied') outcome = 'applied';
    if (!failed(result)) {
      hasActed ||= result.sent;
      continue;
    }
    const warning = hasActed ? ' The earlier steps took effect, so do not run them again.' : '';
    return {
      passed: false,
      outcome: result.outcome === 'unknown' ? 'unknown' : 'no_effect',
      partial: hasActed ? { steps_done: at, steps: steps.length } : undefined,
      notes: [`Stopped at step ${number} of ${steps.length}; the later steps were not run.${warning}`, done.join('; ')],
      remarks,
    };
  }
  job.addToRefusals({ steps_done: done });
  return { passed: true, outcome, notes: [done.join('; ')], remarks };
}
