import { EventEmitter, setMaxListeners } from 'node:events';
import type { Halt, PhoneView, Touch } from '../../preload/contract/phone.ts';
import type { Actor } from '../audit/open-entry.ts';
import { EntryWriter, TAPWARDEN } from '../audit/open-entry.ts';
import type { Driver } from '../driver/driver.ts';
import type { Inventory } from '../driver/inventory.ts';
import type { Config } from '../policy/policy.ts';
import type { Redactor } from '../policy/redactor.ts';
import { Refusal, SHUTTING_DOWN } from '../refusal.ts';
import { Lock } from '../waiting.ts';
import { Access } from './access/access.ts';
import { Watchdog } from './access/watchdog.ts';
import type { AgentSession } from './agent-session.ts';
import { Approvals } from './approval/approvals.ts';
import { CardPictures } from './approval/card-pictures.ts';
import type { Caller } from './callers/caller.ts';
import type { ToolCache } from './contexts/input-context.ts';
import { InputContext } from './contexts/input-context.ts';
import type { ContextFactory } from './contexts/job-context.ts';
import { JobContext } from './contexts/job-context.ts';
import { ReadContext } from './contexts/read-context.ts';
import { TypeableSecrets } from './contexts/typeable-secrets.ts';
import type { InputStages } from './input/action.ts';
import { ActionRecorder } from './input/action-recorder.ts';
import { Asking } from './input/asking.ts';
import { BriefTaps } from './input/brief-taps.ts';
import { checksWith } from './input/checks.ts';
import { Judge } from './input/judge.ts';
import { Planner } from './input/planner.ts';
import { Sender } from './input/sender.ts';
import { Verifier } from './input/verifier.ts';
import type { CallResult } from './jobs/call.ts';
import type { Job } from './jobs/job.ts';
import type { Submission } from './jobs/job-queue.ts';
import { JobQueue } from './jobs/job-queue.ts';
import { LeaseKeeper } from './lease/lease-keeper.ts';
import { Frames } from './observe/frames.ts';
import { Health } from './observe/health.ts';
import { Lookout } from './observe/lookout.ts';
import { Observer } from './observe/observer.ts';
import { EchoGuard } from './output/echo-guard.ts';
import { OtherApps } from './output/other-apps.ts';
import { OutputFilter } from './output/output-filter.ts';
import { SystemAlertButtons } from './owner/alert-touch.ts';
import { Mirror } from './owner/mirror.ts';
import { OwnerCautions } from './owner/owner-cautions.ts';
import { OwnerControls } from './owner/owner-controls.ts';
import { OwnerInput } from './owner/owner-input.ts';
import { OwnerRequests } from './owner/owner-requests.ts';
import { OwnerView } from './owner/owner-view.ts';
import { TaskRequests } from './owner/task-requests.ts';
import type { PhoneIdentity } from './phone-identity.ts';
import type { Services } from './services.ts';
import type { PhoneStatus } from './status.ts';
import { StatusReporter } from './status.ts';

/** What only the window may reach. */
export interface OwnerSide {
  controls: OwnerControls;
  approvals: Pick<Approvals, 'waiting' | 'askAgain'>;
  cautions: OwnerCautions;
  input: OwnerInput;
  view: OwnerView;
  mirror: Mirror;
  inventory?: Pick<Inventory, 'apps'>;
}

/** One phone. It builds the units of `session/` and hands each what it needs; they do the work. */
export class PhoneSession extends EventEmitter<{ change: []; touch: [Touch]; read: [] }> implements AgentSession {
  readonly owner: OwnerSide;
  readonly entries: EntryWriter;
  private readonly config: Config;
  private readonly health: Health;
  private readonly access: Access;
  private readonly observer: Observer;
  private readonly lookout: Lookout;
  private readonly approvals: Approvals;
  private readonly jobs: JobQueue;
  private readonly lease: LeaseKeeper;
  private readonly recorder: ActionRecorder;
  private readonly reporter: StatusReporter;
  private readonly contextFor: (job: Job) => JobContext;
  private readonly closing = new AbortController();

  constructor(
    readonly identity: PhoneIdentity,
    private readonly driver: Driver,
    {
      config,
      log,
      callers,
      authorities,
      tasks,
      guard,
      adviser,
      vision,
      secrets,
      labLogins,
      halts,
      agents,
      approvers,
      hasWindow,
      offerFlows,
      warn,
    }: Services,
  ) {
    super();
    const { name: phone, address } = identity;
    const { reader, inventory, unsupported } = driver;
    const { signal: closed } = this.closing;
    setMaxListeners(0, closed);
    const changed = (): void => void this.emit('change');

    const entries = new EntryWriter(identity, log, config, warn);
    const access = new Access({ phone, address }, halts, agents, hasWindow, warn, changed);
    const watchdog = new Watchdog(config, (reason) => this.halt(reason, TAPWARDEN));
    const jobs = new JobQueue(access, entries, config);
    const approvals = new Approvals(approvers, config, changed);
    // What the person does in a take-over stays out of the device's log too.
    if (inventory) inventory.isPrivate = (): boolean => access.takeover !== undefined;

    const health = new Health(driver, changed);
    const frames = new Frames(driver.stream, vision);
    const observer = new Observer(reader, frames, health, config, closed, () => {
      this.emit('read');
      changed();
    });
    const echoes = new EchoGuard(config, (reason) => this.halt(reason, TAPWARDEN));
    const otherApps = new OtherApps(config, () => reader.activeApps(closed));
    const output = new OutputFilter(access, vision, guard, echoes, otherApps, config, offerFlows, adviser);

    const isPersonAtWork = (): boolean => approvals.count > 0 || access.takeover !== undefined;
    const forgetPhone = (): void => {
      observer.forget();
      output.snapshots.clear();
      approvals.withdraw('action');
    };
    const lease = new LeaseKeeper(driver.lease, { isPersonAtWork, forgetPhone }, entries);

    const phoneLock = new Lock();
    const onTouch = (touch: Omit<Touch, 'phone'>): void => void this.emit('touch', { ...touch, phone });
    const briefTaps = new BriefTaps(frames.hasStream);
    const sender = new Sender(driver.input, access, agents, observer, health, briefTaps, config, onTouch);
    const cardPictures = new CardPictures(observer, vision, output, approvals, hasWindow);
    const stages: InputStages = {
      phone: identity,
      config,
      planner: new Planner(observer, output, config),
      judge: new Judge(checksWith({ config, guard, adviser, otherApps, observer, vision }), observer, vision, config),
      authorities,
      asking: new Asking(approvals, watchdog, config, cardPictures, lease),
      sender,
      verifier: new Verifier(observer, output, briefTaps, config),
      recorder: new ActionRecorder(log.pictures, observer, output, config, warn),
      lease,
      phoneLock,
    };

    const controls = new OwnerControls(access, jobs, approvals, watchdog, observer, sender, entries, config);
    const systemAlerts = new SystemAlertButtons(reader, observer, vision);
    this.owner = {
      approvals,
      controls,
      cautions: new OwnerCautions(phone, callers, entries, config, changed),
      input: new OwnerInput(sender, phoneLock, access, systemAlerts, entries, closed),
      view: new OwnerView(observer, output, closed),
      mirror: new Mirror(driver.stream, frames, observer, health, closed),
      inventory,
    };

    const sources = { observer, output, health, inventory, unsupported, lease, config, phoneLock };
    const requests = new OwnerRequests(identity, controls, access, approvals, config, hasWindow);
    const taskRequests = new TaskRequests(tasks, identity, entries, access, approvals, watchdog, config);
    const typeable = new TypeableSecrets(secrets, labLogins, config);
    const cache: ToolCache = { apps: new Map(), cuts: new Map(), slowToFocus: new Set() };
    const contexts: ContextFactory = {
      read: (job) => new ReadContext(sources, job),
      input: (job, action) => new InputContext(sources, job, action, typeable, cache),
      request: (job, use, requestLog) => ({
        ...requests.contextFor(job, use, requestLog),
        tasks: taskRequests.contextFor(job, use, requestLog, async () => [
          ...(await contexts.read(job).appsIfListed()),
          ...observer.trees.namedApps(),
        ]),
      }),
    };
    this.contextFor = (job): JobContext => new JobContext(job, contexts, stages, entries, watchdog, observer, output);

    this.config = config;
    this.entries = entries;
    this.health = health;
    this.access = access;
    this.observer = observer;
    this.lookout = new Lookout(observer, frames, () => jobs.isIdle && !access.halt && !access.refusalToLook, config);
    this.approvals = approvals;
    this.jobs = jobs;
    this.lease = lease;
    this.recorder = stages.recorder;
    this.reporter = new StatusReporter(driver, health, observer, access, approvals, config);
    // Only a window shows the phone's condition between calls.
    (hasWindow ? health.watch(closed) : health.check(closed)).catch(() => undefined);
  }

  get redactor(): Redactor {
    return this.config.policy.redactor;
  }

  /** An agent drives, or a request is open. */
  get isAtWork(): boolean {
    return this.access.activeClient !== undefined || this.approvals.count > 0;
  }

  view(): PhoneView {
    const { condition, trouble, screenSize: size } = this.health;
    const { halt, takeover, activeClient } = this.access;
    const { address: _, ...identity } = this.identity;
    const { unknownLanguage } = this.reporter;
    const [udid, app] = [this.driver.supervisor?.udid, this.observer.last?.screen.app];
    return {
      ...identity,
      condition,
      trouble,
      udid,
      lease: this.driver.lease && { phone: this.driver.lease.heldPhone },
      size,
      app,
      unknownLanguage,
      driver: activeClient?.name,
      halt,
      takeover,
    };
  }

  status(caller: Caller): Promise<PhoneStatus> {
    return this.reporter.report(caller);
  }

  submit(submission: Submission, work: ((context: JobContext) => Promise<object>) | undefined): Promise<CallResult> {
    this.lookout.stop();
    return this.jobs
      .submit(submission, work && ((job) => work(this.contextFor(job)).finally(() => this.lease.leave(job))))
      .finally(() => this.closing.signal.aborted || this.lookout.start());
  }

  halt(reason: string, by: Actor): Halt {
    return this.owner.controls.halt(reason, by);
  }

  /** For a client that has disconnected: its turn ends, and its paused jobs wait in case it comes back. */
  leave(clientId: string): void {
    this.access.endTurn(clientId);
  }

  stopInputOf(clientId: string, reason: Refusal): void {
    this.jobs.stopInput(reason, clientId);
  }

  /** For a client that will not be back. */
  dismiss(clientId: string, reason = new Refusal('timeout', 'The run was stopped.', 'Start it again.')): void {
    this.jobs.stopAll(reason, clientId);
    this.leave(clientId);
  }

  async close(): Promise<void> {
    this.jobs.stopAll(SHUTTING_DOWN);
    this.approvals.withdraw('action', 'resume', 'task');
    this.owner.controls.close();
    this.lookout.stop();
    this.closing.abort(SHUTTING_DOWN);
    await Promise.all([this.driver.close(), this.recorder.flush()]);
  }
}
