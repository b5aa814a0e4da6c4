import type { Size } from '../../../preload/contract/geometry.ts';
import type { PhoneCondition, PhoneView } from '../../../preload/contract/phone.ts';
import type { Driver, Obstacle } from '../../driver/driver.ts';
import { ConnectionError, isTimeout, ProtocolError } from '../../driver/errors.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import { sleep } from '../../waiting.ts';

/** How long a quick question may wait in the queue before the phone counts as slow. */
const PROBE_MS = 3000;

const CHECK_EVERY_MS = { first: 2000, longest: 30_000 };

/** What asking the driver can find out. */
type ProbedCondition = Exclude<PhoneCondition, 'building' | 'unplugged' | 'idle' | 'queued'>;

const TROUBLES = {
  connecting: { what: 'Tapwarden has not reached the phone yet', nextStep: 'Wait a moment.' },
  locked: { what: 'The phone is locked', nextStep: 'Unlock the phone by hand; Tapwarden never enters a passcode.' },
};

/** Tells a slow, a locked, an unplugged, a building and a stopped phone apart. It never relaunches anything. */
export class Health {
  /** As of the last read, or of the first time that the phone was reached. */
  screenSize: Size | undefined;
  private probed: ProbedCondition = 'connecting';

  constructor(
    private readonly driver: Pick<Driver, 'reader' | 'troubles' | 'supervisor'>,
    private readonly onChange: () => void,
  ) {
    driver.supervisor?.on('change', () => {
      this.probed = 'connecting';
      onChange();
      void this.probe();
    });
  }

  get condition(): PhoneCondition {
    return this.obstacle?.condition ?? this.probed;
  }

  get trouble(): PhoneView['trouble'] {
    if (this.obstacle || this.probed === 'ready') return this.obstacle;
    return { ...TROUBLES, ...this.driver.troubles }[this.probed];
  }

  private get obstacle(): Obstacle | undefined {
    return this.driver.supervisor?.obstacle;
  }

  set(condition: ProbedCondition): void {
    if (condition === this.probed) return;
    this.probed = condition;
    this.onChange();
  }

  /** Checks again and again until the signal aborts: a sick phone less and less often. */
  async watch(signal: AbortSignal): Promise<void> {
    const { first, longest } = CHECK_EVERY_MS;
    for (let pauseMs = first; ; pauseMs = this.condition === 'ready' ? first : Math.min(pauseMs * 1.5, longest)) {
      await this.check(signal);
      await sleep(pauseMs, signal);
    }
  }

  /** A healthy phone is only pinged. */
  async check(signal: AbortSignal): Promise<void> {
    await (this.condition === 'ready' ? this.ping() : this.probe());
    if (this.condition !== 'ready' || this.screenSize) return;
    const { reader } = this.driver;
    // A busy app does not give its size, and must not be asked again at every check.
    const size = await reader.windowSize(signal).catch(() => reader.screenSize(signal).catch(() => undefined));
    this.screenSize ??= size;
    this.onChange();
  }

  /** Asks only whether the phone is there, which takes it from no other tool. */
  private async ping(): Promise<boolean> {
    if (this.obstacle) return false;
    try {
      await this.driver.reader.ping();
      return true;
    } catch (error) {
      this.set(error instanceof ConnectionError && error.reason === 'refused' ? 'stopped' : 'unreachable');
      return false;
    }
  }

  async probe(): Promise<void> {
    if (!(await this.ping())) return;
    const locked = await this.driver.reader.isLocked(AbortSignal.timeout(PROBE_MS)).catch(() => undefined);
    this.set(locked === undefined ? 'slow' : locked ? 'locked' : 'ready');
  }

  /** Turns whatever a command threw into a refusal that names the phone's condition. */
  async explain(error: unknown): Promise<Refusal> {
    if (!(error instanceof ConnectionError || error instanceof ProtocolError)) return asRefusal(error);
    if (!(await this.ping())) return this.refusal();
    if (!isTimeout(error)) return asRefusal(error);
    this.set('slow');
    return this.refusal();
  }

  refusal(): Refusal {
    const state = this.condition === 'ready' ? 'connecting' : this.condition;
    const { what, nextStep } = this.trouble ?? TROUBLES.connecting;
    return new Refusal(state === 'slow' ? 'timeout' : 'not_drivable', `${what}.`, nextStep, { state });
  }
}
