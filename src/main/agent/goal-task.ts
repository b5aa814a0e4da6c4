import type { GoalEnd } from '../../preload/contract/agent.ts';
import type { CallTool } from '../tools/patient-call.ts';
import type { ToolReply } from '../tools/reply.ts';

const TASK = 'phone_task';
/** Their answers hold no stranger's text. */
const BLIND_TOOLS = [TASK, 'phone_status', 'phone_apps', 'phone_more'];
const TOO_LATE = 'A task is proposed before any screen is read. Go on without: whatever needs a yes will ask.';

/** A goal's task. The model proposes it from the goal alone, so that nothing on a screen can shape it. */
export class GoalTask {
  private hasSeenPhone = false;
  private hasBegun = false;

  refusalOf(tool: string, args: Record<string, unknown>): string | undefined {
    return tool === TASK && !args.end && this.hasSeenPhone ? TOO_LATE : undefined;
  }

  /** Answers with the plan, if this reply began the task. */
  hear(tool: string, args: Record<string, unknown>, reply: ToolReply): string | undefined {
    const wasTurnedAway = reply.isError && reply.fields.error === 'task_required';
    this.hasSeenPhone ||= !BLIND_TOOLS.includes(tool) && !wasTurnedAway;
    if (tool !== TASK || args.end || reply.isError) return undefined;
    this.hasBegun = true;
    return reply.text.split('\n').slice(1).join(' ');
  }

  /** A model that can propose no task any more cannot get past the need for one. */
  endingOn({ fields: { error } }: ToolReply & { isError: true }): Pick<GoalEnd, 'status' | 'text'> | undefined {
    if (error !== 'task_required' || !this.hasSeenPhone) return undefined;
    return { status: 'stopped', text: 'Its task is over. A new goal begins another.' };
  }

  /** Answers with the receipt, if there was a task. */
  async end(callTool: CallTool): Promise<string | undefined> {
    if (!this.hasBegun) return undefined;
    this.hasBegun = false;
    const reply = await callTool(TASK, { end: true }, new AbortController().signal).catch(() => undefined);
    return reply?.isError ? undefined : reply?.text;
  }
}
