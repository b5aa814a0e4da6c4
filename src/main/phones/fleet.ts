import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { TAPWARDEN } from '../audit/open-entry.ts';
import { phoneId, phoneKey } from '../config/instances.ts';
import type { Instruments } from '../live-check/instruments.ts';
import type { Services } from '../session/services.ts';
import { PhoneSession } from '../session/session.ts';
import { Lock } from '../waiting.ts';
import { instrumentsOf } from './instruments.ts';
import { openPhone } from './open-phone.ts';
import {
  DEFAULT_PHONE,
  haltKeys,
  type OpenPhone,
  type PhoneChoice,
  type PhoneSpec,
  phoneNamed,
  wantedPhones,
} from './phones.ts';

interface Member {
  spec: PhoneSpec;
  phone: OpenPhone;
  session: PhoneSession;
  instruments: Instruments;
}

/** The phones that are open now, each with its own session. The default one is first. */
export class Fleet extends EventEmitter<{ added: [PhoneSession]; updated: [] }> {
  private members: Member[] = [];
  private readonly changing = new Lock();

  constructor(
    private readonly choice: PhoneChoice,
    private readonly home: string,
    private readonly services: Services,
  ) {
    super();
  }

  all(): PhoneSession[] {
    return this.members.map(({ session }) => session);
  }

  named(name: string | undefined): PhoneSession {
    return this.member(name).session;
  }

  specs(): PhoneSpec[] {
    return this.members.map(({ spec }) => spec);
  }

  views(): PhoneView[] {
    return this.members.map(({ session, spec: { name, instance } }) => ({
      ...session.view(),
      instance: instance === name ? undefined : instance,
    }));
  }

  instrumentsOf(name: string): Instruments {
    return this.member(name).instruments;
  }

  controlOf(name: string): NonNullable<OpenPhone['control']> {
    const { control } = this.member(name).phone;
    if (control) return control;
    throw new Error('Tapwarden does not launch WebDriverAgent on this phone.');
  }

  /** Opens and closes phones until they are those of the flags and the settings. */
  update(): Promise<void> {
    return this.inTurn(async () => {
      const before = this.members;
      const after: Member[] = [];
      const { instances } = this.services.config.settings;
      this.services.halts.setKnownPhones(haltKeys(this.choice, instances));
      try {
        for (const spec of wantedPhones(this.choice, instances))
          after.push(before.find((member) => isDeepStrictEqual(member.spec, spec)) ?? (await this.open(spec)));
      } catch (error) {
        await closeAll(after.filter((member) => !before.includes(member)));
        throw error;
      }
      this.members = after;
      holdNewcomers(before, after);
      this.emit('updated');
      await closeAll(before.filter((member) => !after.includes(member)));
    });
  }

  close(): Promise<void> {
    return this.inTurn(() => closeAll(this.members));
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    return this.changing.hold(new AbortController().signal, work);
  }

  private member(name = DEFAULT_PHONE): Member {
    return phoneNamed(this.members, name, ({ spec }) => spec.name);
  }

  private async open(spec: PhoneSpec): Promise<Member> {
    const { services } = this;
    const { config } = services;
    const buildsFolder = join(this.home, 'builds');
    const phone = await openPhone(spec, {
      commandTimeoutMs: () => config.settings.timing.command_timeout_s * 1000,
      secrets: services.secrets,
      launch: () => ({ signing: config.settings.signing, buildsFolder }),
    });
    const { title, simulated, driver } = phone;
    const saved = spec.instance !== undefined;
    const identity = { id: phoneId(spec), name: spec.name, title, simulated, saved, address: phoneKey(spec) };
    const session = new PhoneSession(identity, driver, services);
    if (!services.hasWindow) reportProgress(phone, services.warn);
    this.emit('added', session);
    return { spec, phone, session, instruments: instrumentsOf(phone, session) };
  }
}

/** A halt of every phone holds for a new one too, and an agent at work must not find itself on another phone. */
function holdNewcomers(before: Member[], after: Member[]): void {
  const halts = before.map(({ session }) => session.view().halt);
  const everyoneHalted = halts.every(Boolean) ? halts[0] : undefined;
  if (everyoneHalted) for (const { session } of after) session.owner.controls.inheritHalt(everyoneHalted);
  const [old, now] = [before[0]?.session, after[0]?.session];
  const { halt, driver } = old?.view() ?? {};
  if (old !== now && !everyoneHalted && (halt || driver))
    now?.halt('It became the default phone while an agent was at work on another.', TAPWARDEN);
}

function reportProgress({ title, driver: { supervisor, lease } }: OpenPhone, warn: Services['warn']): void {
  supervisor?.on('change', () => {
    const ready = lease ? `Took ${lease.heldPhone}` : 'WebDriverAgent is running';
    const { condition, what = ready, nextStep, output } = supervisor.obstacle ?? {};
    if (condition === 'idle') return;
    warn([`${title}: ${what}.`, nextStep, output && `\n  ${output}`].filter(Boolean).join(' '));
  });
}

async function closeAll(members: Member[]): Promise<void> {
  await Promise.all(members.map(({ session, phone }) => session.close().finally(() => phone.close?.())));
}
