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

/** In the names that `phone_status` answers with. */
export interface PhoneStatus {
  drivable: boolean;
  /** Why this client cannot drive the phone now, or `idle` for a lab's while none is held. */
  state?: string;
  next_step?: string;
  size?: Size;
  stream_error?: string;
  front_app?: string;
  /** The front app's language at the last read, if the gate has no words for it and so asks about every control. */
  unknown_language?: string;
  front_app_allowed?: boolean;
  /** Present for a client that is limited to these. */
  only_apps?: string[];
  halt: Pick<Halt, 'reason' | 'by'> | null;
  /** The client whose turn it is. */
  driver?: string;
  pending_approvals: number;
  policy_enabled: boolean;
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
    const { reach } = caller;
    const obstacle = this.obstacleTo(caller.id);
    const named = reach.task && !isWithinReach(app, reach) ? undefined : app;
    return {
      drivable: !obstacle,
      state: health.condition === 'idle' ? 'idle' : undefined,
      ...obstacle,
      size: health.screenSize,
      stream_error: this.driver.stream?.fault,
      front_app: named,
      unknown_language: app !== undefined && app === this.observer.last?.screen.app ? this.unknownLanguage : undefined,
      front_app_allowed: named === undefined ? undefined : isInScope(named, settings, reach),
      only_apps: reach.apps === 'all' ? undefined : reach.apps,
      halt: access.halt ? { reason: access.halt.reason, by: access.halt.by } : null,
      driver: access.activeClient?.name,
      pending_approvals: this.approvals.count,
      policy_enabled: settings.enabled,
    };
  }

  /** The language of the last screen that was read, while the gate asks about every control because of it. */
  get unknownLanguage(): string | undefined {
    const { gate, settings } = this.config.policy;
    const screen = this.observer.last?.screen;
    return screen && isInScope(screen.app, settings, FULL_REACH) ? gate.unknownLanguage(screen) : undefined;
  }

  private obstacleTo(clientId: string): Pick<PhoneStatus, 'state' | 'next_step'> | undefined {
    const { condition, trouble } = this.health;
    // A call would take a lab's phone, so that none is held is no obstacle.
    if (trouble && condition !== 'idle') return { state: condition, next_step: `${trouble.what}. ${trouble.nextStep}` };
    const refusal = this.access.refusalFor(clientId);
    return refusal && { state: refusal.code, next_step: `${refusal.message} ${refusal.hint}` };
  }
}
