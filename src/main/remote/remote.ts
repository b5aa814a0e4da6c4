import type { DeskWait, RemoteView } from '../../preload/contract/remote.ts';
import { EntryWriter, THE_PERSON } from '../audit/open-entry.ts';
import { DEFAULT_PHONE } from '../phones/phones.ts';
import type { Config } from '../policy/policy.ts';
import { messageOf } from '../refusal.ts';
import { curlyQuoted } from '../screen/text.ts';
import type { PhoneSession } from '../session/session.ts';
import type { ApprovalPage, PageNeeds } from './approval-page.ts';
import { type Question, waitsAtDesk } from './desk-waits.ts';
import { deviceAct, type RecordAct, revocationOf } from './device-log.ts';
import { DeviceStore } from './device-store.ts';
import { Notifier } from './notifier.ts';
import { PageGuard } from './page-guard.ts';
import type { Pairing } from './pairing.ts';
import { RemoteApprover } from './remote-approver.ts';

const NOT_LISTED =
  'policy.approvers does not list remote, so a paired device can halt but gets no requests. Add it in Settings or in config.toml.';

interface Needs extends Pick<PageNeeds, 'config' | 'log' | 'agents' | 'phones' | 'tasks' | 'warn'> {
  home: string;
  question?(): Question | undefined;
  onDeviceRevoked?(): void;
}

/** Reaching an owner who is away. Notices need only `remote.notify_url`; the page comes and goes with `remote.origin`. */
export class Remote {
  readonly approver: RemoteApprover;
  readonly guard: PageGuard;
  readonly notifier: Notifier;
  private readonly devices: DeviceStore;
  private readonly record: RecordAct;
  private page: ApprovalPage | undefined;
  private settled = Promise.resolve();
  private isClosed = false;
  private announced: string[] = [];

  constructor(private readonly needs: Needs) {
    const { home, config, log, agents, phones, tasks, warn } = needs;
    const settings = (): Config['settings']['remote'] => config.settings.remote;
    this.record = (use, phone = DEFAULT_PHONE) =>
      (
        phones().find(({ identity }) => identity.name === phone)?.entries ??
        new EntryWriter({ name: phone }, log, config, warn)
      ).record(use, THE_PERSON);
    this.devices = new DeviceStore(home, () => settings().origin);
    this.notifier = new Notifier(settings, warn);
    this.guard = new PageGuard(settings);
    this.approver = new RemoteApprover(
      config,
      () => this.port !== undefined && this.devices.usable().length > 0,
      () => void this.notifier.announce('A request is waiting'),
      this.record,
    );
    this.devices.on('revoked', ({ name }) => {
      this.approver.takeBackYesesOf(name);
      needs.onDeviceRevoked?.();
    });
    // Its yes can outlast the page.
    agents.on('beforeInput', () => this.approver.hasGivenYes && this.devices.valid());
    tasks?.on(
      'ended',
      (_clientId, ending) => ending === 'replaced' || void this.notifier.announce('A receipt is ready'),
    );
  }

  /** Nothing unless the page is being served. */
  get port(): number | undefined {
    return this.page?.port;
  }

  /** Throws unless the page is being served: a code for a page that another program serves would hand it the pairing. */
  get pairing(): Pairing {
    return this.servedPage().pairing;
  }

  /** Opens, moves or closes the page, to match the settings. It never rejects. */
  followSettings(): Promise<void> {
    this.settled = this.settled
      .then(() => this.matchSettings())
      .catch((error: unknown) => this.needs.warn(`The approval page failed: ${messageOf(error)}`));
    return this.settled;
  }

  announceNewsOf(session: PhoneSession): void {
    let wasHalted = session.view().halt !== undefined;
    session.on('change', () => {
      const isHalted = session.view().halt !== undefined;
      if (isHalted && !wasHalted) void this.notifier.announce('A phone was halted');
      wasHalted = isHalted;
      this.announceWaits();
    });
  }

  /** Tells of whatever has newly come to wait where no paired device can answer it. */
  announceWaits(): void {
    if (!this.needs.config.settings.remote.notify_url) return;
    const waiting = this.waitsAtDesk().map(({ id }) => id);
    if (waiting.some((id) => !this.announced.includes(id))) void this.notifier.announce('You are needed at the desk');
    this.announced = waiting;
  }

  view(): RemoteView {
    const { remote, policy } = this.needs.config.settings;
    const isUnlisted = remote.origin && !policy.approvers.includes('remote');
    const troubles = [this.page?.whyNotServed, isUnlisted && NOT_LISTED, this.notifier.trouble];
    let devices: RemoteView['devices'] = [];
    try {
      devices = this.devices.list();
    } catch (error) {
      troubles.push(messageOf(error));
    }
    if (remote.origin && devices.length > this.devices.usable().length)
      troubles.push('A device was paired at another address. Revoke it and pair it again.');
    return {
      origin: remote.origin,
      port: remote.port,
      noticeHost: remote.notify_url && new URL(remote.notify_url).host,
      devices,
      pairing: this.page?.pairing.view(),
      troubles: troubles.filter((trouble) => typeof trouble === 'string'),
    };
  }

  servedPage(): ApprovalPage {
    const { page } = this;
    if (!page) throw new Error('Give the page an address first.');
    if (page.whyNotServed) throw new Error(page.whyNotServed);
    return page;
  }

  revoke(name: string): void {
    this.record(revocationOf(this.devices.revoke(name)));
  }

  restore(name: string): void {
    this.devices.restore(name);
    this.record(deviceAct(`Brought back ${curlyQuoted(name)}`, name));
    this.offerOpenRequests();
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.followSettings();
  }

  private async matchSettings(): Promise<void> {
    const { origin, port } = this.needs.config.settings.remote;
    const { page, devices, approver, record } = this;
    if (page && (this.isClosed || page.origin !== origin || page.wantedPort !== port || page.whyNotServed)) {
      this.page = undefined;
      await page.close();
    }
    if (this.isClosed || !origin) return;
    if (!this.page) {
      // The passkey library is slow to load, and most owners never need it.
      const { ApprovalPage } = await import('./approval-page.ts');
      const opened = new ApprovalPage(origin, port, {
        ...this.needs,
        devices,
        approver,
        record,
        waitsAtDesk: () => this.waitsAtDesk(),
        onPaired: () => this.offerOpenRequests(),
      });
      await opened.listen();
      this.page = opened;
    }
    this.offerOpenRequests();
  }

  private offerOpenRequests(): void {
    for (const { owner } of this.needs.phones()) owner.approvals.askAgain();
  }

  private waitsAtDesk(): DeskWait[] {
    const { phones, question, config } = this.needs;
    return waitsAtDesk(phones(), question?.(), config.policy.redactor).filter(({ id }) => !this.approver.shows(id));
  }
}
