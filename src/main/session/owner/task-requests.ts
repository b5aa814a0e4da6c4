import type { TaskPlan } from '../../../preload/contract/task.ts';
import type { EntryWriter, ToolUse } from '../../audit/open-entry.ts';
import type { Config } from '../../policy/policy.ts';
import { Refusal } from '../../refusal.ts';
import type { Access } from '../access/access.ts';
import type { Watchdog } from '../access/watchdog.ts';
import type { Approvals } from '../approval/approvals.ts';
import { noteForAgent } from '../approval/approver.ts';
import type { OnAnswer, PendingRequest } from '../approval/pending-request.ts';
import { originOf } from '../approval/request.ts';
import { remarkOn } from '../callers/caller.ts';
import type { RequestContext } from '../contexts/request-context.ts';
import type { Job } from '../jobs/job.ts';
import type { PhoneIdentity } from '../phone-identity.ts';
import type { TaskApplicant, TaskDesk } from '../task-desk.ts';
import type { RequestLog } from './request-log.ts';

const DENIED = 'The person said no to an earlier task.';

/** How an agent asks the owner for a task on one phone. */
export class TaskRequests {
  /** By client: the job whose card is up. */
  private readonly asking = new Map<string, Job>();

  constructor(
    private readonly desk: TaskDesk,
    private readonly phone: PhoneIdentity,
    private readonly entries: EntryWriter,
    private readonly access: Pick<Access, 'assertAgentsMayAct'>,
    private readonly approvals: Approvals,
    private readonly watchdog: Pick<Watchdog, 'recordAnswer'>,
    private readonly config: Config,
  ) {}

  contextFor(job: Job, use: ToolUse, log: RequestLog, apps: TaskApplicant['apps']): RequestContext['tasks'] {
    const { desk, phone, entries } = this;
    const { caller } = job;
    this.asking.get(caller.id)?.abandon(new Refusal('approval_stale', 'Another call withdrew this one.', 'Go on.'));
    return {
      begin: async (wanted) => {
        this.access.assertAgentsMayAct();
        const late = caller.takeUnheardNo(phone.name);
        job.addToRefusals({ earlier: late && remarkOn(late) });
        const reply = await desk.begin(wanted, {
          caller,
          phone,
          entries,
          apps,
          ask: (plan, start) => this.ask(job, use, log, plan, start),
        });
        return late ? { ...reply, lines: [...reply.lines, remarkOn(late)] } : reply;
      },
      end: () => desk.finish(caller),
    };
  }

  private async ask(
    job: Job,
    use: ToolUse,
    log: RequestLog,
    plan: TaskPlan,
    start: Parameters<TaskApplicant['ask']>[1],
  ): Promise<void> {
    let takeBack: (() => void) | undefined;
    const onAnswer: OnAnswer = (answer, approver) => {
      const { yes, trim } = answer;
      log.answered(answer, approver);
      if (yes) takeBack = start(approver, trim);
      else {
        takeBack?.();
        job.caller.keepUnheardNo(this.phone.name, {
          denied: DENIED,
          note: noteForAgent(answer, this.config.policy.redactor),
        });
      }
      this.watchdog.recordAnswer(yes);
    };
    this.asking.set(job.caller.id, job);
    try {
      // A request that expires is no answer, so the repeat asks again.
      while (!takeBack) {
        this.access.assertAgentsMayAct();
        const request = { ...originOf(this.phone, job.caller, use), kind: 'task' as const, plan };
        log.asked();
        await this.awaitAnswer(
          job,
          this.approvals.add(request, onAnswer, () => takeBack?.()),
        );
      }
    } finally {
      if (this.asking.get(job.caller.id) === job) this.asking.delete(job.caller.id);
    }
  }

  private async awaitAnswer(job: Job, pending: PendingRequest): Promise<void> {
    job.resumeWhen(() => !job.isPassedOver);
    await this.approvals
      .awaitAnswer(job, pending, "This task needs a person's approval.")
      .finally(() => pending.close());
    if (pending.state !== 'denied') return;
    const note = noteForAgent(pending, this.config.policy.redactor);
    job.caller.takeUnheardNo(this.phone.name);
    throw new Refusal('action_rejected_by_policy', 'The person said no to this task.', 'Tell your user.', { note });
  }
}
