import type { TaskReply, WantedTask } from '../task-desk.ts';

/** What a tool that asks the owner is given. It can only ask: the answer is a person's. */
export interface RequestContext {
  /** Answers false at once when there is no halt, and true once a person has lifted it. */
  askToResume(reason: string | undefined): Promise<boolean>;
  /** Returns when the person has taken over the phone and handed it back. */
  askForHelp(reason: string): Promise<void>;
  tasks: { begin(wanted: WantedTask): Promise<TaskReply>; end(): Promise<TaskReply> };
}
