import type { StepPictures } from '../../../preload/contract/audit.ts';
import { messageOf } from '../../refusal.ts';
import { until } from '../../waiting.ts';
import type { Card } from '../approval/pending-request.ts';
import type { Observation, Observer } from '../observe/observer.ts';
import type { Services } from '../services.ts';
import type { Capture, Exit } from './output-filter.ts';

/** Past this backlog a picture is dropped, so that a quick agent cannot fill the memory. */
const MOST_PENDING = 16;

/** The pictures that go with an action: unmasked on its card, masked in the audit log. */
export class Pictures {
  private readonly pending = new Set<Promise<void>>();

  constructor(
    private readonly services: Services,
    private readonly observer: Observer,
    private readonly exit: Exit,
  ) {}

  async forCard({ screen: { size }, glance }: Observation, signal: AbortSignal): Promise<Card['picture']> {
    if (!this.services.hasWindow) return undefined;
    const render = async (): Promise<Uint8Array> =>
      this.services.vision.render(glance?.image ?? (await this.observer.screenshot(signal)), size);
    const image = await until(
      render().catch(() => undefined),
      signal,
    );
    return image && { image, size };
  }

  /** Nothing is captured in an app that is out of scope. */
  async capture({ screen, glance }: Observation, signal: AbortSignal): Promise<Capture | undefined> {
    if (!this.services.settings.audit.pictures || !this.exit.allows(screen)) return undefined;
    const image = glance?.image ?? (await this.observer.screenshot(signal).catch(() => undefined));
    return image && { image, screens: [screen], steady: glance !== undefined };
  }

  /** Masks and stores in the background. A picture that could not be checked is not kept. */
  store(seq: number, moment: keyof StepPictures, capture: Capture | undefined): void {
    if (!capture || this.pending.size >= MOST_PENDING) return;
    const storing = this.exit
      .picture(capture)
      .then(({ jpeg, checked }) => void (checked && this.services.log.pictures.add(seq, moment, jpeg)))
      .catch((error: unknown) => this.services.warn(`A picture of step ${seq} was not stored: ${messageOf(error)}`))
      .finally(() => this.pending.delete(storing));
    this.pending.add(storing);
  }

  async flush(): Promise<void> {
    await Promise.all(this.pending);
  }
}
