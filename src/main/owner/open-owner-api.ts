import { EventEmitter } from 'node:events';
import type { TraceOptions } from '../../preload/contract/trace-export.ts';
import type { AuditLog } from '../audit/audit-log.ts';
import { THE_PERSON } from '../audit/open-entry.ts';
import { describePolicyChange } from '../audit/policy-change.ts';
import { previewTrace, saveTrace, tracePieces } from '../audit/trace-export.ts';
import { TraceSource } from '../audit/trace-source.ts';
import { FlowEditor } from '../flows/editor/flow-editor.ts';
import type { OwnersHost } from '../flows/editor/run-for-owner.ts';
import { parsePageSource } from '../screen/page-source.ts';
import { readScreen } from '../screen/screen.ts';
import type { SecretStore } from '../secrets/secret-store.ts';
import type { MirrorListeners } from '../session/owner/mirror.ts';
import type { PhoneSession } from '../session/session.ts';
import { Inspections } from './inspections.ts';
import { knownApps } from './known-apps.ts';
import { LiveChecks } from './live-checks.ts';
import type { LiveSettings } from './live-settings.ts';
import type { OwnerApi, OwnerEvents } from './owner-api.ts';
import { PhoneSetup } from './phone-setup.ts';
import type { WindowApprover } from './window-approver.ts';

export function openOwnerApi(
  host: OwnersHost & { log: AuditLog },
  config: LiveSettings,
  secrets: SecretStore,
  approver: WindowApprover,
): OwnerApi {
  const { phones, log } = host;
  const inspections = new Inspections(config);
  const events = new EventEmitter<OwnerEvents>();
  const flows = new FlowEditor(host, config, () => events.emit('flows'));

  log.on('entry', (entry) => events.emit('entry', entry));
  log.pictures.on('added', (seq) => events.emit('pictures', seq));
  const listenTo = (session: PhoneSession): void => {
    session.on('change', () => events.emit('change'));
    session.on('touch', (touch) => events.emit('touch', touch));
    session.on('read', () => {
      events.emit('read', session.identity.name);
      if (flows.recording?.session === session) events.emit('flows');
    });
  };
  phones.on('added', listenTo).all().forEach(listenTo);

  const recordChange = (summary: string, args: Record<string, unknown>): void => {
    // Or the next start would log a change of policy again, as an edit of the file.
    log.swapPolicy(config.settings.policy);
    phones.named(undefined).entries.record({ tool: 'settings', arguments: args, summary }, THE_PERSON);
    events.emit('change');
  };

  const traceSource = ({ fromSeq, toSeq, pictures = false }: Partial<TraceOptions>): TraceSource => {
    const run = fromSeq === undefined && toSeq === undefined ? log.startId : undefined;
    return new TraceSource(log, { run, fromSeq, toSeq }, config.policy.redactor, pictures);
  };

  return {
    events,
    flows,
    liveChecks: new LiveChecks(host),
    phoneSetup: new PhoneSetup(phones, config, recordChange),
    phones: () =>
      phones
        .views()
        .map((view) =>
          phones.named(view.name).owner.view.isLastReadCurrent() && view.condition === 'ready'
            ? view
            : { ...view, app: undefined },
        ),
    approvals: () => approver.cards(),
    answer: (id, yes, note) => approver.answer(id, { yes, note }),
    cautions: () => phones.all().flatMap(({ owner }) => owner.cautions.list()),
    endCaution: (phone, clientId, app) => phones.named(phone).owner.cautions.end(clientId, app),
    halt: (reason) => {
      for (const session of phones.all()) session.halt(reason, THE_PERSON);
    },
    resume: (phone) => {
      for (const session of phone === undefined ? phones.all() : [phones.named(phone)])
        session.owner.controls.resume('console');
    },
    takeOver: (phone) => phones.named(phone).owner.controls.takeOver(),
    handBack: (phone) => phones.named(phone).owner.controls.handBack(),
    perform: async (phone, gesture) => {
      const session = phones.named(phone);
      await (flows.recording?.session === session ? flows.recording : session.owner.input).perform(gesture);
    },
    mirror: (phone, onFrame, signal) => {
      const listeners: MirrorListeners = {
        onFrame: (frame) => onFrame({ ...frame, phone }),
        onMoved: () => {
          shown.owner.view.noteMoved();
          events.emit('moved', phone);
          events.emit('change');
        },
      };
      let shown = phones.named(phone);
      void shown.owner.mirror.feed(listeners, signal);
      // Another phone can take over the name.
      const follow = (): void => {
        const heir = phones.all().find(({ identity }) => identity.name === phone);
        if (!heir || heir === shown) return;
        shown = heir;
        void shown.owner.mirror.feed(listeners, signal);
      };
      phones.on('updated', follow);
      signal.addEventListener('abort', () => phones.off('updated', follow));
    },

    inspect: async (phone, read) => {
      const { owner, identity } = phones.named(phone);
      const patience = AbortSignal.timeout(config.settings.timing.call_limit_s * 1000);
      return inspections.open(await owner.view.screen(read, patience), identity.simulated);
    },
    inspectSource: (pageSource) => inspections.open(readScreen(parsePageSource(pageSource)), false),
    details: (inspection, node) => inspections.details(inspection, node),
    trySelector: (inspection, selector) => inspections.trySelector(inspection, selector),

    findEntries: (filter) => log.find(filter),
    entries: (seqs) => log.get(seqs),
    pictures: (seq) => log.pictures.get(seq),
    previewTrace: (range) => previewTrace(traceSource(range)),
    saveTrace: (options, file, controls) => saveTrace(traceSource(options), options.format, file, controls),
    exportTrace: (options) => [...tracePieces(traceSource(options), options.format)].join(''),

    settings: () => {
      const { values, overridden, file } = config.loaded;
      return { values, overridden, file };
    },
    changePolicy: (key, value) => {
      const before = config.settings.policy[key];
      config.change('policy', key, value);
      recordChange(describePolicyChange(key, before, config.settings.policy[key]), { key, value });
    },
    recordChange,
    knownApps: () =>
      knownApps(
        phones.all().flatMap(({ owner }) => owner.inventory ?? []),
        log.recentApps(),
      ),
    secretNames: () => secrets.list(),
    setSecret: async (name, value) => {
      await secrets.set(name, value);
      recordChange(`Stored the secret “${name}”`, { secret: name });
    },
    deleteSecret: async (name) => {
      if (await secrets.delete(name)) recordChange(`Deleted the secret “${name}”`, { secret: name });
    },
  };
}
