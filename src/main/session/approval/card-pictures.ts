import type { Vision } from '../../vision/vision.ts';
import { until } from '../../waiting.ts';
import type { Observation, Observer } from '../observe/observer.ts';
import type { ShownStakes } from './request.ts';

/** Pictures for the window's cards. They are for the owner, so they are not masked. */
export class CardPictures {
  constructor(
    private readonly observer: Pick<Observer, 'screenshot'>,
    private readonly vision: Vision,
  ) {}

  /** A request is still worth asking without its picture. */
  async of({ screen: { size }, picture }: Observation, signal: AbortSignal): Promise<ShownStakes['picture']> {
    const render = async (): Promise<Uint8Array> =>
      this.vision.render(picture?.image ?? (await this.observer.screenshot(signal)), size);
    const image = await until(
      render().catch(() => undefined),
      signal,
    );
    return image && { image, size };
  }
}
