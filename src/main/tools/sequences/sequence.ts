import type { Outcome } from '../../session/input/action.ts';
import type { Reply } from '../../session/jobs/call.ts';
import type { Performer } from '../../session/jobs/job-context.ts';
import { actionResult } from '../action-result.ts';
import { failed, type PreparedStep } from './steps.ts';

export interface SequenceReport {
  passed: boolean;
  outcome: Outcome;
  /** When it stopped after a step had taken effect: how many of its steps are done, as `1/3`. */
  partial?: string;
  /** Where it stopped, and what became of every step. */
  notes: string[];
  /** Only the steps that had something to say. */
  remarks: string[];
}

/** Runs steps in order, from the `from`th, and stops at the first failure. A refusal carries the steps that are done. */
export async function runSequence(steps: PreparedStep[], performer: Performer, from = 1): Promise<SequenceReport> {
  const { run } = performer;
  const done: string[] = [];
  const remarks: string[] = [];
  let outcome: Outcome = 'no_effect';
  let hasActed = false;
  for (const [at, step] of [...steps.entries()].slice(from - 1)) {
    const number = at + 1;
    const progress = `${at} of ${steps.length} steps are done`;
    run.context = { step: number, step_name: step.name, steps_done: [...done] };
    await run.checkpoint(progress);
    run.visit.call.onStep?.(number);
    const result = await step.run(performer, progress);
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
      partial: hasActed ? `${at}/${steps.length}` : undefined,
      notes: [`Stopped at step ${number} of ${steps.length}; the later steps were not run.${warning}`, done.join('; ')],
      remarks,
    };
  }
  run.context = { steps_done: done };
  return { passed: true, outcome, notes: [done.join('; ')], remarks };
}

/** `no_effect` alone would invite a retry of what has already happened, so the first line says that it is partial. */
export function sequenceResult(report: Omit<SequenceReport, 'passed'>, performer: Performer): Reply {
  const { text } = actionResult(report, performer);
  return { text: report.partial ? text.replace(/^\S+/, `$& partial steps_done=${report.partial}`) : text };
}
