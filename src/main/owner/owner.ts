import type { KnownApp } from '../../preload/contract/apps.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { FlowEditor } from '../flows/editor/flow-editor.ts';
import type { OwnersHost } from '../flows/editor/run-for-owner.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { PhoneSession } from '../session/session.ts';
import { Changes } from './changes.ts';
import { Controls } from './controls.ts';
import { OwnerEvents } from './events.ts';
import { Inspections } from './inspections.ts';
import { knownApps } from './known-apps.ts';
import { LiveChecks } from './live-checks.ts';
import type { LiveSettings } from './live-settings.ts';
import { PhoneSetup } from './phone-setup.ts';
import { Places } from './places.ts';
import { Traces } from './traces.ts';
import type { WindowApprover } from './window-approver.ts';

/** What the owner can do and no agent can, as small services. Their failures are errors with a readable message. */
export class Owner {
  readonly events = new OwnerEvents();
  readonly log: AuditLog;
  readonly flows: FlowEditor;
  readonly controls: Controls;
  readonly changes: Changes;
  readonly places: Places;
  readonly inspections: Inspections;
  readonly traces: Traces;
  readonly liveChecks: LiveChecks;
  readonly phoneSetup: PhoneSetup;
  readonly knownApps: () => Promise<KnownApp[]>;

  constructor(
    host: OwnersHost & { log: AuditLog },
    readonly settings: LiveSettings,
    secrets: SecretStore,
    readonly approver: WindowApprover,
  ) {
    const { phones, log } = host;
    this.log = log;
    this.flows = new FlowEditor(host, settings, () => this.events.emit('flows'));
    this.controls = new Controls(phones, this.flows, this.events);
    this.changes = new Changes(phones, settings, secrets, this.events);
    this.places = new Places(settings, secrets, approver, this.changes);
    this.inspections = new Inspections(phones, settings);
    this.traces = new Traces(log, settings);
    this.liveChecks = new LiveChecks(host);
    this.phoneSetup = new PhoneSetup(phones, settings, this.changes);
    this.knownApps = () =>
      knownApps(
        phones.all().flatMap(({ owner }) => owner.inventory ?? []),
        log.recentApps(),
      );
    settings.on('notices', () => this.events.emit('change'));
    phones.on('updated', () => this.events.emit('change'));
    phones.on('added', (session) => this.listenTo(session));
    for (const session of phones.all()) this.listenTo(session);
  }

  private listenTo(session: PhoneSession): void {
    session.on('change', () => this.events.emit('change'));
    session.on('touch', (touch) => this.events.emit('touch', touch));
    session.on('read', () => {
      this.events.emit('read', session.identity.name);
      if (this.flows.recording?.session === session) this.events.emit('flows');
    });
  }
}
