import { FULL_REACH } from '../../policy/scope.ts';
import type { Vision } from '../../vision/vision.ts';
import { until } from '../../waiting.ts';
import type { Observation, Observer } from '../observe/observer.ts';
import type { OutputFilter } from '../output/output-filter.ts';
import type { Approvals } from './approvals.ts';
import type { ShownStakes } from './request.ts';

/** Pictures for cards: as it is for the window, and masked for a paired device. */
export class CardPictures {
  constructor(
    private readonly observer: Pick<Observer, 'screenshot'>,
    private readonly vision: Vision,
    private readonly output: Pick<OutputFilter, 'allows' | 'mask'>,
    private readonly approvals: Pick<Approvals, 'needsMaskedPicture'>,
    private readonly hasWindow: boolean,
  ) {}

  /** A request is still worth asking without its picture. */
  async of(observation: Observation, signal: AbortSignal): Promise<ShownStakes['picture']> {
    const { screen, picture, isUnread } = observation;
    const masks = this.approvals.needsMaskedPicture && !isUnread && this.output.allows(screen, FULL_REACH);
    if (!this.hasWindow && !masks) return undefined;
    const render = async (): Promise<ShownStakes['picture']> => {
      const taken = picture?.image ?? (await this.observer.screenshot(signal));
      const image = await this.vision.render(taken, screen.size);
      return { image, size: screen.size, masked: masks ? await this.masked(taken, observation) : undefined };
    };
    return until(
      render().catch(() => undefined),
      signal,
    );
  }

  /** A picture that could not be checked for private text does not leave the computer. */
  private async masked(image: Uint8Array, { screen, picture }: Observation): Promise<Uint8Array | undefined> {
    const steady = picture !== undefined;
    const result = await this.output.mask({ image, screens: [screen], steady }).catch(() => undefined);
    return result?.checked ? result.jpeg : undefined;
  }
}
