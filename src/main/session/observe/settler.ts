import type { FocusedElement } from '../../driver/driver.ts';
import type { Config } from '../../policy/policy.ts';
import { picturesMatter } from '../../screen/drawn-content.ts';
import { contentChanged, digestOf } from '../../screen/identity.ts';
import type { Screen } from '../../screen/screen.ts';
import { monotonicNow, sleep, until } from '../../waiting.ts';
import { type Frames, type Motion, Stillness } from './frames.ts';
import { type Aim, landingOf, landingOfSearch } from './landing.ts';
import { frameOf, isPlausible, type Observation } from './observation.ts';
import type { Stills } from './stills.ts';
import type { ReadHints, TreeReader } from './tree-reader.ts';

/** How much of the settling time is enough to answer after, once an input has plainly landed. */
const EARLY_SHARE = 0.5;
/** How much of the settling time the first change gets to show, on top of that time. */
const REACTION_SHARE = 1.4;
/** How much of it a search gets to show its results. */
const SEARCH_SHARE = 1.5;
const FRAME_MS = 50;
/** Frames do not come on the dot, and one that is a moment early must not cost the wait for another. */
const JITTER_SHARE = 0.06;

interface Pause {
  frames: Motion;
  focus: FocusedElement | undefined;
}

export interface Settling {
  before: Observation;
  /** The last screen whose tree was read. */
  lastRead: Screen | undefined;
  /** The input went to a field, which may have the focus now with no keyboard on screen. */
  expectsFocus: boolean;
  isTap: boolean;
  /** It was text for a search field, which pauses after the last key before it shows its results. */
  startsSearch: boolean;
  /** Nothing was at stake in the input, so its effect may be read in the quick ways. */
  quick?: Aim;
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
    const { before, lastRead, quick, startsSearch } = settling;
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
    // With no frame from before the input, the first one counts as a change though it proves none.
    const showsEffect = (): boolean => stillness.changes > (frameBefore ? 0 : 1);
    const earlyMs = settleMs * (EARLY_SHARE - JITTER_SHARE);
    // The read runs while the wait does, and ends with it. Frames come only so often, so it starts one early.
    const beforeReadMs = (quick ? earlyMs : settleMs) - this.trees.durationMs - FRAME_MS;
    const pause = (giveUp: number): Promise<Pause> => this.pause(settling, stillness, beforeReadMs, giveUp, signal);

    let screen: Screen | undefined;
    let { frames, focus } = await pause(giveUpAt);
    while (frames === 'still') {
      const { changes } = stillness;
      const earlier = screen;
      const read = await stillness.during(this.readWithStill(settling, showsEffect(), focus, signal), signal);
      [screen, focus] = [read.screen, undefined];
      const landing =
        showsEffect() &&
        quick &&
        (startsSearch ? landingOfSearch(earlier, screen) : landingOf(quick, before.screen, screen));
      const holdMs = landing ? earlyMs : settleMs * (startsSearch && !earlier ? SEARCH_SHARE : 1);
      const lastChance = Math.max(giveUpAt, monotonicNow());
      // One late change, such as a search's results, is read while its own wait runs. Any more are waited out first.
      frames = await stillness.heldFor(holdMs, lastChance, signal, earlier ? undefined : changes);
      if (frames === 'changed') ({ frames, focus } = await pause(lastChance));
      if (frames !== 'still' || stillness.changes !== changes) continue;
      const streamLags = changes === 0 && digestOf(screen) !== digestOf(before.screen);
      if (streamLags || !isPlausible(screen, lastRead) || screen.size.width !== before.screen.size.width) break;
      // Otherwise the stream may just be late, which matters where the tree would not show the effect.
      const streamInSync = showsEffect() || !picturesMatter(screen);
      const settlesAt = landing && landing !== 'field' ? stillness.stillSince + settleMs : undefined;
      return { ...read, picture: stillness.picture, streamInSync, settlesAt };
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
    for (let earlier = first ?? (await this.read(settling, {}, signal)), reads = 0; ; reads++) {
      await sleep(timing.settle_ms / 2 - this.trees.durationMs, signal);
      const needsPictures = this.frames.hasStream || audit.pictures || picturesMatter(earlier);
      const needsStill = needsPictures && isPlausible(earlier, settling.lastRead);
      const still = needsStill ? await this.stills.take(signal) : undefined;
      const screen = await this.read(settling, { still }, signal);
      const agree = digestOf(screen) === digestOf(earlier);
      if (agree && isPlausible(screen, settling.lastRead))
        return { screen, still, picture: still && (await this.frames.pictureFrom(still, screen.size, signal)) };
      // A slow phone may use up the time in two reads, and one that was mid-transition deserves a third.
      if (monotonicNow() >= giveUpAt && (agree || reads > 0)) return { screen, stillChanging: !agree };
      earlier = screen;
    }
  }

  /** Waits until a read is worth starting. After keys, the idle phone is asked for the focus, which holds while the picture does. */
  private async pause(
    { quick }: Settling,
    stillness: Stillness,
    ms: number,
    giveUpAt: number,
    signal: AbortSignal,
  ): Promise<Pause> {
    const asks = quick?.keepsFocus && this.frames.newestImage;
    const focus = asks ? await stillness.during(this.trees.focusIfAnswered(signal), signal) : undefined;
    const { changes } = stillness;
    const frames = await stillness.pausedFor(ms, giveUpAt, signal);
    return { frames, focus: stillness.changes === changes ? focus : undefined };
  }

  /** The phone takes the still beside the read, so it adds no time. */
  private async readWithStill(
    settling: Settling,
    showsEffect: boolean,
    focus: FocusedElement | undefined,
    signal: AbortSignal,
  ): Promise<Observation> {
    const still = this.stills.take(signal);
    const { before, quick } = settling;
    const mayInfer = showsEffect && quick !== undefined;
    const [taken, screen] = await Promise.all([still, this.read(settling, { still, mayInfer, focus }, signal)]);
    // The picture changed, so where the tree does not prove that, only the phone can tell what was shown or hidden.
    const missesChange = screen.source.isVisibilityInferred && !contentChanged(before.screen, screen);
    return { screen: missesChange ? await this.read(settling, { still }, signal) : screen, still: taken };
  }

  private read(
    { expectsFocus, isTap, quick }: Settling,
    { still, mayInfer, focus }: ReadHints,
    signal: AbortSignal,
  ): Promise<Screen> {
    const hints: ReadHints = {
      still,
      mayInfer,
      focus,
      trustsActiveApps: quick !== undefined,
      afterInput: { expectsFocus, isTap },
    };
    if (isTap || quick) hints.isUndimmed = async (size) => this.stills.isUndimmed(await still, size, signal);
    return until(this.trees.read('implicit', signal, hints), signal);
  }
}
