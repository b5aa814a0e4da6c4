import type { Size } from '../../preload/contract/geometry.ts';
import type { Halt } from '../../preload/contract/phone.ts';
import type { Driver } from '../driver/driver.ts';
import type { Config } from '../policy/policy.ts';
import { isInScope } from '../policy/scope.ts';
import type { Access } from './access/access.ts';
import type { Approvals } from './approval/approvals.ts';
import type { Health } from './observe/health.ts';

const FRONT_APP_PATIENCE_MS = 3000;

export interface PhoneStatus {
  /** Why this client cannot drive the phone now, if it cannot. */
  obstacle?: { state: string; nextStep: string };
  size?: Size;
  streamError?: string;
  frontApp?: { id: string; isAllowed: boolean };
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
    private readonly access: Access,
    private readonly approvals: Pick<Approvals, 'count'>,
    private readonly config: Config,
  ) {}

  async report(clientId: string): Promise<PhoneStatus> {
    const { health, access } = this;
    await health.probe();
    const isSeen = health.condition === 'ready' && !access.takeover;
    const app = isSeen
      ? await this.driver.reader.frontApp(AbortSignal.timeout(FRONT_APP_PATIENCE_MS)).catch(() => undefined)
      : undefined;
    const { settings } = this.config.policy;
    return {
      obstacle: this.obstacleTo(clientId),
      size: health.screenSize,
      streamError: this.driver.stream?.fault,
      frontApp: app === undefined ? undefined : { id: app, isAllowed: isInScope(app, settings) },
      halt: access.halt,
      activeClient: access.activeClient?.name,
      pendingApprovals: this.approvals.count,
      isPolicyEnabled: settings.enabled,
    };
  }

  private obstacleTo(clientId: string): PhoneStatus['obstacle'] {
    const { condition, trouble } = this.health;
    if (trouble) return { state: condition, nextStep: `${trouble.what}. ${trouble.nextStep}` };
    const refusal = this.access.refusalFor(clientId);
    return refusal && { state: refusal.code, nextStep: `${refusal.message} ${refusal.hint}` };
  }
}
