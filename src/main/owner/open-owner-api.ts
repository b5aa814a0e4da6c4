import { EventEmitter } from 'node:events';
import { exportTrace, renderTrace } from '../audit/trace.ts';
import type { Fleet } from '../phones/fleet.ts';
import { buildPolicy } from '../policy/policy.ts';
import { parsePageSource } from '../screen/page-source.ts';
import { readScreen } from '../screen/screen.ts';
import type { MirrorListeners } from '../session/owner/mirror.ts';
import { THE_PERSON } from '../session/owner/owner-input.ts';
import type { Services } from '../session/services.ts';
import type { PhoneSession } from '../session/session.ts';
import type { Workshop } from '../tools/tool.ts';
import { FlowEditor } from './flow-editor.ts';
import { Inspections } from './inspections.ts';
import type { OwnerApi, OwnerEvents } from './owner-api.ts';
import type { OwnerSettings } from './owner-settings.ts';
import { PhoneSetup } from './phone-setup.ts';

export function openOwnerApi(
  workshop: Workshop & { instances: Fleet },
  services: Services,
  settings: OwnerSettings,
): OwnerApi {
  const instances: Fleet = workshop.instances;
  const { log, secrets } = services;
  const inspections = new Inspections(services);
  const events = new EventEmitter<OwnerEvents>();
  const flows = new FlowEditor(workshop, services, () => events.emit('flows'));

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
  instances.on('added', listenTo).all().forEach(listenTo);

  const recordChange = (summary: string, args: Record<string, unknown>): void => {
    instances
      .named(undefined)
      .stepFor({ tool: 'settings', arguments: args, summary }, 'control', THE_PERSON)
      .finish({ outcome: 'ok' });
    events.emit('change');
  };

  return {
    events,
    flows,
    phoneSetup: new PhoneSetup(instances, settings, recordChange),
    phones: () => instances.views(),
    approvals: () => instances.all().flatMap((session) => session.parts.approvals.views()),
    answer: (id, yes, note) => {
      for (const session of instances.all()) session.parts.approvals.answerFromWindow(id, yes, note);
    },
    halt: (reason) => {
      for (const session of instances.all()) session.halt(reason, THE_PERSON);
    },
    resume: () => {
      for (const session of instances.all()) session.person.resume('console');
    },
    takeOver: (phone) => instances.named(phone).person.takeOver(),
    handBack: (phone) => instances.named(phone).person.handBack(),
    perform: async (phone, gesture) => {
      const session = instances.named(phone);
      await (flows.recording?.session === session ? flows.recording : session.person).perform(gesture);
    },
    mirror: (phone, onFrame, signal) => {
      const listeners: MirrorListeners = {
        onFrame: (frame) => onFrame({ ...frame, phone }),
        onMoved: () => events.emit('moved', phone),
      };
      let shown = instances.named(phone);
      shown.mirror(listeners, signal);
      // Another phone can take over the name.
      const follow = (): void => {
        const heir = instances.all().find(({ identity }) => identity.name === phone);
        if (!heir || heir === shown) return;
        shown = heir;
        shown.mirror(listeners, signal);
      };
      instances.on('updated', follow);
      signal.addEventListener('abort', () => instances.off('updated', follow));
    },

    inspect: async (phone, read) => {
      const { parts, identity } = instances.named(phone);
      const patience = AbortSignal.timeout(services.settings.timing.call_limit_s * 1000);
      const { screen } = (read === 'last' && parts.observer.last) || (await parts.observer.look(patience));
      return inspections.open(screen, identity.simulated);
    },
    inspectSource: (pageSource) => inspections.open(readScreen(parsePageSource(pageSource)), false),
    details: (inspection, node) => inspections.details(inspection, node),
    trySelector: (inspection, selector) => inspections.trySelector(inspection, selector),

    findEntries: (filter) => log.find(filter),
    entries: (seqs) => log.get(seqs),
    pictures: (seq) => log.pictures.get(seq),
    exportTrace: ({ format, fromSeq, toSeq, pictures }) => {
      const run = fromSeq === undefined && toSeq === undefined ? log.run : undefined;
      const trace = exportTrace(log, { run, fromSeq, toSeq }, services.policy.redactor, pictures);
      return renderTrace(trace, format);
    },

    settings: () => {
      const { values, overridden, file } = settings.loaded;
      return { values, overridden, file };
    },
    changePolicy: (key, value) => {
      settings.change('policy', key, value);
      const { policy } = services.settings;
      services.policy = buildPolicy(policy, services.policy.redactor.secrets);
      log.swapPolicy(policy);
      recordChange(`Changed policy.${key}`, { key, value });
    },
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
