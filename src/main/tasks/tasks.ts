import { EventEmitter } from 'node:events';
import { isHalt } from '../../preload/contract/account.ts';
import type { AuditEntry } from '../../preload/contract/audit.ts';
import { ENDINGS, type Ending, type Receipt, type TaskPlan } from '../../preload/contract/task.ts';
import { planLines } from '../../preload/contract/task-wording.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { type Actor, EntryWriter, TAPWARDEN, THE_PERSON } from '../audit/open-entry.ts';
import { type Concern, veto } from '../policy/concern.ts';
import type { Config } from '../policy/policy.ts';
import { isInScope, outOfScope, withoutTask } from '../policy/scope.ts';
import { randomToken } from '../random-token.ts';
import { invalid, Refusal } from '../refusal.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { Caller, TaskLimits } from '../session/callers/caller.ts';
import type { Authority, Ruling } from '../session/input/authority.ts';
import type { JudgedPlan } from '../session/input/judge.ts';
import type { TaskApplicant, TaskDesk, TaskReply, WantedTask } from '../session/task-desk.ts';
import { attemptOf } from './attempt.ts';
import { isNarrower, placesOf, trimmed } from './narrowing.ts';
import { planFor } from './plan.ts';
import { ReceiptBook } from './receipt-book.ts';
import { marksIn } from './receipts.ts';
import { leftToRules } from './rule-cover.ts';
import { asAnothers, rulingUnder } from './ruling.ts';
import { Task, type TaskRecord } from './task.ts';

const HOW_TO_ASK = 'Call phone_task with your goal, the apps or sites to read, and what you need allowed.';

type Identity = Pick<Caller, 'id' | 'principal'>;

export const TASK_OVER = taskRequired('Your task has ended.');
export const TASK_BEGUN = new Refusal('approval_stale', 'A new task withdrew this call.', 'Make it again.');

/** Every client's tasks: who is in one, and what that limits it to. */
export class Tasks
  extends EventEmitter<{ change: []; begun: [clientId: string]; ended: [clientId: string, ending: Ending, id: string] }>
  implements TaskDesk, Authority
{
  /** Those that run or still limit their client, the oldest first. */
  private readonly live = new Map<Task, { entries: EntryWriter; timer?: NodeJS.Timeout }>();
  /** By client: its latest task, after those that it replaced. It may have their receipts. */
  private readonly latest = new Map<string, Task[]>();
  private readonly book: ReceiptBook;

  constructor(
    log: AuditLog,
    private readonly config: Config,
    warn: (message: string) => void,
  ) {
    super();
    this.book = new ReceiptBook(log, config);
    log.on('entry', (entry) => this.hear(entry));
    for (const { id, start, record, end, isReleased } of marksIn(log).reverse()) {
      const task = new Task(id, record, start.phoneId, Math.max(0, Date.now() - start.time));
      task.ending = end?.arguments.ending as Ending | undefined;
      this.remember(task);
      if (end && (isReleased || task.ending === 'replaced' || task.heldMsLeft <= 0)) continue;
      const phone = { name: start.phone, id: start.phoneId, simulated: start.simulated };
      this.keep(task, new EntryWriter(phone, log, config, warn));
      this.end(task, 'interrupted');
    }
  }

  get isAnyRunning(): boolean {
    return this.current().some(({ ending }) => !ending);
  }

  async begin(wanted: WantedTask, applicant: TaskApplicant): Promise<TaskReply> {
    const { caller, phone } = applicant;
    const plan = planFor(wanted, await applicant.apps());
    const { settings } = this.config.policy;
    const limit = withoutTask(caller.reach);
    const barred = placesOf(plan).find(({ app }) => app && !isInScope(app, settings, limit));
    if (barred) throw outOfScope(barred.app, limit);
    if (caller.key?.readOnly && plan.allow.length > 0) throw invalid('Your key can only read, so leave out `allow`.');

    let task: Task | undefined;
    const free = this.withoutAsking(plan, wanted, caller, phone.id);
    if (free) {
      const held = this.ceilingOf(caller);
      task = this.start(free, applicant, Math.ceil((held?.heldMsLeft ?? 0) / 60_000));
      task.basis = held?.basis ?? held;
    } else
      await applicant.ask(plan, (approver, trim) => {
        const started = this.start(trim ? trimmed(plan, trim) : plan, applicant, plan.minutes, approver);
        task = started;
        return () => this.stopEach((each) => each === started || each.basis === started);
      });
    if (!task || task.ending) throw taskRequired('The task has ended already.');
    const lines = planLines(task.record);
    return { task: task.id, lines: [`task=${task.id} has begun. Anything beyond this asks the person.`, ...lines] };
  }

  async finish(caller: Caller): Promise<TaskReply> {
    const own = this.ownTask(caller);
    if (own) this.end(own, 'finished');
    const reply = await this.book.forAgent(this.latestOf(caller));
    if (!reply) throw invalid('You have no task to end.', HOW_TO_ASK);
    return reply;
  }

  /** The owner's Stop. */
  stop(id: string): void {
    this.stopEach((task) => task.id === id);
  }

  /** Stops what a revoked key began. */
  stopAllOf(principal: string): void {
    this.stopEach(({ record }) => record.principal === principal);
  }

  /** The owner lets the client of an ended task go on without a new one. */
  release(matches: (task: Task) => boolean): void {
    for (const task of this.current().filter((each) => each.ending && matches(each))) {
      this.mark(task, 'task_release', `Let “${task.record.agent}” go on without a task`, THE_PERSON);
      this.drop(task);
    }
  }

  /** The newest first, or only the one with this id. */
  receipts(id?: string): Receipt[] {
    return this.book.forOwner(this.current(), id);
  }

  goalOf(caller: Caller): string | undefined {
    return this.ownTask(caller)?.record.goal;
  }

  limitsOf(caller: Caller): TaskLimits | undefined {
    const standing = this.standingOf(caller);
    if (!standing) return undefined;
    if (standing instanceof Refusal) return { reach: { apps: [], sites: [] }, refusal: () => standing };
    const { task, plan } = standing;
    const places = placesOf(plan);
    return {
      id: task.id,
      reach: {
        apps: places.flatMap(({ app, site }) => (app && !site ? app : [])),
        sites: places.flatMap(({ site }) => site ?? []),
      },
      refusal: (phoneId) =>
        phoneId === task.phoneId ? undefined : taskRequired('A task limits you to another phone.'),
    };
  }

  ruleOn(judged: JudgedPlan, answered: Concern[]): Ruling {
    const { caller, phone } = judged.origin;
    const refusal = this.limitsOf(caller)?.refusal(phone.id);
    if (refusal) return { concerns: [veto('impossible', refusal)], allowances: [] };
    const standing = this.standingOf(caller);
    if (!standing || standing instanceof Refusal) return { concerns: [], allowances: [] };
    const ruling = rulingUnder(standing.plan, attemptOf(judged, answered, this.config.policy.gate));
    return isOf(standing.task, caller) ? ruling : asAnothers(ruling);
  }

  close(): void {
    for (const task of this.current()) this.end(task, 'interrupted');
    for (const task of this.current()) this.drop(task);
  }

  /**
   * A client has its own task, needs one, or is free. Clients without a key cannot be told apart, so while one of them
   * is limited, the others may only read where it could: another name gains nothing.
   */
  private standingOf(caller: Caller): { task: Task; plan: Task['remaining'] } | Refusal | undefined {
    const own = this.ownTask(caller);
    if (own) return { task: own, plan: own.remaining };
    const held = this.ceilingOf(caller);
    if (held?.ending && (held.clientId === caller.id || held.wasTakenAway))
      return taskRequired(`The last task is over (${ENDINGS[held.ending]}), and what you do next needs a new one.`);
    if (this.config.settings.policy.require_task && !caller.isOwnersRun)
      return taskRequired('The owner requires a task.');
    return held && { task: held, plan: held.readOnly };
  }

  private ownTask(caller: Caller): Task | undefined {
    return this.current().find((task) => isOf(task, caller) && !task.ending);
  }

  private latestOf(caller: Identity): Task[] {
    return this.latest.get(caller.id)?.filter((task) => isOf(task, caller)) ?? [];
  }

  private ceilingOf({ id, principal }: Caller): Task | undefined {
    const tasks = this.current().filter(({ record }) => record.principal === principal);
    return tasks.findLast(({ clientId }) => clientId === id) ?? tasks.at(-1);
  }

  /** The plan as it can begin with no yes, if it gives the caller nothing that it lacks now. */
  private withoutAsking(plan: TaskPlan, { hours }: WantedTask, caller: Caller, phoneId: string): TaskPlan | undefined {
    const { settings } = this.config.policy;
    const own = this.ownTask(caller);
    const held = own ?? this.ceilingOf(caller);
    const ruled = { ...plan, allow: leftToRules(plan.allow, settings.enabled ? settings.rules : []) };
    if (!own && settings.require_task) return undefined;
    if (!held)
      return placesOf(ruled).some(({ site }) => site) || ruled.allow.some((line) => !line.isLeftToRules)
        ? undefined
        : ruled;

    const minutes = Math.floor(held.msLeft / 60_000);
    if (held.wasTakenAway || held.phoneId !== phoneId || minutes < 1 || (hours ?? 0) * 60 > held.record.minutes)
      return undefined;
    const narrower = [plan, ruled].find((each) => isNarrower(each, own ? own.remaining : held.readOnly));
    return narrower && { ...narrower, minutes };
  }

  private start(plan: TaskPlan, { caller, phone, entries }: TaskApplicant, leastHeld: number, approver?: string): Task {
    const heldMinutes = Math.max(plan.minutes, leastHeld);
    for (const old of this.current().filter((each) => isOf(each, caller))) {
      if (old.ending) this.mark(old, 'task_release', 'A new task took the place of an ended one', TAPWARDEN);
      else this.end(old, 'replaced');
      this.drop(old);
    }
    const record: TaskRecord = {
      ...plan,
      agent: caller.name,
      key: caller.key?.name,
      principal: caller.principal,
      clientId: caller.id,
      heldMinutes,
    };
    const task = new Task(randomToken(6), record, phone.id);
    this.keep(task, entries);
    this.remember(task);
    this.emit('begun', caller.id);
    const summary = `Began the task ${curlyQuoted(this.config.policy.redactor.text(plan.goal))}`;
    entries.record({ tool: 'task', arguments: { ...record }, summary }, approver ? THE_PERSON : TAPWARDEN, {
      task: task.id,
      approver,
    });
    return task;
  }

  private remember(task: Task): void {
    const earlier = this.latestOf({ id: task.clientId, principal: task.record.principal });
    this.latest.set(task.clientId, earlier.at(-1)?.ending === 'replaced' ? [...earlier, task] : [task]);
  }

  private stopEach(matches: (task: Task) => boolean): void {
    for (const task of this.current().filter(matches)) this.end(task, 'stopped', THE_PERSON);
  }

  private end(task: Task, ending: Ending, by: Actor = TAPWARDEN): void {
    if (task.ending) return;
    task.ending = ending;
    this.mark(task, 'task_end', `Task: ${ENDINGS[ending]}`, by, { ending });
    this.emit('ended', task.clientId, ending, task.id);
  }

  private mark(task: Task, tool: string, summary: string, by: Actor, given: Record<string, unknown> = {}): void {
    this.live.get(task)?.entries.record({ tool, arguments: given, summary }, by, { task: task.id });
  }

  private keep(task: Task, entries: EntryWriter): void {
    // Timers stand still while a laptop sleeps, so this only prompts a look at the time.
    this.live.set(task, { entries, timer: setInterval(() => this.current(), 10_000).unref() });
  }

  private drop(task: Task): void {
    clearInterval(this.live.get(task)?.timer);
    if (this.live.delete(task)) this.emit('change');
  }

  /** Those whose time is not up. */
  private current(): Task[] {
    for (const task of this.live.keys()) {
      if (task.msLeft <= 0) this.end(task, 'expired');
      if (task.heldMsLeft <= 0) this.drop(task);
    }
    return [...this.live.keys()];
  }

  private hear(entry: AuditEntry): void {
    for (const task of this.live.keys()) {
      if (task.id === entry.task) task.count(entry);
      if (isHalt(entry) && entry.phoneId === task.phoneId) this.end(task, 'halted');
    }
    if (entry.task && (entry.decisions || entry.actorKind !== 'agent' || entry.error)) this.emit('change');
  }
}

/** A client without a key can claim any id, but no other principal. */
function isOf({ record }: Task, { id, principal }: Identity): boolean {
  return record.clientId === id && record.principal === principal;
}

function taskRequired(message: string): Refusal {
  return new Refusal('task_required', message, HOW_TO_ASK);
}
