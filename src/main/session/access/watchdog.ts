import type { Config } from '../../policy/policy.ts';
import { Age } from '../../waiting.ts';
import { type Passage, Retyping } from './retyping.ts';

const MOST_NOES = 3;
const LONGEST_CYCLE = 12;
const LAPS = 3;
/** An agent in a loop keeps going. After a break this long, the same screens are a new task, such as a daily flow. */
const BREAK_MS = 5 * 60_000;

/** Halts the phone when an agent is getting nowhere. */
export class Watchdog {
  private failures = 0;
  private noes = 0;
  private landings: string[] = [];
  private retyping = new Retyping();
  private lastAction = new Age();

  constructor(
    private readonly config: Config,
    private readonly halt: (reason: string) => void,
  ) {}

  /** `landing` is the fingerprint of the screen that the action ended on. Answers with the reason, if it halts. */
  recordAction(worked: boolean, landing: string | undefined, passage: Passage = {}): string | undefined {
    const { max_consecutive_failures: mostFailures, loop_detection_window: window } = this.config.policy.settings;
    this.failures = worked ? 0 : this.failures + 1;
    if (this.lastAction.ms > BREAK_MS) [this.landings, this.retyping] = [[], new Retyping()];
    this.retyping.record(passage);
    this.lastAction = new Age();
    if (landing) this.landings = [...this.landings, landing].slice(-Math.max(window, LONGEST_CYCLE * LAPS));
    const keepsFailing = mostFailures > 0 && this.failures >= mostFailures;
    const reason = keepsFailing
      ? `${this.failures} actions in a row failed or had no effect.`
      : (this.retypingLoop(window) ?? (landing && this.loop(window)));
    if (reason) this.halt(reason);
    return reason;
  }

  recordAnswer(yes: boolean): void {
    this.noes = yes ? 0 : this.noes + 1;
    if (this.noes >= MOST_NOES) this.halt(`${MOST_NOES} requests in a row were denied.`);
  }

  reset(): void {
    [this.failures, this.noes, this.landings] = [0, 0, []];
    this.retyping = new Retyping();
  }

  private retypingLoop(window: number): string | undefined {
    const { rounds } = this.retyping;
    if (window === 0 || rounds < Math.max(LAPS, window - 1)) return undefined;
    return `The agent added to the same field ${rounds} times, and what it tried after each changed nothing.`;
  }

  private loop(window: number): string | undefined {
    if (window === 0 || this.landings.length < window) return undefined;
    if (new Set(this.landings.slice(-window)).size <= 2)
      return `The last ${window} actions landed on at most two screens.`;
    const cycle = this.cycleLength();
    return cycle ? `The agent keeps circling the same ${cycle} screens.` : undefined;
  }

  private cycleLength(): number | undefined {
    for (let length = 3; length <= LONGEST_CYCLE && length * LAPS <= this.landings.length; length++) {
      const laps = this.landings.slice(-length * LAPS);
      if (laps.every((landing, at) => landing === laps[at % length])) return length;
    }
    return undefined;
  }
}
