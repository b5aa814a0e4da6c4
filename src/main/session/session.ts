import { EventEmitter, setMaxListeners } from 'node:events';
import type { EntryKind } from '../../preload/contract/audit.ts';
import type { Size } from '../../preload/contract/geometry.ts';
import type { PhoneView, Touch } from '../../preload/contract/phone.ts';
import { Step } from '../audit/open-entry.ts';
import { asRefusal, Refusal } from '../refusal.ts';
import { sleep } from '../waiting.ts';
import type { Device } from '../wda/driver.ts';
import { Control } from './access/access.ts';
import { Watchdog } from './access/watchdog.ts';
import { Consent } from './approval/action-approvals.ts';
import { Approvals } from './approval/approvals.ts';
import { Route } from './input/sender.ts';
import type { Call, Reply } from './jobs/call.ts';
import type { Run } from './jobs/job.ts';
import { Performer, type PerformerParts, type ToolUse } from './jobs/job-context.ts';
import { Runs } from './jobs/job-queue.ts';
import { Frames } from './observe/frames.ts';
import { Health } from './observe/health.ts';
import { Observer } from './observe/observer.ts';
import { Exit } from './output/output-filter.ts';
import { Pictures } from './output/pictures.ts';
import { type MirrorListeners, mirror } from './owner/mirror.ts';
import { type Actor, Person, TAPWARDEN } from './owner/owner-input.ts';
import type { Parts } from './parts.ts';
import type { Services } from './services.ts';

export interface PhoneIdentity {
  name: string;
  title: string;
  simulated: boolean;
  address?: string;
}

export interface Request extends ToolUse {
  call: Call;
  kind: EntryKind;
  /** Sends input, so it needs the turn and is stopped by a halt. */
  drives: boolean;
  approve?: string;
  continues?: string;
}

const HEALTH_CHECK_MS = { first: 2000, longest: 30_000 };

/** One phone: it joins the device, the policy and the log, and every call to that phone goes through it. */
export class PhoneSession extends EventEmitter<{ change: []; touch: [Touch]; read: [] }> {
  readonly parts: Parts;
  readonly person: Person;
  private readonly inner: PerformerParts;
  private readonly runs: Runs;
  private readonly closing = new AbortController();
  private size: Size | undefined;

  constructor(
    readonly identity: PhoneIdentity,
    private readonly device: Device,
    services: Services,
  ) {
    super();
    const { name: phone, address } = identity;
    const { reader, inventory } = device;
    const { signal: closed } = this.closing;
    setMaxListeners(0, closed);
    const changed = (): void => void this.emit('change');
    const halt = (reason: string): void => this.halt(reason, TAPWARDEN);

    const health = new Health(device, changed);
    const frames = new Frames(device.stream, services.vision);
    const observer = new Observer(reader, frames, health, services, closed, ({ screen }) => {
      this.size = screen.size;
      this.emit('read');
      changed();
    });
    const control = new Control({ phone, address }, services, changed);
    // What the person does in a take-over stays out of the device's log too.
    if (inventory) inventory.isPrivate = (): boolean => control.takeover !== undefined;
    const exit = new Exit(services, control);
    const approvals = new Approvals(services, changed);
    const watchdog = new Watchdog(() => services.policy.settings);
    const consent = new Consent(phone, approvals, services, (yes) => {
      const reason = watchdog.recordAnswer(yes);
      if (reason) halt(reason);
    });
    const pictures = new Pictures(services, observer, exit);
    this.parts = { services, reader, inventory, health, frames, observer, control, exit, pictures, approvals, consent };

    const route = new Route(device.input, this.parts, (touch) => this.emit('touch', { ...touch, phone }));
    this.inner = { ...this.parts, phone, route, watchdog, halt, memory: { apps: new Map() } };
    this.runs = new Runs(() => services.settings.timing.call_limit_s * 1000);
    this.person = new Person(this.inner, this.runs, closed);
    this.watchHealth().catch(() => undefined);
  }

  view(): PhoneView {
    const { health, control, observer } = this.parts;
    const { condition, trouble } = health;
    const { halt, takeover, driver } = control;
    const { name, title, simulated } = this.identity;
    return {
      name,
      title,
      simulated,
      condition,
      trouble,
      udid: this.device.runner?.udid,
      size: this.size,
      app: observer.last?.screen.app,
      driver: driver?.name,
      halt,
      takeover,
    };
  }

  /** Runs a tool call, or takes up the paused one that it repeats. A call that only continues one has no work. */
  async submit(request: Request, work: ((performer: Performer) => Promise<Reply>) | undefined): Promise<Reply> {
    const { control, approvals } = this.parts;
    let hasEntry = false;
    let endCall: (() => void) | undefined;
    try {
      if (request.drives) {
        const stopped = control.refusal();
        if (stopped) throw stopped;
        endCall = control.claim(request.call.client);
      }
      const onRepeat = (run: Run): void => {
        hasEntry = true;
        approvals.answerFromCaller(run, request.approve);
      };
      const begin =
        work &&
        ((run: Run): Promise<Reply> => {
          hasEntry = true;
          return work(new Performer(this.inner, run));
        });
      return await this.runs.submit({ ...request, onRepeat }, begin);
    } catch (error) {
      if (!hasEntry)
        this.stepFor(request, request.kind, { actor: request.call.client.name, actorKind: 'agent' }).fail(
          asRefusal(error),
        );
      throw error;
    } finally {
      endCall?.();
    }
  }

  /** Takes effect before it returns, whatever the phone is doing. The first reason stands. */
  halt(reason: string, by: Actor): void {
    const { control, approvals, services } = this.parts;
    const safeReason = services.policy.redactor.text(reason);
    const { inputInFlight } = this.inner.route;
    control.setHalt(control.halt ?? { reason: safeReason, by: by.actor, at: Date.now(), inputInFlight });
    this.runs.stopDriving(control.refusal() ?? closedRefusal());
    approvals.withdrawAll();
    const summary = `Halted: ${safeReason}${inputInFlight ? ' One input was already on its way.' : ''}`;
    this.stepFor(
      { tool: by.actorKind === 'agent' ? 'phone_halt' : 'halt', arguments: { reason }, summary },
      'control',
      by,
    ).finish({ outcome: 'ok' });
  }

  /** For a client that will not be back: its unfinished work ends, and its turn with it. */
  dismiss(clientId: string): void {
    this.runs.stopAll(new Refusal('timeout', 'The run was stopped.', 'Start it again.'), clientId);
    this.parts.control.leave(clientId);
  }

  stepFor({ tool, arguments: given, summary }: ToolUse, kind: EntryKind, by: Actor): Step {
    return new Step(this.parts.services, { tool, arguments: given, summary, kind, ...by, phone: this.identity.name });
  }

  mirror(listeners: MirrorListeners, signal: AbortSignal): void {
    void mirror(this.parts, this.device.stream, listeners, AbortSignal.any([signal, this.closing.signal]));
  }

  async close(): Promise<void> {
    this.runs.stopAll(closedRefusal());
    this.parts.approvals.withdrawAll();
    this.person.handBack();
    this.closing.abort(closedRefusal());
    this.device.close();
    await this.parts.pictures.flush();
  }

  /** Keeps the window's picture of the phone current. A healthy phone is only pinged; a sick one less and less often. */
  private async watchHealth(): Promise<void> {
    const { health, reader, services } = this.parts;
    const { signal } = this.closing;
    let pauseMs = HEALTH_CHECK_MS.first;
    do {
      if (health.condition === 'ready') await health.ping();
      else await health.probe();
      if (health.condition === 'ready' && !this.size) {
        this.size = await reader.windowSize(signal).catch(() => undefined);
        this.emit('change');
      }
      if (!services.hasWindow) return;
      await sleep(pauseMs, signal);
      pauseMs = health.condition === 'ready' ? HEALTH_CHECK_MS.first : Math.min(pauseMs * 1.5, HEALTH_CHECK_MS.longest);
    } while (!signal.aborted);
  }
}

function closedRefusal(): Refusal {
  return new Refusal('not_drivable', 'Tapwarden is shutting down.', 'Start it again.', { state: 'stopped' });
}
