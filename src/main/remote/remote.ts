import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { PageState, RemoteView } from '../../preload/contract/remote.ts';
import type { Receipt } from '../../preload/contract/task.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { EntryWriter, THE_PERSON } from '../audit/open-entry.ts';
import { DEFAULT_PHONE } from '../phones/phones.ts';
import type { Config } from '../policy/policy.ts';
import { messageOf } from '../refusal.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { AllAgents } from '../session/access/all-agents.ts';
import type { PhoneSession } from '../session/session.ts';
import type { Tasks } from '../tasks/tasks.ts';
import { type RecordAct, revocationOf } from './device-log.ts';
import { DeviceStore } from './device-store.ts';
import { Notifier } from './notifier.ts';
import { PageGuard } from './page-guard.ts';
import { Pairing } from './pairing.ts';
import { RecentEffects } from './recent-effects.ts';
import { RemoteApprover } from './remote-approver.ts';
import { Routes } from './routes.ts';
import { SignedApprovals } from './signed-approvals.ts';

const SLOWEST_REQUEST_MS = 15_000;
const MOST_RECEIPTS = 5;
const NOT_LISTED =
  'policy.approvers does not list remote, so a paired device can halt but gets no requests. Add it in Settings or in config.toml.';

interface Needs {
  origin: string;
  home: string;
  config: Config;
  log: AuditLog;
  agents: AllAgents;
  phones(): PhoneSession[];
  /** Absent while only pairing. */
  tasks?: Pick<Tasks, 'receipts' | 'on'>;
  warn(message: string): void;
}

/** Approving from another device. It builds the units of `remote/`, and is all that the rest sees of them. */
export class Remote {
  readonly approver: RemoteApprover;
  readonly guard: PageGuard;
  readonly pairing: Pairing;
  private readonly origin: string;
  private readonly config: Config;
  private readonly devices: DeviceStore;
  private readonly notifier: Notifier;
  private readonly record: RecordAct;
  private readonly server: Server;
  private readonly stopWatching: () => void;
  private whyNotServed: string | undefined;

  constructor({ origin, home, config, log, agents, phones, tasks, warn }: Needs) {
    const record: RecordAct = (use, phone = DEFAULT_PHONE) =>
      (
        phones().find(({ identity }) => identity.name === phone)?.entries ??
        new EntryWriter({ name: phone }, log, config, warn)
      ).record(use, THE_PERSON);
    const devices = new DeviceStore(home, origin);
    const notifier = new Notifier(() => config.settings.remote.notify_url, origin, warn);
    const hasDevice = (): boolean => this.server.listening && devices.usable().length > 0;
    const approver = new RemoteApprover(
      config,
      hasDevice,
      () => void notifier.announce('A request is waiting'),
      record,
    );
    const approvals = new SignedApprovals(origin, approver, devices, agents, record);
    const pairing = new Pairing(origin, devices, agents, record);
    devices.on('revoked', ({ name }) => approver.takeBackYesesOf(name));
    agents.on('beforeInput', () => devices.valid());
    this.stopWatching = devices.watch();
    const effects = new RecentEffects(log, config);

    tasks?.on('ended', (_clientId, ending) => ending === 'replaced' || void notifier.announce('A receipt is ready'));
    // A page asks every second.
    let kept: Receipt[] | undefined;
    tasks?.on('change', () => {
      kept = undefined;
    });
    const receipts = (): Receipt[] => (kept ??= tasks?.receipts().slice(0, MOST_RECEIPTS) ?? []);

    const stateFor = (device: string): PageState => ({
      device,
      now: Date.now(),
      isApprover: this.isListed,
      phones: phones().map((session) => {
        const { name, title, halt } = session.view();
        return { name, title, haltReason: halt?.reason };
      }),
      cards: approver.cards(),
      ended: approver.earlier(),
      effects: effects.lines(),
      tasks: receipts(),
    });
    const halt = (device: string): void => {
      for (const session of phones())
        if (!session.view().halt) session.halt(`Halt was pressed on ${curlyQuoted(device)}.`, THE_PERSON);
    };
    const routes = new Routes(origin, { devices, pairing, approver, approvals, stateFor, halt }, warn);
    this.server = createServer({ requestTimeout: SLOWEST_REQUEST_MS }, (request, response) =>
      routes.serve(request, response),
    );

    this.origin = origin;
    this.config = config;
    this.devices = devices;
    this.notifier = notifier;
    this.record = record;
    this.approver = approver;
    this.guard = new PageGuard(origin, config.settings.remote.port);
    this.pairing = pairing;
  }

  /** Nothing unless the page is being served. */
  get port(): number | undefined {
    return (this.server.address() as AddressInfo | null)?.port;
  }

  /** A port that is taken becomes a trouble, since the other approvers still work. */
  async listen(): Promise<void> {
    const { port } = this.config.settings.remote;
    await once(this.server.listen(port, '127.0.0.1'), 'listening').catch((error: unknown) => {
      this.whyNotServed = `The approval page is not served. Free port ${port} or change remote.port, and start again. ${messageOf(error)}`;
    });
  }

  announceHaltsOf(session: PhoneSession): void {
    let wasHalted = session.view().halt !== undefined;
    session.on('change', () => {
      const isHalted = session.view().halt !== undefined;
      if (isHalted && !wasHalted) void this.notifier.announce('A phone was halted');
      wasHalted = isHalted;
    });
  }

  view(): RemoteView {
    const troubles = [this.whyNotServed, !this.isListed && NOT_LISTED, this.notifier.trouble];
    let devices: RemoteView['devices'] = [];
    try {
      devices = this.devices.list();
    } catch (error) {
      troubles.push(messageOf(error));
    }
    if (devices.length > this.devices.usable().length)
      troubles.push('A device was paired under another remote.origin. Revoke it and pair it again.');
    return {
      origin: this.origin,
      devices,
      pairing: this.pairing.view(),
      troubles: troubles.filter((trouble) => typeof trouble === 'string'),
    };
  }

  /** A code for a page that another program serves would hand it the pairing. */
  startPairing(): void {
    if (this.whyNotServed) throw new Error(this.whyNotServed);
    this.pairing.start();
  }

  revoke(name: string): void {
    this.record(revocationOf(this.devices.revoke(name)));
  }

  async close(): Promise<void> {
    this.stopWatching();
    this.pairing.cancel();
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private get isListed(): boolean {
    return this.config.settings.policy.approvers.includes('remote');
  }
}
