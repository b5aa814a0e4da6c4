import { type EntryWriter, TAPWARDEN } from '../../audit/open-entry.ts';
import { type Lease, leaseEnded } from '../../driver/lease.ts';
import { Refusal } from '../../refusal.ts';
import { until } from '../../waiting.ts';
import type { Job } from '../jobs/job.ts';

/** What the rest of the session has to say about a borrowed phone. */
export interface LeaseUsers {
  /** A person is deciding on a request, or has taken over. */
  isPersonAtWork(): boolean;
  /** Drops every read, snapshot and request, since none says anything of the next phone. */
  forgetPhone(): void;
}

/** Takes a lab's phone for the jobs that need one, and sees that nothing carries over from one such phone to the next. */
export class LeaseKeeper {
  private readonly waiting = new Set<Job>();
  /** The unfinished jobs that have seen the phone that was taken last. */
  private readonly holders = new Set<Job>();

  constructor(
    private readonly lease: Lease | undefined,
    users: LeaseUsers,
    entries: Pick<EntryWriter, 'record'>,
  ) {
    if (!lease) return;
    const record = (summary: string): void => entries.record({ tool: 'lease', arguments: {}, summary }, TAPWARDEN);
    lease.isNeeded = (): boolean =>
      [...this.waiting, ...this.holders].some((job) => !job.isPaused) || users.isPersonAtWork();
    lease.on('taken', () => {
      // A job that was still ending may have left a read of the last phone.
      users.forgetPhone();
      record(`Took a phone from the lab: ${lease.heldPhone}`);
    });
    lease.on('ended', (why) => {
      users.forgetPhone();
      record(`Let go of the lab’s phone: ${why}`);
    });
    // The last phone's jobs are stopped only now, so that one that was cut short can first report on its input.
    lease.on('asked', () => {
      for (const job of this.holders) job.abandon(leaseEnded());
    });
  }

  /** Comes before each look at the screen. A job that has seen one phone never gets a second. */
  async join(job: Job): Promise<void> {
    const { lease } = this;
    if (!lease || this.holders.has(job)) return;
    this.waiting.add(job);
    try {
      const patience = AbortSignal.timeout(job.pending.workingMsLeft);
      await until(until(lease.take(), patience), job.signal).catch((error: unknown) => {
        throw error === patience.reason ? stillQueued() : error;
      });
      this.holders.add(job);
    } finally {
      this.waiting.delete(job);
    }
  }

  /** For what is about to outlast a read: once the phone has gone, nothing would void it any more. */
  assertHeld(): void {
    if (this.lease && !this.lease.heldPhone) throw leaseEnded();
  }

  /** The job has ended. */
  leave(job: Job): void {
    this.holders.delete(job);
  }
}

function stillQueued(): Refusal {
  return new Refusal(
    'not_drivable',
    'The lab has not provided a phone yet.',
    'Repeat the call to keep waiting. The place in its queue is kept.',
    { state: 'queued' },
  );
}
