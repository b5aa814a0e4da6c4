import { areaOf, contains, intersection } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import { isBanner } from '../../screen/hit-test.ts';
import { clocksOf, contentChanged } from '../../screen/identity.ts';
import { closest, isScroller } from '../../screen/node.ts';
import { boundsOf, listedRows, type Screen } from '../../screen/screen.ts';
import { sleep } from '../../waiting.ts';
import { type Glance, lookAlike } from '../observe/frames.ts';
import type { Observation } from '../observe/observer.ts';

/** `unseen` is no change in the tree, with pictures that cannot tell. `blind` has neither a tree to go by nor a picture. */
export type Finding = 'changed' | 'same' | 'unseen' | 'blind';

/** Takes one picture after another from one source, since a frame and a still of one screen are not quite alike. */
export type Camera = (signal: AbortSignal) => Promise<Glance | undefined>;

const LARGE_IMAGE_SHARE = 0.1;
/** A new picture must last this long, or it may be one phase of something that blinks. */
const LASTING = { leastMs: 400, shareOfSettling: 1.5, leastPictures: 3, gapMs: 30 };

/** Knows the screen from just before an input, and says afterwards whether the input changed it. */
export class Witness {
  constructor(
    private readonly before: Screen,
    private readonly settleMs: number,
    private readonly pictures?: { camera: Camera; baseline: Glance },
  ) {}

  async finding(inputs: Input[], { screen: after }: Observation, signal: AbortSignal): Promise<Finding> {
    const { before } = this;
    if (contentChanged(before, after)) return 'changed';
    const [banner, bannerAfter] = [before, after].map(({ shown }) => [...shown].find(isBanner));
    const bannerMoved = banner?.label !== bannerAfter?.label || Boolean(banner) !== Boolean(bannerAfter);
    const touches = inputs.flatMap((input) =>
      input.type === 'tap' ? input.at : input.type === 'drag' ? input.from : [],
    );
    if (banner && bannerMoved && touches.some((point) => contains(banner.rect, point))) return 'changed';
    // Banners and clocks change the picture by themselves.
    const finding = bannerMoved || clocksOf(before) !== clocksOf(after) ? 'unseen' : await this.byPixels(signal);
    if (finding === 'changed' || finding === 'same') return finding;
    if (!picturesMatter(after)) return 'same';
    return saysLittle(after) ? finding : 'unseen';
  }

  private async byPixels(signal: AbortSignal): Promise<Finding> {
    if (!this.pictures) return 'blind';
    const { camera, baseline } = this.pictures;
    const first = await camera(signal);
    if (!first) return 'blind';
    if (lookAlike(baseline, first)) return 'same';
    const lastsUntil = Date.now() + Math.max(LASTING.leastMs, this.settleMs * LASTING.shareOfSettling);
    for (let taken = 1; taken < LASTING.leastPictures || Date.now() < lastsUntil; taken++) {
      await sleep(LASTING.gapMs, signal);
      const next = await camera(signal);
      if (!next || !lookAlike(first, next)) return 'unseen';
    }
    return 'changed';
  }
}

export function saysLittle(screen: Screen): boolean {
  return !screen.alert && !listedRows(screen).some((row) => row.interactive);
}

/** Whether an input may well change the picture and leave the tree as it was: on a canvas, or in a pager of photos. */
export function picturesMatter(screen: Screen): boolean {
  const bounds = boundsOf(screen.size);
  return (
    saysLittle(screen) ||
    [...screen.shown].some((node) => {
      const drawn = node.kind === 'Image' && intersection(node.rect, bounds);
      return drawn && areaOf(drawn) >= areaOf(bounds) * LARGE_IMAGE_SHARE && closest(node, isScroller);
    })
  );
}
