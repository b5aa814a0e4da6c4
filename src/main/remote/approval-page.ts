import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { DeskWait, PageState } from '../../preload/contract/remote.ts';
import type { Receipt } from '../../preload/contract/task.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { THE_PERSON } from '../audit/open-entry.ts';
import type { Config } from '../policy/policy.ts';
import { messageOf } from '../refusal.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { AllAgents } from '../session/access/all-agents.ts';
import type { PhoneSession } from '../session/session.ts';
import type { Tasks } from '../tasks/tasks.ts';
import type { RecordAct } from './device-log.ts';
import type { DeviceStore } from './device-store.ts';
import { Pairing } from './pairing.ts';
import { RecentEffects } from './recent-effects.ts';
import type { RemoteApprover } from './remote-approver.ts';
import { Routes } from './routes.ts';
import { SignedApprovals } from './signed-approvals.ts';

const SLOWEST_REQUEST_MS = 15_000;
const MOST_RECEIPTS = 5;

export interface PageNeeds {
  config: Config;
  log: AuditLog;
  agents: AllAgents;
  phones(): PhoneSession[];
  /** Absent while only pairing. */
  tasks?: Pick<Tasks, 'receipts' | 'on' | 'off'>;
  warn(message: string): void;
  devices: DeviceStore;
  approver: RemoteApprover;
  record: RecordAct;
  waitsAtDesk(): DeskWait[];
  onPaired(): void;
}

/** The page for paired devices, served at one address. */
export class ApprovalPage {
  readonly pairing: Pairing;
  /** Tells this page from whatever else may answer at its address. It opens nothing. */
  readonly mark = randomUUID();
  whyNotServed: string | undefined;
  private readonly server: Server;
  private readonly effects: RecentEffects;
  private readonly stopWatching: () => void;
  /** Kept, since a page asks every second. */
  private receipts: Receipt[] | undefined;

  constructor(
    readonly origin: string,
    readonly wantedPort: number,
    private readonly needs: PageNeeds,
  ) {
    const { config, log, agents, tasks, devices, approver, record, onPaired, warn } = needs;
    this.pairing = new Pairing(origin, devices, agents, record, onPaired);
    this.effects = new RecentEffects(log, config);
    this.stopWatching = devices.watch();
    tasks?.on('change', this.forgetReceipts);
    const routes = new Routes(
      origin,
      {
        devices,
        approver,
        pairing: this.pairing,
        mark: this.mark,
        approvals: new SignedApprovals(origin, approver, devices, agents, record),
        stateFor: (device) => this.stateFor(device),
        halt: (device) => this.halt(device),
      },
      warn,
    );
    this.server = createServer({ requestTimeout: SLOWEST_REQUEST_MS }, (request, response) =>
      routes.serve(request, response),
    );
  }

  get port(): number | undefined {
    return (this.server.address() as AddressInfo | null)?.port;
  }

  /** A port that is taken becomes a trouble, since the other approvers still work. */
  async listen(): Promise<void> {
    await once(this.server.listen(this.wantedPort, '127.0.0.1'), 'listening').catch((error: unknown) => {
      this.whyNotServed = `The approval page is not served. Free port ${this.wantedPort} and save the address again, or change remote.port. ${messageOf(error)}`;
    });
  }

  async close(): Promise<void> {
    this.stopWatching();
    this.effects.close();
    this.needs.tasks?.off('change', this.forgetReceipts);
    this.pairing.cancel();
    const closed = new Promise((resolve) => this.server.close(resolve));
    this.server.closeAllConnections();
    await closed;
  }

  private stateFor(device: string): PageState {
    const { config, phones, approver, tasks, waitsAtDesk } = this.needs;
    this.receipts ??= tasks?.receipts().slice(0, MOST_RECEIPTS) ?? [];
    return {
      device,
      now: Date.now(),
      isApprover: config.settings.policy.approvers.includes('remote'),
      phones: phones().map((session) => {
        const { name, title, halt } = session.view();
        return { name, title, haltReason: halt?.reason };
      }),
      cards: approver.cards(),
      atDesk: waitsAtDesk(),
      ended: approver.earlier(),
      effects: this.effects.lines(),
      tasks: this.receipts,
    };
  }

  private halt(device: string): void {
    for (const session of this.needs.phones())
      if (!session.view().halt) session.halt(`Halt was pressed on ${curlyQuoted(device)}.`, THE_PERSON);
  }

  private readonly forgetReceipts = (): void => {
    this.receipts = undefined;
  };
}
