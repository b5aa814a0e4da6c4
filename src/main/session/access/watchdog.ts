import type { PolicySettings } from '../../config/settings.ts';

const MOST_NOES = 3;
const LONGEST_CYCLE = 12;
const LAPS = 3;

/** Notices an agent that is getting nowhere. Each method returns the reason to halt, if there is one. */
export class Watchdog {
  private failures = 0;
  private noes = 0;
  private landings: string[] = [];

  constructor(private readonly policy: () => PolicySettings) {}

  /** `landing` is the fingerprint of the screen that the action ended on. */
  recordAction(worked: boolean, landing: string | undefined): string | undefined {
    const { max_consecutive_failures: mostFailures, loop_detection_window: window } = this.policy();
    this.failures = worked ? 0 : this.failures + 1;
    if (landing) this.landings = [...this.landings, landing].slice(-Math.max(window, LONGEST_CYCLE * LAPS));
    if (mostFailures > 0 && this.failures >= mostFailures)
      return `${this.failures} actions in a row failed or had no effect.`;
    if (window === 0 || !landing || this.landings.length < window) return undefined;
    if (new Set(this.landings.slice(-window)).size <= 2)
      return `The last ${window} actions landed on at most two screens.`;
    const cycle = this.cycleLength();
    return cycle ? `The agent keeps circling the same ${cycle} screens.` : undefined;
  }

  recordAnswer(yes: boolean): string | undefined {
    this.noes = yes ? 0 : this.noes + 1;
    return this.noes >= MOST_NOES ? `${MOST_NOES} requests in a row were denied.` : undefined;
  }

  reset(): void {
    [this.failures, this.noes, this.landings] = [0, 0, []];
  }

  private cycleLength(): number | undefined {
    for (let length = 3; length <= LONGEST_CYCLE && length * LAPS <= this.landings.length; length++) {
      const laps = this.landings.slice(-length * LAPS);
      if (laps.every((landing, at) => landing === laps[at % length])) return length;
    }
    return undefined;
  }
}
