import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import type { RunEnd } from '../tools/run-to-end.ts';

export const MOST_RETRIES = 10;

/** The phone can take no flow now, whichever it is. */
const hasLostPhone = ({ refusal }: RunEnd): boolean => hasTrait(refusal?.error, 'noPhone', 'held');

/** The phone was gone before anything was sent to it. */
export const neverBegan = (end: RunEnd): boolean => hasLostPhone(end) && !end.refusal?.sent;

/** Why a failed run must not be repeated, if it must not. */
export function barToRetry({ report, refusal }: RunEnd): string | undefined {
  if (hasTrait(refusal?.error, 'policy', 'noPhone', 'held')) return 'it would be refused again';
  if (!report) return 'what it did is not known';
  return report.hasApprovedEffect ? 'that could repeat a step that was approved' : undefined;
}

export interface Sharing<Job, Result> {
  /** A phone takes no job before this resolves, so none is stuck with one that is still to come. */
  whenFree(phone: string, allTaken: AbortSignal): Promise<void>;
  /** `isAlone` if no other phone is left to take it. */
  run(job: Job, phone: string, isAlone: boolean): Promise<Result>;
  /** The phone is lost, and the job had not begun. */
  isReturned(result: Result): boolean;
  onLost(phone: string, result: Result): void;
  onResult(result: Result, job: Job): void;
}

/** Each phone takes the next job as soon as it is free. The last one that is left keeps trying. Results are in the jobs' order. */
export async function shareOut<Job, Result>(
  jobs: Job[],
  phones: string[],
  how: Sharing<Job, Result>,
): Promise<Result[]> {
  const waiting = [...jobs.entries()];
  const left = new Set(phones);
  const results: Result[] = [];
  async function work(phone: string, allTaken: AbortController): Promise<void> {
    if (left.size > 1) await how.whenFree(phone, allTaken.signal);
    if (allTaken.signal.aborted) return;
    for (let next = waiting.shift(); next; next = waiting.shift()) {
      const [at, job] = next;
      if (waiting.length === 0) allTaken.abort();
      const isAlone = left.size === 1;
      const result = await how.run(job, phone, isAlone);
      if (!isAlone && how.isReturned(result)) {
        waiting.unshift(next);
        // The others were lost meanwhile.
        if (left.size === 1) continue;
        left.delete(phone);
        return how.onLost(phone, result);
      }
      results[at] = result;
      how.onResult(result, job);
    }
  }
  // A job can come back after the other phones have run out of work.
  while (waiting.length > 0) {
    const allTaken = new AbortController();
    await Promise.all([...left].map((phone) => work(phone, allTaken)));
  }
  return results;
}
