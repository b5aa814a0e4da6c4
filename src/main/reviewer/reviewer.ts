import { createHash } from 'node:crypto';
import { type Concern, concern, signsIn } from '../policy/concern.ts';
import type { Config } from '../policy/policy.ts';
import { messageOf } from '../refusal.ts';
import type { Caller } from '../session/callers/caller.ts';
import type { Adviser } from '../session/input/adviser.ts';
import type { JudgedPlan } from '../session/input/judge.ts';
import type { Scene } from '../session/output/snapshots.ts';
import { Age, until } from '../waiting.ts';
import { type Answer, answersIn, describeScreen, FEARS, INSTRUCTIONS, promptFor } from './prompt.ts';
import { questionsAbout, questionsOn } from './questions.ts';

const MOST_KEPT = 5000;
/** An agent that pages through screens faster than the model answers is not followed. */
const MOST_PENDING_AHEAD = 2;
/** Until then a failure stands, or each yes would wait for the model again. */
const RETRY_AFTER_MS = 60_000;
/** A player's time would make a new screen of each second. */
const CLOCKS = /\b\d{1,2}(:\d\d){1,2}\b/g;

/** The owner's model. */
export type AskModel = (system: string, prompt: string, signal: AbortSignal) => Promise<string>;

interface Kept {
  /** Nothing, if the model gave none in time. */
  answer: Promise<Answer | undefined>;
  failed?: Age;
}

/** A second opinion on what the gate would pass. It runs after the gate, and can only add a concern. */
export class Reviewer implements Adviser {
  private readonly kept = new Map<string, Kept>();
  private readonly closing = new AbortController();
  private pending = 0;
  private lastFailure: string | undefined;

  constructor(
    private readonly config: Config,
    private readonly askModel: AskModel,
    private readonly goalOf: (caller: Caller) => string | undefined,
    private readonly warn: (message: string) => void,
  ) {}

  prepareFor(scene: Scene, caller: Caller): void {
    if (this.isOn && this.pending < MOST_PENDING_AHEAD)
      this.answersTo(questionsOn(scene, this.config.policy.gate), scene, caller);
  }

  async check(judged: Readonly<JudgedPlan>, signal: AbortSignal): Promise<Concern[]> {
    const { plan, scene, stakes, concerns, origin } = judged;
    // An effect that the gate has named is settled by its switch. Where a covert plan touches would give a secret away.
    const isSettled = signsIn(concerns).length > 0 || concerns.some(({ refusal }) => refusal);
    if (!this.isOn || !scene || plan.covert || isSettled) return [];
    const { gate, redactor } = this.config.policy;
    const drawn = redactor.recognized(stakes.spotText ?? []);
    const questions = questionsAbout(plan.inputs, drawn, scene, gate);
    const answers = await until(Promise.all(this.answersTo(questions, scene, origin.caller)), signal);
    const fear = answers.find((answer) => answer !== undefined && answer !== 'harmless');
    if (fear) return [secondOpinion(`your model thinks that this may ${FEARS[fear]}`)];
    return answers.includes(undefined) ? [secondOpinion('your model gave no answer')] : [];
  }

  close(): void {
    this.closing.abort();
  }

  private get isOn(): boolean {
    const { enabled, reviewer } = this.config.policy.settings;
    return enabled && reviewer;
  }

  /** Whatever is not yet known or on its way goes to the model, in one request. */
  private answersTo(questions: string[], { view }: Scene, caller: Caller): (Kept['answer'] | undefined)[] {
    const goal = this.goalOf(caller);
    const screen = describeScreen(view, goal && this.config.policy.redactor.ownWords.text(goal));
    const context = createHash('sha256').update(
      JSON.stringify([this.config.settings.agent, screen.replace(CLOCKS, '')]),
    );
    const keyOf = (question: string): string => context.copy().update(question).digest('base64');
    const isNew = (question: string): boolean => {
      const kept = this.kept.get(keyOf(question));
      return !kept || (kept.failed?.ms ?? 0) > RETRY_AFTER_MS;
    };
    const asked = questions.filter(isNew);
    if (asked.length > 0) {
      const reply = this.ask(promptFor(screen, asked));
      for (const [place, question] of asked.entries())
        this.keep(
          keyOf(question),
          reply.then((answers) => answers.get(place)),
        );
    }
    const answers = questions.map((question) => this.kept.get(keyOf(question))?.answer);
    for (const oldest of this.kept.keys()) {
      if (this.kept.size <= MOST_KEPT) break;
      this.kept.delete(oldest);
    }
    return answers;
  }

  private keep(key: string, answer: Kept['answer']): void {
    const kept: Kept = { answer };
    void answer.then((given) => {
      if (!given) kept.failed = new Age();
    });
    this.kept.set(key, kept);
  }

  private async ask(prompt: string): Promise<Map<number, Answer>> {
    const timeout = AbortSignal.timeout(this.config.policy.settings.reviewer_wait_s * 1000);
    const signal = AbortSignal.any([timeout, this.closing.signal]);
    this.pending++;
    try {
      const answers = answersIn(await until(this.askModel(INSTRUCTIONS, prompt, signal), signal));
      if (answers.size === 0) throw new Error('Its reply was not a list of answers.');
      this.lastFailure = undefined;
      return answers;
    } catch (error) {
      const failure = timeout.aborted ? 'It took longer than policy.reviewer_wait_s.' : messageOf(error);
      if (failure !== this.lastFailure && !this.closing.signal.aborted)
        this.warn(`The second opinion gave no answer, so what it would have judged asks. ${failure}`);
      this.lastFailure = failure;
      return new Map();
    } finally {
      this.pending--;
    }
  }
}

/** It is one concern whatever the model said, so that a yes holds when a late answer comes. */
function secondOpinion(because: string): Concern {
  return { ...concern('second_opinion', 'other', because), setting: 'reviewer' };
}
