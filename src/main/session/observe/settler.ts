import type { Config } from '../../policy/policy.ts';
import { picturesMatter } from '../../screen/drawn-content.ts';
import { digestOf } from '../../screen/identity.ts';
import type { Screen } from '../../screen/screen.ts';
import { monotonicNow, sleep, until } from '../../waiting.ts';
import { type Frames, Stillness } from './frames.ts';
import { frameOf, isPlausible, type Observation } from './observation.ts';
import type { Stills } from './stills.ts';
import type { ReadHints, TreeReader } from './tree-reader.ts';

/** The shortest stillness worth starting a slow read on; the rest of the wait overlaps the read. */
const FIRST_STILL_MS = 120;
/** How much of the settling time the first change gets to show, on top of that time. */
const REACTION_SHARE = 0.8;

export interface Settling {
  before: Observation;
  /** The last screen whose tree was read. */
  lastRead: Screen | undefined;
  /** The input went to a field, which may have the focus now with no keyboard on screen. */
  expectsFocus: boolean;
  isTap: boolean;
}

/** Waits for the screen to hold still after an input, and reads it: by the stream's frames, or else by reads. */
export class Settler {
  constructor(
    private readonly trees: TreeReader,
    private readonly frames: Frames,
    private readonly stills: Stills,
    private readonly config: Config,
  ) {}

  async settle(settling: Settling, signal: AbortSignal): Promise<Observation> {
    const { before, lastRead } = settling;
    const { settle_ms: settleMs, settle_limit_ms: limitMs } = this.config.settings.timing;
    const startedAt = monotonicNow();
    const giveUpAt = startedAt + limitMs;
    const frameBefore = frameOf(before);
    const stillness = new Stillness(
      this.frames,
      before.screen.size,
      frameBefore,
      startedAt + settleMs * REACTION_SHARE,
    );
    const firstStillMs = Math.max(Math.min(FIRST_STILL_MS, settleMs), settleMs - this.trees.durationMs);

    let screen: Screen | undefined;
    // Taking the still is part of the wait, so the tree is asked for as soon as that ends.
    let frames = await stillness.pausedFor(firstStillMs - this.stills.durationMs, giveUpAt, signal);
    while (frames === 'still') {
      const { changes } = stillness;
      const still = await stillness.during(this.stills.take(signal), signal);
      if (stillness.changes !== changes && monotonicNow() < giveUpAt) {
        frames = await stillness.heldFor(firstStillMs, giveUpAt, signal);
        continue;
      }
      const read = await stillness.during(this.read(settling, still, signal), signal);
      screen = read.screen;
      frames = await stillness.heldFor(settleMs, Math.max(giveUpAt, monotonicNow()), signal);
      if (frames !== 'still' || stillness.changes !== changes) continue;
      const streamLags = changes === 0 && digestOf(screen) !== digestOf(before.screen);
      if (streamLags || !isPlausible(screen, lastRead) || screen.size.width !== before.screen.size.width) break;
      // With no frame from before the input, the first one counts as a change though it proves none.
      const streamShowedEffect = changes > (frameBefore ? 0 : 1);
      // Otherwise the stream may just be late, which matters where the tree would not show the effect.
      return { ...read, picture: stillness.picture, streamInSync: streamShowedEffect || !picturesMatter(screen) };
    }

    await sleep(startedAt + settleMs - monotonicNow(), signal);
    const settled = await this.settleByReads(settling, screen, giveUpAt, signal);
    return frames === 'moving' ? { screen: settled.screen, stillChanging: true } : settled;
  }

  /** Without a usable stream, the screen has settled when two reads in a row agree. */
  private async settleByReads(
    settling: Settling,
    first: Screen | undefined,
    giveUpAt: number,
    signal: AbortSignal,
  ): Promise<Observation> {
    const { timing, audit } = this.config.settings;
    for (let earlier = first ?? (await this.read(settling, undefined, signal)).screen, reads = 0; ; reads++) {
      await sleep(timing.settle_ms / 2 - this.trees.durationMs, signal);
      const needsPictures = this.frames.hasStream || audit.pictures || picturesMatter(earlier);
      const needsStill = needsPictures && isPlausible(earlier, settling.lastRead);
      const still = needsStill ? await this.stills.take(signal) : undefined;
      const { screen } = await this.read(settling, still, signal);
      const agree = digestOf(screen) === digestOf(earlier);
      if (agree && isPlausible(screen, settling.lastRead))
        return { screen, still, picture: still && (await this.frames.pictureFrom(still, screen.size, signal)) };
      // A slow phone may use up the time in two reads, and one that was mid-transition deserves a third.
      if (monotonicNow() >= giveUpAt && (agree || reads > 0)) return { screen, stillChanging: !agree };
      earlier = screen;
    }
  }

  private async read(
    { expectsFocus, isTap }: Settling,
    still: Uint8Array | undefined,
    signal: AbortSignal,
  ): Promise<Observation> {
    const hints: ReadHints = { still, afterInput: { expectsFocus } };
    if (still && isTap) hints.isUndimmed = (size) => this.stills.isUndimmed(still, size, signal);
    return { screen: await until(this.trees.read('implicit', signal, hints), signal), still };
  }
}
