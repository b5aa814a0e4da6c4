import { isDeepStrictEqual } from 'node:util';
import type { Size } from '../../../preload/contract/geometry.ts';
import { digestOf } from '../../screen/identity.ts';
import type { Screen } from '../../screen/screen.ts';
import { sleep, until } from '../../waiting.ts';
import type { WdaReader } from '../../wda/reader.ts';
import { type Camera, picturesMatter, saysLittle, Witness } from '../input/verifier.ts';
import type { Services } from '../services.ts';
import { type Frames, type Glance, lookAlike, Stillness } from './frames.ts';
import type { Health } from './health.ts';
import { PlaceholderDrafts } from './placeholder-drafts.ts';
import { type TreeNeed, TreeReader } from './tree-reader.ts';

/** One read of the phone, unredacted. */
export interface Observation {
  screen: Screen;
  /** Present only when the screen held still around the read, so that picture and tree agree. */
  glance?: Glance;
  /** The glance is a frame that was watched holding still, so the stream cannot merely have been behind. */
  watched?: boolean;
  /** The wait for it to hold still ran out. */
  stillChanging?: boolean;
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
  private inputs = 0;
  private inputsAtLast = 0;
  private shared: Promise<Observation> | undefined;

  constructor(
    private readonly reader: WdaReader,
    private readonly frames: Frames,
    private readonly health: Health,
    private readonly services: Services,
    private readonly closed: AbortSignal,
    private readonly onRead: (observation: Observation) => void,
  ) {
    this.trees = new TreeReader(reader, health);
  }

  /** Called for every input, so that no earlier read is joined or reused. */
  invalidate(): void {
    this.inputs++;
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

  /** The screen to act on. `justSeen` is a read that the same call made with no wait since. */
  current(justSeen: Observation | undefined, signal: AbortSignal): Promise<Observation> {
    // The stream runs behind the phone, and a touch must not. A still costs far less than the read that it may save.
    return this.reuseOrRead(justSeen, (size) => this.stillPicture(size, signal), signal);
  }

  /** The screen to wait on, for which a frame that is a little behind is good enough. */
  recent(signal: AbortSignal): Promise<Observation> {
    const picture = (size: Size): Promise<Glance | undefined> =>
      this.frames.newestImage ? this.frames.next(size, signal) : this.stillPicture(size, signal);
    return this.reuseOrRead(undefined, picture, signal);
  }

  async read(need: TreeNeed, signal: AbortSignal): Promise<Observation> {
    const { last, inputs, inputsAtLast } = this;
    const image = this.frames.newestImage;
    let screen = await until(this.trees.read(need, signal), signal);
    if (screen.capture === 'empty' && !isPlausible(screen, last?.screen)) {
      await sleep(this.services.settings.timing.settle_ms / 2, signal);
      screen = await until(this.trees.read(need, signal), signal);
    }
    const now = await this.frames.newest(screen.size, signal);
    const earlier = now && image && (await this.frames.glanceAt(image, screen.size, signal));
    const sameTree = last !== undefined && digestOf(last.screen) === digestOf(screen);
    // A tree that changed under an unchanged picture shows that the stream is behind.
    const streamLags = now && last?.glance && !sameTree && lookAlike(last.glance, now);
    const heldStill = now && earlier && lookAlike(earlier, now) && !streamLags;
    const carried = !now && sameTree && inputs === inputsAtLast && !saysLittle(screen) ? last.glance : undefined;
    const watched = heldStill && sameTree && last.watched && last.glance && lookAlike(last.glance, now);
    return this.keep({ screen, glance: heldStill ? now : carried, watched }, inputs);
  }

  /** Call it just before an input. Where the stream cannot vouch for the picture and pictures matter, it takes a still. */
  async witness({ screen, glance, watched }: Observation, mayLook: boolean, signal: AbortSignal): Promise<Witness> {
    const { settle_ms: settleMs } = this.services.settings.timing;
    if (!mayLook) return new Witness(screen, settleMs);
    const frame = watched ? await this.frames.newest(screen.size, signal) : undefined;
    if (frame && glance && lookAlike(glance, frame)) {
      return new Witness(screen, settleMs, { baseline: frame, camera: (now) => this.frames.next(screen.size, now) });
    }
    const camera: Camera = (now) => this.stillPicture(screen.size, now);
    const baseline = picturesMatter(screen) ? await camera(signal) : undefined;
    return new Witness(screen, settleMs, baseline && { baseline, camera });
  }

  /** Waits for the screen to hold still after an input, and reads it. */
  async settle(before: Observation, signal: AbortSignal): Promise<Observation> {
    const { settle_ms: settleMs, settle_limit_ms: limitMs } = this.services.settings.timing;
    const startedAt = Date.now();
    const giveUpAt = startedAt + limitMs;
    const stillness = new Stillness(
      this.frames,
      before.screen.size,
      before.glance,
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
      // A stream that showed nothing may yet show this input's effect, where only pictures would tell.
      const watched = changes > (before.glance ? 0 : 1) || !picturesMatter(screen);
      return this.keep({ screen, glance: stillness.glance, watched }, this.inputs);
    }

    await sleep(startedAt + settleMs - Date.now(), signal);
    const settled = await this.settleByReads(screen, before.screen, giveUpAt, signal);
    const moving = frames === 'moving';
    return this.keep(
      { ...settled, glance: moving ? undefined : settled.glance, stillChanging: moving || settled.stillChanging },
      this.inputs,
    );
  }

  async screenshot(signal: AbortSignal): Promise<Uint8Array> {
    try {
      return await this.reader.screenshot(signal);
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
    const { timing, audit } = this.services.settings;
    const read = (): Promise<Screen> => until(this.trees.read('implicit', signal), signal);
    for (let earlier = first ?? (await read()), reads = 0; ; reads++) {
      await sleep(timing.settle_ms / 2 - this.trees.durationMs, signal);
      const wantsPicture = isPlausible(earlier, before) && (audit.pictures || picturesMatter(earlier));
      const glance = wantsPicture ? await this.stillPicture(earlier.size, signal) : undefined;
      const screen = await read();
      const agree = digestOf(screen) === digestOf(earlier);
      if (agree && isPlausible(screen, before)) return { screen, glance };
      // A slow phone may use up the time in two reads, and one that was mid-transition deserves a third.
      if (Date.now() >= giveUpAt && (agree || reads > 0)) return { screen, stillChanging: !agree };
      earlier = screen;
    }
  }

  private async stillPicture(size: Size, signal: AbortSignal): Promise<Glance | undefined> {
    const image = await this.reader.screenshot(signal).catch(() => undefined);
    return image && this.frames.glanceAt(image, size, signal);
  }

  private async reuseOrRead(
    justSeen: Observation | undefined,
    picture: (size: Size) => Promise<Glance | undefined>,
    signal: AbortSignal,
  ): Promise<Observation> {
    const last = this.inputs === this.inputsAtLast ? this.last : undefined;
    if (last && last === justSeen) return last;
    if (last?.glance && last.screen.capture !== 'failed') {
      const [now, samePlace] = await Promise.all([picture(last.screen.size), this.isStillInFront(last.screen, signal)]);
      if (samePlace && now && lookAlike(last.glance, now)) return last;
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

  private keep(observation: Observation, inputsAtStart: number): Observation {
    if (inputsAtStart !== this.inputs) return observation;
    this.services.policy.redactor.secrets.follow(observation.screen);
    this.drafts.follow(observation.screen);
    [this.last, this.inputsAtLast] = [observation, inputsAtStart];
    this.onRead(observation);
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
