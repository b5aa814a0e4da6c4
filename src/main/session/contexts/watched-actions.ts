import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import { asRefusal, isQueued, type Refusal } from '../../refusal.ts';
import type { Passage } from '../access/retyping.ts';
import type { Watchdog } from '../access/watchdog.ts';
import type { Job } from '../jobs/job.ts';

/** What the watchdog hears of one job's actions. */
export class WatchedActions {
  /** While a flow runs, the fingerprints of the screens that its steps have ended on. */
  private flowPath: string[] | undefined;

  constructor(
    private readonly job: Job,
    private readonly watchdog: Pick<Watchdog, 'recordAction'>,
  ) {}

  /** Answers with the reason, if this action made the watchdog halt the phone. */
  count(worked: boolean, landing: string | undefined, passage?: Passage): string | undefined {
    if (!this.flowPath) return this.watchdog.recordAction(worked, landing, passage);
    if (landing) this.flowPath.push(landing);
    return undefined;
  }

  countRefusal(refusal: Refusal): void {
    if (this.isFailure(refusal)) this.count(false, undefined);
  }

  /**
   * The watchdog counts a whole flow as one action, since it was written to go where it goes.
   * Two runs end in the same place if they had the same inputs and passed through the same screens.
   */
  async asOneAction<T>(inputs: string[], work: () => Promise<T>, hasPassed: (result: T) => boolean): Promise<T> {
    const path: string[] = [];
    const count = (passed: boolean): void => {
      const landing = path.length > 0 ? [...path, ...inputs].join('\n') : undefined;
      // Any client can say that it is a test runner, and one with a key may be an agent that nothing else holds back.
      if (!this.job.isTestRun || this.job.caller.key) this.watchdog.recordAction(passed, landing);
    };
    this.flowPath = path;
    try {
      const result = await work();
      count(hasPassed(result));
      return result;
    } catch (error) {
      if (this.isFailure(asRefusal(error))) count(false);
      throw error;
    }
  }

  private isFailure(refusal: Refusal): boolean {
    return !hasTrait(refusal.code, 'policy') && !isQueued(refusal.details) && !this.job.isAbandoned;
  }
}
