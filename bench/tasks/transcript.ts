import { encode } from 'gpt-tokenizer/encoding/o200k_base';
import type { PracticeOptions } from '../../src/main/practice/practice-phone.ts';
import type { Task } from './tasks.ts';

export const MODEL_TURN_MS = 2400;

/** Whether an agent puts all that it safely can into one turn. */
export type Pace = 'fewest turns' | 'one call a turn';

/** Does a task on a new phone, and throws unless it was done. */
export type Agent = (task: Task, pace: Pace, phone: PracticeOptions) => Promise<Transcript>;

/** What a task cost. A model is billed for the tool list and the whole history at every turn, its last word included. */
export class Transcript {
  turns = 0;
  billedTokens = 0;
  phoneMs = 0;
  approvals = 0;
  /** Each tap that needed no approval, until the agent had the screen after it. */
  readonly tapsMs: number[] = [];
  private contextTokens: number;

  /** `preamble` is the tool list, the server's instructions and the goal. */
  constructor(preamble: unknown) {
    this.contextTokens = encode(JSON.stringify(preamble)).length;
  }

  addTurn(call: object, answer: string, phoneMs: number): void {
    this.turns++;
    this.billedTokens += this.contextTokens;
    this.contextTokens += encode(JSON.stringify(call) + answer).length;
    this.phoneMs += phoneMs;
  }

  finish(task: Task, isDone: boolean): this {
    if (!isDone) throw new Error(`The task "${task.name}" was not done.`);
    this.addTurn({}, '', 0);
    return this;
  }
}
