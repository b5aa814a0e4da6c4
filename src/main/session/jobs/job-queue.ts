import type { EntryKind } from '../../../preload/contract/audit.ts';
import type { EntryWriter, ToolUse } from '../../audit/open-entry.ts';
import type { Config } from '../../policy/policy.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import { Lock } from '../../waiting.ts';
import type { Access } from '../access/access.ts';
import type { Caller } from '../callers/caller.ts';
import type { Call, CallResult } from './call.ts';
import { Job } from './job.ts';
import { PendingCall } from './pending-call.ts';

const MOST_WAITING = 32;

export interface Submission {
  call: Call;
  caller: Caller;
  /** Its arguments are validated, and without `instance`, `approve` and `run`. */
  use: ToolUse;
  kind: EntryKind;
  /** Such a call waits for those before it, needs the client's turn, and is stopped by a halt. */
  sendsInput: boolean;
  /** The id of the paused job that it resumes. */
  continues?: string;
}

type Work = (job: Job) => Promise<object>;

/** One phone's jobs: the calls that wait to start one, those at work, and those that have paused. */
export class JobQueue {
  private readonly jobs = new Set<Job>();
  private readonly waiting = new Map<PendingCall, Submission>();
  private readonly oneInputJob = new Lock();

  constructor(
    private readonly access: Pick<Access, 'assertAgentsMayAct' | 'claimTurn'>,
    private readonly entries: EntryWriter,
    private readonly config: Config,
  ) {}

  get isIdle(): boolean {
    return this.jobs.size === 0 && this.waiting.size === 0;
  }

  /** Starts a job, or resumes the paused one that the call repeats. A call that only continues one has no work. */
  async submit(submission: Submission, work: Work | undefined): Promise<CallResult> {
    const { call, caller, use, kind, sendsInput } = submission;
    const pending = new PendingCall(call, this.config.settings.timing.call_limit_s * 1000);
    const key = JSON.stringify([caller.id, use.tool, use.arguments]);
    let endTurn: (() => void) | undefined;
    let unlock: (() => void) | undefined;
    let job: Job | undefined;
    try {
      if (sendsInput) {
        this.access.assertAgentsMayAct();
        endTurn = this.access.claimTurn(caller);
      }
      if (this.waiting.size >= MOST_WAITING) throw queueFull();
      this.waiting.set(pending, submission);
      // A call that waits for approval holds the lock, so it is dealt with both before and after queueing.
      this.supersede(submission, key);
      if (sendsInput) unlock = await this.oneInputJob.acquire(pending.signal);
      const earlier = this.supersede(submission, key);
      if (earlier && !earlier.isPaused) await earlier.pending.result.promise.catch(() => undefined);
      const resumes = earlier?.isPaused && (await isResumedBy(submission, earlier, pending.signal));
      if (earlier?.isPaused && resumes) {
        job = earlier;
        job.resume(pending);
      } else {
        if (!work) throw unknownJob();
        if (earlier?.isPaused && sendsInput) earlier.abandon(withdrawn());
        job = new Job(caller, key, use.tool, sendsInput, pending);
        this.start(job, work);
      }
      return await pending.result.promise;
    } catch (error) {
      // A job makes its own entries.
      if (!job) this.entries.open(use, kind, caller.actor).fail(asRefusal(error));
      throw error;
    } finally {
      unlock?.();
      pending.end();
      this.waiting.delete(pending);
      endTurn?.();
    }
  }

  /** Ends every call and paused job that sends input, or those of one client, at once. */
  stopInput(reason: Refusal, clientId?: string): void {
    this.stopAll(reason, clientId, true);
  }

  /** Ends every call and paused job, or those of one client. */
  stopAll(reason: Refusal, clientId?: string, onlyInput = false): void {
    const isStopped = ({ caller, sendsInput }: Pick<Job, 'caller' | 'sendsInput'>): boolean =>
      (clientId === undefined || clientId === caller.id) && (sendsInput || !onlyInput);
    for (const job of this.jobs) if (isStopped(job)) job.abandon(reason);
    for (const [pending, submission] of this.waiting) if (isStopped(submission)) pending.abort(reason);
  }

  private start(job: Job, work: Work): void {
    const paused = [...this.jobs].filter((other) => other.isPaused && !other.awaited);
    if (paused.length >= MOST_WAITING) paused[0]?.abandon(unknownJob());
    this.jobs.add(job);
    void job.start(work).then(() => this.jobs.delete(job));
  }

  /** Withdraws the caller's other unfinished input, and answers with the job that this call may resume. */
  private supersede({ caller, use, sendsInput, continues }: Submission, key: string): Job | undefined {
    const unfinished = [...this.jobs].filter(
      (job) => job.caller.id === caller.id && !job.isAbandoned && (job.isPaused || job.awaited?.isOpen),
    );
    const own = unfinished.findLast((job) =>
      continues ? job.id === continues && job.tool === use.tool : job.key === key,
    );
    if (continues && !own) throw unknownJob();
    if (own && !own.isPaused)
      own.pending.abort(new Refusal('timeout', 'The call was repeated.', 'Wait for the repeat.'));
    for (const job of unfinished) {
      if (job === own) continue;
      job.passOver();
      if (sendsInput && job.sendsInput) job.abandon(withdrawn());
    }
    return own;
  }
}

async function isResumedBy({ call, continues }: Submission, job: Job, signal: AbortSignal): Promise<boolean> {
  const bringsAnswer = call.approvers?.some(({ name }) => name === 'caller') ?? false;
  return Boolean(continues) || bringsAnswer || job.isRepeatedBy(signal);
}

function withdrawn(): Refusal {
  return new Refusal('approval_stale', 'Another input by this client withdrew the call.', 'Make one call at a time.');
}

function queueFull(): Refusal {
  return new Refusal(
    'too_large',
    `${MOST_WAITING} calls already wait for this phone, which is the limit.`,
    'Wait for their answers.',
  );
}

function unknownJob(): Refusal {
  return new Refusal(
    'invalid_argument',
    'No such run is waiting: it finished or was withdrawn.',
    'Read the screen before you start again.',
  );
}
