import { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { phoneKey } from '../config/settings.ts';
import type { Runner } from '../device/runner.ts';
import { TAPWARDEN } from '../session/owner/owner-input.ts';
import type { Services } from '../session/services.ts';
import { PhoneSession } from '../session/session.ts';
import type { Instances } from '../tools/tool.ts';
import { Lock } from '../waiting.ts';
import { connectDevice } from '../wda/driver.ts';
import {
  DEFAULT_PHONE,
  type OpenPhone,
  openPhone,
  type PhoneChoice,
  type PhoneSpec,
  phoneNamed,
  wantedPhones,
} from './phones.ts';

interface Member {
  spec: PhoneSpec;
  phone: OpenPhone;
  session: PhoneSession;
}

/** The phones that are open now, each with its own session. The default one is first. */
export class Fleet extends EventEmitter<{ added: [PhoneSession]; updated: [] }> implements Instances {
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
    return this.members.map(({ session, spec }) => ({ ...session.view(), saved: spec.saved }));
  }

  runnerOf(name: string): Runner {
    const { runner } = this.member(name).phone.reach;
    if (runner) return runner;
    throw new Error('Tapwarden does not launch WebDriverAgent on this phone.');
  }

  /** Opens and closes phones until they are those of the flags and the settings. */
  update(): Promise<void> {
    return this.inTurn(async () => {
      const before = this.members;
      const after: Member[] = [];
      try {
        for (const spec of wantedPhones(this.choice, this.services.settings.instances))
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
    const buildsFolder = join(this.home, 'builds');
    const phone = await openPhone(spec, () => ({ signing: services.settings.signing, buildsFolder }));
    const device = connectDevice(phone.reach, services.settings.timing.command_timeout_s * 1000);
    const session = new PhoneSession(
      { name: spec.name, title: phone.title, simulated: phone.simulated, address: phoneKey(spec) },
      device,
      services,
    );
    if (!services.hasWindow) reportProgress(phone, services);
    this.emit('added', session);
    return { spec, phone, session };
  }
}

/** A halt of every phone holds for a new one too, and an agent at work must not find itself on another phone. */
function holdNewcomers(before: Member[], after: Member[]): void {
  const halts = before.map(({ session }) => session.parts.control.halt);
  const everyoneHalted = halts.every(Boolean) ? halts[0] : undefined;
  for (const { session } of after)
    if (everyoneHalted && !session.parts.control.halt) session.parts.control.setHalt(everyoneHalted);
  const [old, now] = [before[0]?.session, after[0]?.session];
  const { halt, driver } = old?.parts.control ?? {};
  if (old !== now && !everyoneHalted && (halt || driver))
    now?.halt('It became the default phone while an agent was at work on another.', TAPWARDEN);
}

function reportProgress({ title, reach: { runner } }: OpenPhone, { warn }: Services): void {
  runner?.on('change', () => {
    const { what = 'WebDriverAgent is running', nextStep, output } = runner.obstacle ?? {};
    warn([`${title}: ${what}.`, nextStep, output && `\n  ${output}`].filter(Boolean).join(' '));
  });
}

async function closeAll(members: Member[]): Promise<void> {
  await Promise.all(members.map(({ session, phone }) => session.close().finally(() => phone.close?.())));
}
