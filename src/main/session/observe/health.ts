import type { PhoneCondition, PhoneView } from '../../../preload/contract/phone.ts';
import type { Obstacle } from '../../device/runner.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import type { Device } from '../../wda/driver.ts';
import { LinkError, WdaError } from '../../wda/transport.ts';

/** How long a quick question may wait in the queue before the phone counts as slow. */
const PROBE_MS = 3000;

/** What asking WDA can find out. */
type Finding = Exclude<PhoneCondition, 'building' | 'unplugged'>;

const TROUBLES: Record<Exclude<Finding, 'ready'>, [what: string, nextStep: string]> = {
  connecting: ['Tapwarden has not reached the phone yet', 'Wait a moment.'],
  locked: ['The phone is locked', 'Unlock the phone by hand; Tapwarden never enters a passcode.'],
  slow: [
    'WebDriverAgent is running but slow to answer',
    'Wait and try again. If it lasts, close the app in front on the phone or restart WebDriverAgent.',
  ],
  stopped: [
    'Nothing listens at the WebDriverAgent address',
    'Start WebDriverAgent, and check its address and any port forwarding.',
  ],
  unreachable: [
    'WebDriverAgent does not answer',
    'Check the cable or the network, and that the address is WebDriverAgent’s.',
  ],
};

/** Tells a slow, a locked, an unplugged, a building and a stopped phone apart. It never relaunches anything. */
export class Health {
  private finding: Finding = 'connecting';

  constructor(
    private readonly device: Pick<Device, 'reader' | 'runner'>,
    private readonly onChange: () => void,
  ) {
    device.runner?.on('change', () => {
      this.finding = 'connecting';
      onChange();
      void this.probe();
    });
  }

  get condition(): PhoneCondition {
    return this.obstacle?.condition ?? this.finding;
  }

  get trouble(): PhoneView['trouble'] {
    if (this.obstacle || this.finding === 'ready') return this.obstacle;
    const [what, nextStep] = TROUBLES[this.finding];
    return { what, nextStep };
  }

  private get obstacle(): Obstacle | undefined {
    return this.device.runner?.obstacle;
  }

  set(finding: Finding): void {
    if (finding === this.finding) return;
    this.finding = finding;
    this.onChange();
  }

  /** Asks only whether WDA is there, which takes no session from another tool. */
  async ping(): Promise<boolean> {
    if (this.obstacle) return false;
    try {
      await this.device.reader.status();
      return true;
    } catch (error) {
      this.set(error instanceof LinkError && error.reason === 'refused' ? 'stopped' : 'unreachable');
      return false;
    }
  }

  async probe(): Promise<void> {
    if (!(await this.ping())) return;
    const locked = await this.device.reader.isLocked(AbortSignal.timeout(PROBE_MS)).catch(() => undefined);
    this.set(locked === undefined ? 'slow' : locked ? 'locked' : 'ready');
  }

  /** Turns whatever a command threw into a refusal that names the phone's condition. */
  async explain(error: unknown): Promise<Refusal> {
    const isNotWda = error instanceof WdaError && error.error === 'not wda';
    if (!(error instanceof LinkError) && !isNotWda) return asRefusal(error);
    if (!(await this.ping())) return this.refusal();
    if (!(error instanceof LinkError && error.reason === 'timeout')) return asRefusal(error);
    this.set('slow');
    return this.refusal();
  }

  refusal(): Refusal {
    const state = this.condition === 'ready' ? 'connecting' : this.condition;
    const [what, nextStep] = this.trouble ? [this.trouble.what, this.trouble.nextStep] : TROUBLES.connecting;
    return new Refusal(state === 'slow' ? 'timeout' : 'not_drivable', `${what}.`, nextStep, { state });
  }
}
