import type { Halt } from '../../preload/contract/phone.ts';
import type { Actor, EntryWriter } from '../audit/open-entry.ts';
import type { Redactor } from '../policy/redactor.ts';
import type { Caller } from './callers/caller.ts';
import type { JobContext } from './contexts/job-context.ts';
import type { CallResult } from './jobs/call.ts';
import type { Submission } from './jobs/job-queue.ts';
import type { PhoneIdentity } from './phone-identity.ts';
import type { PhoneStatus } from './status.ts';

/** What a tool that answers without queueing may do with a phone: look at its state, and stop it. */
export interface PhoneHandle {
  readonly identity: PhoneIdentity;
  readonly redactor: Redactor;
  status(caller: Caller): Promise<PhoneStatus>;
  halt(reason: string, by: Actor): Halt;
}

/** All of a session that `tools/` can name. There is no way from here to approve, resume or send unjudged input. */
export interface AgentSession extends PhoneHandle {
  readonly entries: EntryWriter;
  submit(submission: Submission, work: ((context: JobContext) => Promise<object>) | undefined): Promise<CallResult>;
}
