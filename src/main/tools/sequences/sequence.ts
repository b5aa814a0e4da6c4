import type { SequenceContext } from '../../session/contexts/job-context.ts';
import type { Outcome } from '../../session/input/action-state.ts';
import type { ActionFields } from '../action-result.ts';
import { failed, type StepResult } from './steps.ts';

/** A loop can take thousands of steps, and only the latest are told. */
const MOST_TOLD = 500;

/** What became of the steps of a batch or a flow so far. */
export class Tally {
  done: string[] = [];
  /** Only the steps that had something to say. */
  remarks: string[] = [];
  outcome: Outcome = 'no_effect';
  private hasActed = false;

  constructor(private readonly job: SequenceContext) {}

  add(number: string, name: string, result: StepResult): void {
    const told = [`${number} ${name} ${result.outcome}`, ...result.notes].join('. ');
    this.done = [...this.done, told].slice(-MOST_TOLD);
    if (result.notes.length > 0) this.remarks = [...this.remarks, told].slice(-MOST_TOLD);
    if (result.outcome === 'applied') this.outcome = 'applied';
    if (!failed(result)) this.hasActed ||= result.sent;
  }

  /** Ends it at a step that was not refused, but did not do its work. */
  stopAt(number: number, count: number, result: StepResult): Pick<ActionFields, 'outcome' | 'partial' | 'notes'> {
    const outcome = result.outcome === 'unknown' ? 'unknown' : 'no_effect';
    const stopped = number > count ? 'Stopped in finally' : `Stopped at step ${number} of ${count}`;
    const warning = this.hasActed ? ' The earlier steps took effect, so do not run them again.' : '';
    this.job.stopEarly(outcome, `${stopped}.`);
    return {
      outcome,
      partial: this.hasActed ? { steps_done: Math.min(number - 1, count), steps: count } : undefined,
      notes: [`${stopped}; the later steps were not run.${warning}`, this.done.join('; ')],
    };
  }
}
