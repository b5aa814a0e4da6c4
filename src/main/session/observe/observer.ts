import { isDeepStrictEqual } from 'node:util';
import type { Size } from '../../../preload/contract/geometry.ts';
import type { DriverReader, FocusedElement } from '../../driver/driver.ts';
import type { Config } from '../../policy/policy.ts';
import { picturesMatter, saysLittle } from '../../screen/drawn-content.ts';
import { digestOf } from '../../screen/identity.ts';
import type { Screen } from '../../screen/screen.ts';
import { sleep, until } from '../../waiting.ts';
import { type Frames, lookAlike, type ScreenPicture, Stillness } from './frames.ts';
import type { Health } from './health.ts';
import { PlaceholderDrafts } from './placeholder-drafts.ts';
import { type TreeNeed, TreeReader } from './tree-reader.ts';

/** One read of the phone, unredacted. */
export interface Observation {
  screen: Screen;
  /** Present only when the screen held still around the read, so that picture and tree agree. */
  picture?: ScreenPicture;
  /** The stream is known to have caught up with this read, so a later frame that differs shows a later change. */
  streamInSync?: boolean;
  /** The wait for it to hold still ran out. */
  stillChanging?: boolean;
}

/** A picture from just before an input. A frame and a still are never quite alike, so the next comes from the same source. */
export interface Baseline {
  picture: ScreenPicture;
  takeAnother(signal: AbortSignal): Promise<ScreenPicture | undefined>;
}

/** The shortest stillness worth starting a slow read on; the rest of the wait overlaps the read. */
const FIRST_STILL_MS = 120;
/** How much of the settling time the first change gets to show, on top of that time. */
const REACTION_SHARE = 0.8;

/** Keeps tree reads few: it shares them, settles on frames, and reuses a read while pictures show no change. */
export class Observer {
  /** The newest read, whether or not it still holds. */
  last: Observation | undefined;
  readonly trees: TreeReader;
  readonly drafts = new PlaceholderDrafts();
  /** Counts inputs, so that a read can tell whether one came after it began. */
  private epoch = 0;
  private epochOfLast = 0;
  private shared: Promise<Observation> | undefined;

  constructor(
    private readonly reader: DriverReader,
    private readonly frames: Frames,
    private readonly health: Health,
    private readonly config: Config,
    private readonly closed: AbortSignal,
    private readonly onRead: () => void,
  ) {
    this.trees = new TreeReader(reader, health);
  }

  /** Called for every input, so that no earlier read is joined or reused. */
  invalidate(): void {
    this.epoch++;
    this.shared = undefined;
  }

  /** A fresh read, which callers that arrive meanwhile share. */
  look(signal: AbortSignal): Promise<Observation> {
    if (!this.shared) {
      const reading = this.read('explicit', this.closed).finally(() => {
        if (this.shared === reading) this.shared = undefined;
      });
      this.shared = reading;
    }
    return until(this.shared, signal);
  }

  /** The screen to act on. `justRead` is a read that the same call made with no wait since. */
  current(justRead: Observation | undefined, signal: AbortSignal): Promise<Observation> {
    // The stream runs behind the phone, and a touch must not. A still costs far less than the read that it may save.
    return this.reuseOrRead(justRead, (size) => this.stillPicture(size, signal), signal);
  }

  /** The screen to wait on, for which a frame that is a little behind is good enough. */
  recent(signal: AbortSignal): Promise<Observation> {
    const picture = (size: Size): Promise<ScreenPicture | undefined> =>
      this.frames.newestImage ? this.frames.next(size, signal) : this.stillPicture(size, signal);
    return this.reuseOrRead(undefined, picture, signal);
  }

  async read(need: TreeNeed, signal: AbortSignal): Promise<Observation> {
    const { last, epoch, epochOfLast } = this;
    const frameBefore = this.frames.newestImage;
    let screen = await until(this.trees.read(need, signal), signal);
    if (screen.capture === 'empty' && !isPlausible(screen, last?.screen)) {
      await sleep(this.config.settings.timing.settle_ms / 2, signal);
      screen = await until(this.trees.read(need, signal), signal);
    }
    const isSameTree = last !== undefined && digestOf(last.screen) === digestOf(screen);
    const after = await this.frames.newest(screen.size, signal);
    if (!after) {
      // Without a stream, the last picture still serves if nothing was sent and a full tree shows no change.
      const lastStillServes = isSameTree && epoch === epochOfLast && !saysLittle(screen);
      return this.keep({ screen, picture: lastStillServes ? last.picture : undefined }, epoch);
    }
    const before = frameBefore && (await this.frames.pictureFrom(frameBefore, screen.size, signal));
    const heldStill = before !== undefined && lookAlike(before, after);
    const isSamePicture = last?.picture !== undefined && lookAlike(last.picture, after);
    const streamLags = isSamePicture && !isSameTree;
    if (!heldStill || streamLags) return this.keep({ screen }, epoch);
    const nothingChanged = isSameTree && isSamePicture;
    return this.keep({ screen, picture: after, streamInSync: nothingChanged && last.streamInSync }, epoch);
  }

  /** The newest frame if the stream is in sync. Otherwise a still, and that only where pictures matter. */
  async baseline({ screen, picture, streamInSync }: Observation, signal: AbortSignal): Promise<Baseline | undefined> {
    const frame = streamInSync ? await this.frames.newest(screen.size, signal) : undefined;
    if (frame && picture && lookAlike(picture, frame))
      return { picture: frame, takeAnother: (later) => this.frames.next(screen.size, later) };
    const still = picturesMatter(screen) ? await this.stillPicture(screen.size, signal) : undefined;
    return still && { picture: still, takeAnother: (later) => this.stillPicture(screen.size, later) };
  }

  /** Waits for the screen to hold still after an input, and reads it. */
  async settle(before: Observation, signal: AbortSignal): Promise<Observation> {
    const { settle_ms: settleMs, settle_limit_ms: limitMs } = this.config.settings.timing;
    const startedAt = Date.now();
    const giveUpAt = startedAt + limitMs;
    const stillness = new Stillness(
      this.frames,
      before.screen.size,
      before.picture,
      startedAt + settleMs * REACTION_SHARE,
    );
    const firstStillMs = Math.max(Math.min(FIRST_STILL_MS, settleMs), settleMs - this.trees.durationMs);

    let screen: Screen | undefined;
    let frames = await stillness.heldFor(firstStillMs, giveUpAt, signal);
    while (frames === 'still') {
      const { changes } = stillness;
      screen = await until(this.trees.read('implicit', signal), signal);
      frames = await stillness.heldFor(settleMs, Math.max(giveUpAt, Date.now()), signal);
      if (frames !== 'still' || stillness.changes !== changes) continue;
      const streamLags = changes === 0 && digestOf(screen) !== digestOf(before.screen);
      if (streamLags || !isPlausible(screen, before.screen) || screen.size.width !== before.screen.size.width) break;
      // With no picture from before the input, the first frame counts as a change though it proves none.
      const streamShowedEffect = changes > (before.picture ? 0 : 1);
      // Otherwise the stream may just be late, which matters where the tree would not show the effect.
      const streamInSync = streamShowedEffect || !picturesMatter(screen);
      return this.keep({ screen, picture: stillness.picture, streamInSync }, this.epoch);
    }

    await sleep(startedAt + settleMs - Date.now(), signal);
    const settled = await this.settleByReads(screen, before.screen, giveUpAt, signal);
    const moving = frames === 'moving';
    return this.keep(
      { ...settled, picture: moving ? undefined : settled.picture, stillChanging: moving || settled.stillChanging },
      this.epoch,
    );
  }

  screenshot(signal: AbortSignal): Promise<Uint8Array> {
    return this.explained(this.reader.screenshot(signal), signal);
  }

  /** Which element has the keyboard, asked without reading the tree. */
  focus(signal: AbortSignal): Promise<FocusedElement | undefined> {
    return this.explained(this.reader.focus(signal), signal);
  }

  private async explained<T>(command: Promise<T>, signal: AbortSignal): Promise<T> {
    try {
      return await command;
    } catch (error) {
      signal.throwIfAborted();
      throw await until(this.health.explain(error), signal);
    }
  }

  /** Without a usable stream, the screen has settled when two reads in a row agree. */
  private async settleByReads(
    first: Screen | undefined,
    before: Screen,
    giveUpAt: number,
    signal: AbortSignal,
  ): Promise<Observation> {
    const { timing, audit } = this.config.settings;
    const read = (): Promise<Screen> => until(this.trees.read('implicit', signal), signal);
    for (let earlier = first ?? (await read()), reads = 0; ; reads++) {
      await sleep(timing.settle_ms / 2 - this.trees.durationMs, signal);
      const wantsPicture = isPlausible(earlier, before) && (audit.pictures || picturesMatter(earlier));
      const picture = wantsPicture ? await this.stillPicture(earlier.size, signal) : undefined;
      const screen = await read();
      const agree = digestOf(screen) === digestOf(earlier);
      if (agree && isPlausible(screen, before)) return { screen, picture };
      // A slow phone may use up the time in two reads, and one that was mid-transition deserves a third.
      if (Date.now() >= giveUpAt && (agree || reads > 0)) return { screen, stillChanging: !agree };
      earlier = screen;
    }
  }

  private async stillPicture(size: Size, signal: AbortSignal): Promise<ScreenPicture | undefined> {
    const image = await this.reader.screenshot(signal).catch(() => undefined);
    return image && this.frames.pictureFrom(image, size, signal);
  }

  private async reuseOrRead(
    justRead: Observation | undefined,
    takePicture: (size: Size) => Promise<ScreenPicture | undefined>,
    signal: AbortSignal,
  ): Promise<Observation> {
    const last = this.epoch === this.epochOfLast ? this.last : undefined;
    if (last && last === justRead) return last;
    if (last?.picture && last.screen.capture !== 'failed') {
      const [now, samePlace] = await Promise.all([
        takePicture(last.screen.size),
        this.isStillInFront(last.screen, signal),
      ]);
      if (samePlace && now && lookAlike(last.picture, now)) return last;
    }
    return this.read('implicit', signal);
  }

  /** The app and the alert decide what a touch may do, and both are cheap to ask for. */
  private async isStillInFront(screen: Screen, signal: AbortSignal): Promise<boolean> {
    try {
      const app = await this.reader.frontApp(signal);
      const sameApp = app !== undefined && (app === screen.app || screen.alert !== undefined);
      return sameApp && isDeepStrictEqual(await this.reader.alert(signal), screen.alert);
    } catch {
      return false;
    }
  }

  private keep(observation: Observation, epochAtStart: number): Observation {
    if (epochAtStart !== this.epoch) return observation;
    this.config.policy.redactor.secrets.follow(observation.screen);
    this.drafts.follow(observation.screen);
    [this.last, this.epochOfLast] = [observation, epochAtStart];
    this.health.screenSize = observation.screen.size;
    this.onRead();
    return observation;
  }
}

function hasTree(screen: Screen): boolean {
  return screen.capture === 'whole' || screen.capture === 'incomplete';
}

/** Trees are briefly empty during transitions, so an empty one counts only where the same app had none before. */
function isPlausible(screen: Screen, before: Screen | undefined): boolean {
  return hasTree(screen) || (before !== undefined && !hasTree(before) && before.app === screen.app);
}
