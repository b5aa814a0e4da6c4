import type { Trim } from '../../preload/contract/payloads.ts';
import type { TaskLine, TaskPlan } from '../../preload/contract/task.ts';
import type { EntryWriter } from '../audit/open-entry.ts';
import type { InstalledApp } from '../driver/inventory.ts';
import type { Caller } from './callers/caller.ts';
import type { PhoneIdentity } from './phone-identity.ts';

/** A task as an agent writes it. Its apps may be names. */
export interface WantedTask {
  goal: string;
  read: string[];
  allow: Omit<TaskLine, 'name' | 'cap' | 'isLeftToRules'>[];
  hours?: number;
}

export interface TaskReply {
  task: string;
  lines: string[];
  /** A masked JPEG. */
  image?: Uint8Array;
}

/** What a session lends to a request for a task. */
export interface TaskApplicant {
  caller: Caller;
  phone: PhoneIdentity;
  entries: EntryWriter;
  apps(): Promise<Pick<InstalledApp, 'bundleId' | 'name'>[]>;
  /** Returns after a yes, and throws on a no. `start` runs at the yes itself, and answers with how to take that back. */
  ask(plan: TaskPlan, start: (approver: string, trim: Trim | undefined) => () => void): Promise<void>;
}

/** Where tasks are asked for and ended. */
export interface TaskDesk {
  begin(wanted: WantedTask, applicant: TaskApplicant): Promise<TaskReply>;
  finish(caller: Caller): Promise<TaskReply>;
}
