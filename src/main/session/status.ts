import type { Size } from '../../preload/contract/geometry.ts';
import type { Halt } from '../../preload/contract/phone.ts';
import type { Driver } from '../driver/driver.ts';
import type { Config } from '../policy/policy.ts';
import { FULL_REACH, isInScope, isWithinReach } from '../policy/scope.ts';
import type { Access } from './access/access.ts';
import type { Approvals } from './approval/approvals.ts';
import type { Caller } from './callers/caller.ts';
import type { Health } from './observe/health.ts';
import type { Observer } from './observe/observer.ts';

const FRONT_APP_PATIENCE_MS = 3000;

export interface PhoneStatus {
  /** Why this client cannot drive the phone now, if it cannot. */
  obstacle?: { state: string; nextStep: string };
  /** It is a lab's, and none is held. */
  isIdle: boolean;
  size?: Size;
  streamError?: string;
  frontApp?: { id: string; isAllowed: boolean };
  /** The front app's language at the last read, if the gate has no words for it and so asks about every control. */
  unknownLanguage?: string;
  halt?: Halt;
  activeClient?: string;
  pendingApprovals: number;
  isPolicyEnabled: boolean;
}

/** Says whether a phone can be driven, even while its commands hang. */
export class StatusReporter {
  constructor(
    private readonly driver: Pick<Driver, 'reader' | 'stream'>,
    private readonly health: Health,
    private readonly observer: Pick<Observer, 'last'>,
    private readonly access: Access,
    private readonly approvals: Pick<Approvals, 'count'>,
    private readonly config: Config,
  ) {}

  async report(caller: Caller): Promise<PhoneStatus> {
    const { health, access } = this;
    await health.probe();
    const isSeen = health.condition === 'ready' && !access.refusalToLook;
    const app = isSeen
      ? await this.driver.reader.frontApp(AbortSignal.timeout(FRONT_APP_PATIENCE_MS)).catch(() => undefined)
      : undefined;
    const { settings } = this.config.policy;
    return {
      obstacle: this.obstacleTo(caller.id),
      isIdle: health.condition === 'idle',
      size: health.screenSize,
      streamError: this.driver.stream?.fault,
      frontApp:
        app === undefined || (caller.task && !isWithinReach(app, caller.reach))
          ? undefined
          : { id: app, isAllowed: isInScope(app, settings, caller.reach) },
      unknownLanguage: app !== undefined && app === this.observer.last?.screen.app ? this.unknownLanguage : undefined,
      halt: access.halt,
      activeClient: access.activeClient?.name,
      pendingApprovals: this.approvals.count,
      isPolicyEnabled: settings.enabled,
    };
  }

  /** The language of the last screen that was read, while the gate asks about every control because of it. */
  get unknownLanguage(): string | undefined {
    const { gate, settings } = this.config.policy;
    const screen = this.observer.last?.screen;
    return screen && isInScope(screen.app, settings, FULL_REACH) ? gate.unknownLanguage(screen) : undefined;
  }

  private obstacleTo(clientId: string): PhoneStatus['obstacle'] {
    const { condition, trouble } = this.health;
    // A call would take a lab's phone, so that none is held is no obstacle.
    if (trouble && condition !== 'idle') return { state: condition, nextStep: `${trouble.what}. ${trouble.nextStep}` };
    const refusal = this.access.refusalFor(clientId);
    return refusal && { state: refusal.code, nextStep: `${refusal.message} ${refusal.hint}` };
  }
}
