import type { EntryFailure, EntryKind, StepOrigin } from '../../../preload/contract/audit.ts';
import type { StepState } from '../../../preload/contract/flow.ts';
import type { EntryDraft } from '../../audit/audit-log.ts';
import type { EntryWriter, OpenEntry, ToolUse } from '../../audit/open-entry.ts';
import { outOfScope } from '../../policy/scope.ts';
import { asRefusal } from '../../refusal.ts';
import type { ScreenReport } from '../../screen/listed.ts';
import type { Screen } from '../../screen/screen.ts';
import { curlyQuoted } from '../../screen/text.ts';
import type { Watchdog } from '../access/watchdog.ts';
import type { InputStages } from '../input/action.ts';
import { Action } from '../input/action.ts';
import type { ActionResult, CallRead, Outcome } from '../input/action-state.ts';
import type { Job, TrustableRun } from '../jobs/job.ts';
import type { Observer } from '../observe/observer.ts';
import type { OutputFilter } from '../output/output-filter.ts';
import { RequestLog } from '../owner/request-log.ts';
import type { InputContext } from './input-context.ts';
import type { ReadContext } from './read-context.ts';
import type { RequestContext } from './request-context.ts';
import { WatchedActions } from './watched-actions.ts';

/** How an action ended. */
export interface ActionReport extends ActionResult {
  notes: string[];
  /** Whether any input may have reached the phone. */
  sent: boolean;
}

/** An action that ends in an app out of scope tells only which app that is. */
export interface WithheldScreen {
  app?: string;
  withheld: true;
}

/** What became of one step of a batch or a flow. */
export interface StepRecord {
  origin: StepOrigin;
  hasSent: boolean;
  /** Its latest entry's, if it has one. */
  seq?: number;
  logged?: Record<string, unknown>;
}

/** Makes the context that each kind of tool is given. */
export interface ContextFactory {
  read(job: Job): ReadContext;
  input(job: Job, action: Action): InputContext;
  request(job: Job, use: ToolUse, log: RequestLog): RequestContext;
}

/** What a batch is given: it can run other tools, and do nothing else. */
export type SequenceContext = Pick<
  JobContext,
  | 'read'
  | 'act'
  | 'lookAhead'
  | 'stepWaitMs'
  | 'redact'
  | 'checkpoint'
  | 'beginStep'
  | 'addToRefusals'
  | 'stopEarly'
  | 'finalScreen'
>;

/** A flow also names itself, which a standing rule may trust, and reports on its run. */
export type FlowContext = SequenceContext &
  Pick<
    JobContext,
    | 'beginFlow'
    | 'asOneAction'
    | 'reportStep'
    | 'sends'
    | 'stepRecord'
    | 'logFailure'
    | 'seq'
    | 'isTestRun'
    | 'isStopped'
    | 'hasApprovedEffect'
  >;

/** Runs the tool handlers of one job, each with its own audit entry. A batch has several; most jobs have one. */
export class JobContext {
  /** A step sent something that a person or a standing rule had to allow. */
  hasApprovedEffect = false;
  /** The entry of the batch or flow, which its steps name as their parent. */
  private parent: OpenEntry | undefined;
  private step: { origin: StepOrigin; entry?: OpenEntry } | undefined;
  private stop: Partial<EntryDraft> = {};
  private firstScreen: Screen | undefined;
  private lastRead: CallRead | undefined;
  private readonly watched: WatchedActions;

  constructor(
    private readonly job: Job,
    private readonly contexts: ContextFactory,
    private readonly stages: InputStages,
    private readonly entries: EntryWriter,
    watchdog: Pick<Watchdog, 'recordAction'>,
    private readonly observer: Pick<Observer, 'last' | 'trees'>,
    private readonly output: OutputFilter,
  ) {
    this.watched = new WatchedActions(job, watchdog);
  }

  redact = (text: string): string => this.output.redact(text);

  get seq(): number | undefined {
    return this.parent?.seq;
  }

  get isTestRun(): boolean {
    return this.job.isTestRun;
  }

  get stepWaitMs(): number {
    return this.reader().stepWaitMs;
  }

  get sends(): number {
    return this.job.sends;
  }

  get stepRecord(): StepRecord {
    const { origin = {}, entry } = this.step ?? {};
    return { origin, hasSent: this.job.stepHasSent === true, seq: entry?.seq, logged: entry?.draft.arguments };
  }

  /** It was halted, cancelled or ran out of time, so it can do nothing more. */
  get isStopped(): boolean {
    return this.job.isAbandoned || this.job.signal.aborted;
  }

  read<T>(use: ToolUse, work: (phone: ReadContext) => Promise<T>): Promise<T> {
    const entry = this.openEntry(use, 'read');
    this.lastRead = undefined;
    return entry.around(async () => {
      const result = await work(this.contexts.read(this.job));
      const { last } = this.observer;
      // A batch may end on a read, and still answers with its screen.
      this.lastRead = last && { observation: last, during: this.job.pending };
      if (last) entry.set({ app: last.screen.app, fingerprint: { before: this.output.fingerprint(last) } });
      return result;
    });
  }

  async act(
    use: ToolUse,
    work: (phone: InputContext) => Promise<ActionResult>,
    progress = 'nothing is left half done',
  ): Promise<ActionReport> {
    const entry = this.openEntry(use, 'input');
    const action = new Action(this.stages, this.job, entry, this.lastRead, progress);
    try {
      this.stages.sender.assertMaySend();
      const result = await work(this.contexts.input(this.job, action));
      const { first, lastRead, hasSent, remarks, landing } = await action.finish(result);
      this.lastRead = lastRead;
      this.firstScreen ??= (first ?? lastRead)?.observation.screen;
      const passage = { before: first?.observation.screen, after: lastRead?.observation.screen };
      const unmet = result.unmet || (hasSent && passage.after?.appWent);
      const worked = result.outcome === 'applied';
      const haltReason = result.harmless ? undefined : this.watched.count(worked, landing, passage);
      const halted = haltReason ? [`Tapwarden halted this phone. ${haltReason} Only a person can resume.`] : [];
      return { ...result, unmet, sent: hasSent, notes: [...(result.notes ?? []), ...remarks, ...halted] };
    } catch (error) {
      const refusal = asRefusal(error);
      await action.fail(refusal);
      this.watched.countRefusal(refusal);
      throw refusal;
    } finally {
      const { decisions = [] } = entry.draft;
      this.hasApprovedEffect ||= decisions.some(
        ({ outcome, approver, rules, taskLines }) => outcome && (approver || rules || taskLines),
      );
    }
  }

  /** The redacted screen that the next step will meet, if it is in scope. That step's entry stands for the look. */
  async lookAhead({ afterPause = false } = {}): Promise<Screen | undefined> {
    const { job, lastRead, stages } = this;
    if (afterPause) await this.reader().pause();
    this.output.assertNotTakenOver();
    await stages.lease.join(job);
    const justRead = !afterPause && lastRead?.during === job.pending ? lastRead.observation : undefined;
    const observation = await stages.planner.look({ justRead, afresh: false }, job.signal);
    this.lastRead = { observation, during: job.pending };
    return this.output.sceneIfAllowed(observation.screen, job.caller.reach)?.view;
  }

  /** For a further look that belongs to the answer of work already logged. */
  reader(): ReadContext {
    return this.contexts.read(this.job);
  }

  request<T>(use: ToolUse, work: (owner: RequestContext) => Promise<T>): Promise<T> {
    const open = (): OpenEntry => this.openEntry(use, 'control');
    const entry = open();
    return entry.around(() => work(this.contexts.request(this.job, use, new RequestLog(entry, open))));
  }

  /** Gives a batch or a flow its entry, which is stored before those of its steps. */
  async record<T>(use: ToolUse, work: () => Promise<T>): Promise<T> {
    const entry = this.openEntry(use, 'control');
    entry.note({});
    this.parent = entry;
    return entry.around(work, () => this.stop);
  }

  /** Names the flow in the log. `saved` is what a standing rule may trust it by, and `sites` are those that it names. */
  beginFlow(name: string, saved: TrustableRun | undefined, sites: string[]): void {
    this.job.caller.noteFlowSites(sites);
    this.job.beginFlow(saved);
    this.parent?.note({ summary: `Run the flow ${curlyQuoted(this.redact(name))}` });
  }

  /** The entries and the input that follow belong to this step. A loop comes back to itself with its first `sends`. */
  beginStep(origin: StepOrigin, sendsBefore = this.sends): void {
    this.step = { origin };
    this.job.beginStep(sendsBefore);
  }

  logFailure(failure: EntryFailure): void {
    this.parent?.set({ failure });
  }

  /** The batch or flow ends early, though nothing was refused. */
  stopEarly(outcome: Outcome, message: string): void {
    this.stop = { outcome, error: { code: 'stopped', message } };
  }

  /** From here on, every refusal carries these details, such as the steps that are done. */
  addToRefusals(details: Record<string, unknown>): void {
    this.job.describeStep(details);
  }

  /** Pauses if the call is out of time. */
  checkpoint(progress: string): Promise<void> {
    return this.job.checkpoint(progress);
  }

  reportStep(path: string, state: StepState): void {
    this.job.pending.call.onStep?.(path, state);
  }

  asOneAction: WatchedActions['asOneAction'] = (...flow) => this.watched.asOneAction(...flow);

  /** The screen as the job left it, whole or as what changed; nothing if it could not be read. */
  finalScreen(whole: boolean): { screen?: ScreenReport | WithheldScreen; notices: string[] } {
    const { output, firstScreen } = this;
    const screen = this.lastRead?.observation.screen;
    if (!screen) return { notices: [] };
    const { caller } = this.job;
    const scene = output.sceneIfAllowed(screen, caller.reach);
    if (!scene) {
      const notice = `app_not_allowed, so its screen is withheld. ${outOfScope(screen.app, caller.reach).hint}`;
      // Not even its name shows of an app outside a task.
      return { screen: { app: caller.reach.task ? undefined : screen.app, withheld: true }, notices: [notice] };
    }
    return {
      screen: whole || !firstScreen ? output.show(caller, scene) : output.showChange(caller, firstScreen, scene),
      notices: this.observer.trees.hasGivenUpOn(screen.app)
        ? ['two reads failed in this app, so actions no longer read its tree. phone_elements tries again.']
        : [],
    };
  }

  private openEntry(use: ToolUse, kind: EntryKind): OpenEntry {
    const entry = this.entries.open(use, kind, this.job.caller.actor);
    entry.set({ parent: this.seq, step: this.step?.origin });
    if (this.step) this.step.entry = entry;
    return entry;
  }
}
