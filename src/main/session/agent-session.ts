import type { Halt } from '../../preload/contract/phone.ts';
import type { Actor, EntryWriter } from '../audit/open-entry.ts';
import type { Redactor } from '../policy/redactor.ts';
import type { JobContext } from './contexts/job-context.ts';
import type { CallResult } from './jobs/call.ts';
import type { Submission } from './jobs/job-queue.ts';
import type { PhoneStatus } from './status.ts';

export interface PhoneIdentity {
  name: string;
  title: string;
  simulated: boolean;
  /** Its UDID or URL. The practice phone has neither. */
  address?: string;
}

/** What a tool that answers without queueing may do with a phone: look at its state, and stop it. */
export interface PhoneHandle {
  readonly identity: PhoneIdentity;
  readonly redactor: Redactor;
  status(clientId: string): Promise<PhoneStatus>;
  halt(reason: string, by: Actor): Halt;
}

/** All of a session that `tools/` can name. There is no way from here to approve, resume or send unjudged input. */
export interface AgentSession extends PhoneHandle {
  readonly entries: EntryWriter;
  submit(submission: Submission, work: ((context: JobContext) => Promise<object>) | undefined): Promise<CallResult>;
}
