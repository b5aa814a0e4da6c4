import { Refusal } from '../../refusal.ts';
import { Lock } from '../../waiting.ts';
import type { Call, Client, Reply } from './call.ts';
import { Run, Visit } from './job.ts';

const MOST_WAITING = 32;

export interface Submission {
  call: Call;
  tool: string;
  /** Validated arguments, without `instance`, `approve` and `run`. */
  arguments: unknown;
  /** Sends input, so it waits for the calls before it. */
  drives: boolean;
  continues?: string;
  /** Told when the call takes up a run that waits for approval. */
  onRepeat?(run: Run): void;
}

/** One phone's calls: those that wait their turn, the one at work, and those that have paused. */
export class Runs {
  private readonly runs = new Set<Run>();
  private readonly waiting = new Map<Visit, Submission>();
  private readonly turn = new Lock();

  constructor(private readonly limitMs: () => number) {}

  async submit(submission: Submission, work: ((run: Run) => Promise<Reply>) | undefined): Promise<Reply> {
    const { call, tool, drives } = submission;
    if (this.waiting.size >= MOST_WAITING) {
      throw new Refusal(
        'too_large',
        `${MOST_WAITING} calls already wait for this phone, which is the limit.`,
        'Wait for their answers.',
      );
    }
    const key = JSON.stringify([call.client.id, tool, submission.arguments]);
    const visit = new Visit(call, this.limitMs());
    this.waiting.set(visit, submission);
    let release: (() => void) | undefined;
    try {
      // A call that waits for approval holds the turn, so it is dealt with both before and after queueing.
      this.makeWay(submission, key);
      if (drives) release = await this.turn.acquire(visit.signal);
      const earlier = this.makeWay(submission, key);
      if (earlier && !earlier.isPaused) await earlier.visit.answer.promise.catch(() => undefined);
      if (earlier?.isPaused) {
        submission.onRepeat?.(earlier);
        earlier.resume(visit);
      } else {
        if (!work) throw unknownRun();
        this.begin(new Run(key, tool, drives, visit), work);
      }
      return await visit.answer.promise;
    } finally {
      release?.();
      visit.end();
      this.waiting.delete(visit);
    }
  }

  /** Ends every call and paused run that sends input, at once. */
  stopDriving(reason: Refusal): void {
    for (const run of this.runs) if (run.drives) run.abandon(reason);
    for (const [visit, { drives }] of this.waiting) if (drives) visit.abort(reason);
  }

  /** Ends every call and paused run, or those of one client. */
  stopAll(reason: Refusal, clientId?: string): void {
    const concerns = ({ id }: Client): boolean => (clientId ?? id) === id;
    for (const run of this.runs) if (concerns(run.client)) run.abandon(reason);
    for (const [visit, { call }] of this.waiting) if (concerns(call.client)) visit.abort(reason);
  }

  private begin(run: Run, work: (run: Run) => Promise<Reply>): void {
    const paused = [...this.runs].filter((other) => other.isPaused && !other.request);
    if (paused.length >= MOST_WAITING) paused[0]?.abandon(unknownRun());
    this.runs.add(run);
    void run.start(work).then(() => this.runs.delete(run));
  }

  /** Finds the run that this call takes up, and withdraws the client's other unfinished input. */
  private makeWay({ call, tool, drives, continues }: Submission, key: string): Run | undefined {
    const unfinished = [...this.runs].filter(
      (run) => run.client.id === call.client.id && !run.isAbandoned && (run.isPaused || run.request?.isOpen),
    );
    // A repeat takes up a paused input even without its id; starting over would send its first part again.
    const own = unfinished.find((run) => (continues ? run.id === continues && run.tool === tool : run.key === key));
    if (continues && !own) throw unknownRun();
    if (own && !own.isPaused) own.visit.abort(new Refusal('timeout', 'The call was repeated.', 'Wait for the repeat.'));
    for (const run of unfinished) {
      if (run === own || !drives || !run.drives) continue;
      run.abandon(
        new Refusal('approval_stale', 'Another input by this client withdrew the call.', 'Make one call at a time.'),
      );
    }
    return own;
  }
}

function unknownRun(): Refusal {
  return new Refusal(
    'invalid_argument',
    'No such run is waiting: it finished or was withdrawn.',
    'Read the screen before you start again.',
  );
}
