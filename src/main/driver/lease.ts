import { Refusal } from '../refusal.ts';

/**
 * The use of one of a lab's phones for a time. Only `take` gets one, since the next may be another phone.
 * While none is held, every command fails with `leaseEnded`.
 */
export interface Lease {
  /** What the lab says of the phone that is held. */
  readonly heldPhone: string | undefined;
  /** The phone is kept while this holds, and for the idle time after it. */
  isNeeded: () => boolean;
  /** Resolves once a phone is held, however long the lab's queue. */
  take(): Promise<void>;
  /** Also leaves the queue. `why` is a clause for the log. */
  giveBack(why: string): Promise<void>;
  on(event: 'asked' | 'taken', listener: () => void): unknown;
  on(event: 'ended', listener: (why: string) => void): unknown;
}

export function leaseEnded(): Refusal {
  return new Refusal(
    'not_drivable',
    'No phone is held from the lab now.',
    'The next call takes one. It may be another phone, so read the screen first.',
    { state: 'idle' },
  );
}
