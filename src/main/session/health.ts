import type { PhoneCondition } from '../../preload/contract/phone.ts';
import type { WdaReader } from '../device/wda-reader.ts';
import { LinkError, WdaError } from '../device/wda-transport.ts';
import { asRefusal, Refusal } from '../refusal.ts';

/** How long a quick question may wait in the queue before the phone counts as slow. */
const PROBE_MS = 3000;

const CONDITIONS: Record<Exclude<PhoneCondition, 'ready'>, [what: string, nextStep: string]> = {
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

/** Tells a slow, a locked, a stopped and an unreachable phone apart. It never relaunches anything. */
export class Health {
  condition: PhoneCondition = 'connecting';

  constructor(
    private readonly reader: WdaReader,
    private readonly onChange: () => void,
  ) {}

  get nextStep(): string | undefined {
    return this.condition === 'ready' ? undefined : CONDITIONS[this.condition].join('. ');
  }

  set(condition: PhoneCondition): void {
    if (condition === this.condition) return;
    this.condition = condition;
    this.onChange();
  }

  /** Asks only whether WDA is there, which takes no session from another tool. */
  async ping(): Promise<boolean> {
    try {
      await this.reader.status();
      return true;
    } catch (error) {
      this.set(error instanceof LinkError && error.reason === 'refused' ? 'stopped' : 'unreachable');
      return false;
    }
  }

  async probe(): Promise<void> {
    if (!(await this.ping())) return;
    const locked = await this.reader.isLocked(AbortSignal.timeout(PROBE_MS)).catch(() => undefined);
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
    const [what, nextStep] = CONDITIONS[state];
    return new Refusal(state === 'slow' ? 'timeout' : 'not_drivable', `${what}.`, nextStep, { state });
  }
}
