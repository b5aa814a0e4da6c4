import { contains } from '../../../preload/contract/geometry.ts';
import type { Input } from '../../driver/input.ts';
import { picturesMatter, saysLittle } from '../../screen/drawn-content.ts';
import { isBanner } from '../../screen/hit-test.ts';
import { clocksOf, contentChanged } from '../../screen/identity.ts';
import type { Screen } from '../../screen/screen.ts';
import { monotonicNow, sleep } from '../../waiting.ts';
import { lookAlike } from '../observe/frames.ts';
import type { Baseline } from '../observe/observer.ts';
import { touchOf } from './plan.ts';

/** `unseen` is no change in the tree, with pictures that cannot tell. `blind` has neither a tree to go by nor a picture. */
export type Change = 'changed' | 'same' | 'unseen' | 'blind';

interface Evidence {
  inputs: Input[];
  before: Screen;
  after: Screen;
  baseline: Baseline | undefined;
  settleMs: number;
}

/** A new picture must last this long, or it may be one phase of something that blinks. */
const LASTING = { leastMs: 400, shareOfSettling: 1.5, leastPictures: 3, gapMs: 30 };

/** Home or a launch, from an app whose tree was not read. */
export function changeOfApp({ inputs, before, after }: Evidence): Change {
  const restarts = inputs.some((input) => input.type === 'launch' && input.fresh && input.app === after.app);
  return restarts || before.app !== after.app ? 'changed' : 'same';
}

/** Whether the inputs changed the screen: by its tree, or else by its pixels. */
export async function changeIn(evidence: Evidence, signal: AbortSignal): Promise<Change> {
  const { inputs, before, after } = evidence;
  if (contentChanged(before, after)) return 'changed';
  const [banner, bannerAfter] = [before, after].map(({ shown }) => [...shown].find(isBanner));
  const bannerMoved = banner?.label !== bannerAfter?.label || Boolean(banner) !== Boolean(bannerAfter);
  const touches = inputs.flatMap((input) => touchOf([input])?.from ?? []);
  if (banner && bannerMoved && touches.some((point) => contains(banner.rect, point))) return 'changed';
  const changedByItself = bannerMoved || clocksOf(before) !== clocksOf(after);
  const change = changedByItself ? 'unseen' : await changeInPixels(evidence, signal);
  if (change === 'changed' || change === 'same') return change;
  if (!picturesMatter(after)) return 'same';
  return saysLittle(after) ? change : 'unseen';
}

async function changeInPixels({ baseline, settleMs }: Evidence, signal: AbortSignal): Promise<Change> {
  const first = await baseline?.takeAnother(signal);
  if (!baseline || !first) return 'blind';
  if (lookAlike(baseline.picture, first)) return 'same';
  const lastsUntil = monotonicNow() + Math.max(LASTING.leastMs, settleMs * LASTING.shareOfSettling);
  for (let taken = 1; taken < LASTING.leastPictures || monotonicNow() < lastsUntil; taken++) {
    await sleep(LASTING.gapMs, signal);
    const next = await baseline.takeAnother(signal);
    if (!next || !lookAlike(first, next)) return 'unseen';
  }
  return 'changed';
}
