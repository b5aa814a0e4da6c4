import type { DriverReader, FocusedElement } from '../../driver/driver.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import type { Config } from '../../policy/policy.ts';
import { picturesMatter, saysLittle } from '../../screen/drawn-content.ts';
import { digestOf } from '../../screen/identity.ts';
import { placeOf, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { isUndimmed } from '../../vision/thumbnail.ts';
import { monotonicNow, sleep, until } from '../../waiting.ts';
import { EditTracker } from './edit-tracker.ts';
import { type Frames, lookAlike, type ScreenPicture } from './frames.ts';
import { isAloneInFront, isStillInFront } from './front-app.ts';
import type { Health } from './health.ts';
import { frameOf, isPlausible, type Observation } from './observation.ts';
import { PlaceholderDrafts } from './placeholder-drafts.ts';
import { Settler, type Settling } from './settler.ts';
import { Stills } from './stills.ts';
import { withFocusIn } from './tapped-field.ts';
import { type ReadHints, type TreeNeed, TreeReader } from './tree-reader.ts';

export type { Observation };

/** A picture from just before an input. A frame and a still are never quite alike, so the next comes from the same source. */
export interface Baseline {
  picture: ScreenPicture;
  takeAnother(signal: AbortSignal): Promise<ScreenPicture | undefined>;
}

type InputFacts = Partial<Pick<Settling, 'isTap' | 'startsSearch' | 'quick'>> & { isInField?: boolean };

/** Keeps tree reads few: it shares them, settles on frames, and reuses a read while pictures show no change. */
export class Observer {
  /** The newest read, whether or not it still holds. */
  last: Observation | undefined;
  readonly trees: TreeReader;
  readonly drafts = new PlaceholderDrafts();
  readonly edits = new EditTracker(() => this.config.policy.redactor.secrets);
  private readonly stills: Stills;
  private readonly settler: Settler;
  /** Counts inputs, so that a read can tell whether one came after it began. */
  private epoch = 0;
  private epochOfLast = 0;
  /** The last read that the phone has confirmed since. */
  private reused: Observation | undefined;
  private shared: Promise<Observation> | undefined;
  private readingAhead: Promise<void> | undefined;

  constructor(
    private readonly reader: DriverReader,
    private readonly frames: Frames,
    private readonly health: Health,
    private readonly config: Config,
    private readonly closed: AbortSignal,
    private readonly onRead: () => void,
  ) {
    this.trees = new TreeReader(reader, health);
    this.stills = new Stills(reader, frames, health);
    this.settler = new Settler(this.trees, frames, this.stills, config);
  }

  /** Called for every input, so that no earlier read is joined or reused. */
  invalidate(): void {
    this.epoch++;
    this.shared = undefined;
    this.readingAhead = undefined;
  }

  /** For when the next read may be of another phone. */
  forget(): void {
    this.invalidate();
    this.last = undefined;
    this.trees.departures.forget();
    this.edits.forget();
    this.health.screenSize = undefined;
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

  /** A read that nobody waits for yet. The next input waits and checks it, or reads for itself if this one failed. */
  readAhead(): void {
    if (this.readingAhead) return;
    const end = (): void => {
      if (this.readingAhead === reading) this.readingAhead = undefined;
    };
    const reading = this.read('implicit', this.closed).then(end, end);
    this.readingAhead = reading;
  }

  /** The screen to act on. `justRead` is a read that the same call made with no wait since. */
  async current(justRead: Observation | undefined, signal: AbortSignal): Promise<Observation> {
    if (this.readingAhead) await until(this.readingAhead, signal);
    const settlesAt = this.lastSinceInput?.settlesAt;
    await sleep((settlesAt ?? 0) - monotonicNow(), signal);
    if (justRead && justRead === this.lastSinceInput && (!settlesAt || justRead === this.reused)) {
      // An input may follow a read that did not ask for an alert only once the active apps agree that there is none.
      if (!justRead.screen.noAlertInferred || justRead === this.reused) return justRead;
      return (await isStillInFront(this.reader, justRead.screen, signal))
        ? this.reuse(justRead)
        : this.read('implicit', signal);
    }
    const last = this.reusable;
    // The stream runs behind the phone, and a touch must not. A still costs far less than the read that it may save.
    const still = last?.still && (await this.stills.take(signal));
    const holds = last && still && (await this.stills.matches(last, still, signal));
    return holds && (await isStillInFront(this.reader, last.screen, signal))
      ? this.reuse(last)
      : this.read('implicit', signal, still);
  }

  /** The screen to wait on, for which a frame that is a little behind is good enough. */
  async recent(signal: AbortSignal): Promise<Observation> {
    const last = this.reusable;
    // What is reported as there or absent rests on the phone's own word.
    if (last?.screen.source.isVisibilityInferred) return this.read('implicit', signal);
    const then = frameOf(last);
    const now = last && then && this.frames.newestImage && (await this.frames.next(last.screen.size, signal));
    if (!last || !then || !now) return this.current(undefined, signal);
    const holds = lookAlike(then, now) && (await isStillInFront(this.reader, last.screen, signal));
    return holds ? this.reuse(last) : this.read('implicit', signal);
  }

  /** The screen to leave by Home or a launch. The app in front is asked nothing, since it may never answer. */
  async toLeave(signal: AbortSignal, opens?: string): Promise<Observation> {
    this.keepStreamFlowing();
    const { epoch, reusable: last } = this;
    // Opening another app touches nothing, and the app in front tells its outcome. So a frame that is a little behind will do.
    const opensAnother = last && opens !== undefined && opens.toLowerCase() !== last.screen.app?.toLowerCase();
    if (opensAnother && (await this.seemsUnchanged(last, signal))) return last;
    const taking = last?.still && this.stills.take(signal);
    const [still, screen] = await Promise.all([
      taking,
      until(this.trees.read('none', signal, { still: taking }), signal),
    ]);
    const isSameApp = last && screen.app === last.screen.app;
    if (isSameApp && still && (await this.stills.matches(last, still, signal))) return last;
    const unread = { screen, isUnread: true };
    if (screen.app !== HOME_SCREEN || epoch !== this.epoch) return unread;
    return this.read('implicit', signal, still).catch(() => unread);
  }

  /** The read that a yes or a rule is used on. Its input follows at once, so the still is taken beside the tree. */
  readAfresh(signal: AbortSignal): Promise<Observation> {
    return this.read('implicit', signal, this.frames.hasStream ? this.stills.take(signal) : undefined);
  }

  /** `taken` is a screenshot from just now, or one that was asked for just now. */
  async read(need: TreeNeed, signal: AbortSignal, taken?: ReadHints['still']): Promise<Observation> {
    this.keepStreamFlowing();
    const { last, epoch, epochOfLast } = this;
    const frameBefore = this.frames.newestImage;
    const taking = taken ?? (this.frames.hasStream && need !== 'none' ? await this.stills.take(signal) : undefined);
    let [still, screen] = await Promise.all([taking, until(this.trees.read(need, signal, { still: taking }), signal)]);
    if (screen.capture === 'empty' && !isPlausible(screen, last?.screen)) {
      await sleep(this.config.settings.timing.settle_ms / 2, signal);
      still &&= await this.stills.take(signal);
      screen = await until(this.trees.read(need, signal, { still }), signal);
    }
    const isSameTree = last !== undefined && digestOf(last.screen) === digestOf(screen);
    const after = await this.frames.newest(screen.size, signal);
    if (!after) {
      // Without a stream, the last pictures still serve if nothing was sent and a full tree shows no change.
      const lastServes = isSameTree && epoch === epochOfLast && !saysLittle(screen);
      const pictures = lastServes && !this.frames.hasStream ? { picture: last.picture, still: last.still } : { still };
      return this.keep({ screen, ...pictures }, epoch);
    }
    const before = frameBefore && (await this.frames.pictureFrom(frameBefore, screen.size, signal));
    const lastFrame = frameOf(last);
    const isSamePicture = lastFrame !== undefined && lookAlike(lastFrame, after);
    const streamLags = isSamePicture && !isSameTree;
    if (before && !lookAlike(before, after)) return this.keep({ screen }, epoch);
    if (!before || streamLags) return this.keep({ screen, still }, epoch);
    const nothingChanged = isSameTree && isSamePicture;
    return this.keep({ screen, still, picture: after, streamInSync: nothingChanged && last.streamInSync }, epoch);
  }

  /** The newest frame if the stream is in sync. Otherwise a still, and that only where pictures matter. */
  async baseline(observation: Observation, signal: AbortSignal): Promise<Baseline | undefined> {
    const { screen, picture, still, streamInSync, isUnread } = observation;
    const frame = streamInSync ? await this.frames.newest(screen.size, signal) : undefined;
    if (frame && picture && lookAlike(picture, frame))
      return { picture: frame, takeAnother: (later) => this.frames.next(screen.size, later) };
    if (isUnread || !picturesMatter(screen)) return undefined;
    const takeAnother: Baseline['takeAnother'] = (later) => this.stills.takePicture(screen.size, later);
    // With a stream, each read takes a still of its own, and each reuse checks it.
    const isFresh = still && this.frames.hasStream;
    const first = await (isFresh ? this.frames.pictureFrom(still, screen.size, signal) : takeAnother(signal));
    return first && { picture: first, takeAnother };
  }

  /** After a tap on a field, in place of a read: the screen as it was, if the phone says that this field has the focus. */
  async focusAfterTap(before: Observation, field: Row, signal: AbortSignal): Promise<Observation | undefined> {
    if (!this.frames.hasStream) return undefined;
    const { epoch } = this;
    const focus = await this.hurried(() => this.trees.focusIfAnswered(signal));
    const screen = focus && withFocusIn(field, before.screen, focus);
    const at = monotonicNow();
    if (!screen || !(await isAloneInFront(this.reader, screen, signal))) return undefined;
    return this.reuse(this.keep({ screen, picture: before.picture, focus: { id: focus.id, at } }, epoch));
  }

  /** Waits for the screen to hold still after an input, and reads it. */
  async settle(
    before: Observation,
    signal: AbortSignal,
    { isInField, isTap = false, startsSearch = false, quick }: InputFacts = {},
  ): Promise<Observation> {
    this.keepStreamFlowing();
    const lastRead = (before.isUnread ? this.last : before)?.screen;
    // A tap elsewhere that takes the keyboard away has ended the editing.
    const expectsFocus = isInField || (!isTap && before.screen.rows.some((row) => row.focused));
    const settling = { before, lastRead, expectsFocus, isTap, startsSearch, quick };
    return this.keep(await this.hurried(() => this.settler.settle(settling, signal)), this.epoch);
  }

  /** Between two inputs with no read: the same app is in front, under no alert. An undimmed frame spares asking for one. */
  async isUndisturbed(screen: Screen, signal: AbortSignal): Promise<boolean> {
    if (!(await isStillInFront(this.reader, screen, signal))) return false;
    const frame = await this.frames.newest(screen.size, signal);
    return (frame && isUndimmed(frame.thumbnail)) || !(await this.explained(this.reader.alert(signal), signal));
  }

  screenshot(signal: AbortSignal): Promise<Uint8Array> {
    return this.explained(this.reader.screenshot(signal), signal);
  }

  /** Which element has the keyboard, asked without reading the tree. */
  focus(signal: AbortSignal): Promise<FocusedElement | undefined> {
    return this.explained(this.reader.focus(signal), signal);
  }

  textOf(field: UiNode, signal: AbortSignal): Promise<string> {
    return this.explained(this.reader.textOf(placeOf(field), signal), signal);
  }

  private async explained<T>(command: Promise<T>, signal: AbortSignal): Promise<T> {
    try {
      return await command;
    } catch (error) {
      signal.throwIfAborted();
      throw await until(this.health.explain(error), signal);
    }
  }

  private get lastSinceInput(): Observation | undefined {
    return this.epoch === this.epochOfLast ? this.last : undefined;
  }

  get reusable(): Observation | undefined {
    return this.last?.screen.capture === 'failed' ? undefined : this.lastSinceInput;
  }

  private reuse(last: Observation): Observation {
    this.keepStreamFlowing();
    this.reused = last;
    return last;
  }

  private keepStreamFlowing(): void {
    this.frames.rate.keepFlowing(this.config.settings.timing.settle_ms);
  }

  private hurried<T>(work: () => Promise<T>): Promise<T> {
    return this.frames.rate.hurried(this.config.settings.timing.settle_ms, work);
  }

  private async seemsUnchanged(last: Observation, signal: AbortSignal): Promise<boolean> {
    const [then, now] = [frameOf(last), await this.frames.newest(last.screen.size, signal)];
    if (!then || !now || !lookAlike(then, now)) return false;
    return !(await this.reader.isLocked(signal).catch(() => true)) && isAloneInFront(this.reader, last.screen, signal);
  }

  private keep(observation: Observation, epochAtStart: number): Observation {
    const isCurrent = epochAtStart === this.epoch;
    if (isCurrent) this.config.policy.redactor.secrets.follow(observation.screen);
    // Even a read that an input has overtaken may be judged.
    this.edits.follow(observation.screen);
    if (!isCurrent) return observation;
    this.drafts.follow(observation.screen);
    [this.last, this.epochOfLast] = [observation, epochAtStart];
    this.health.screenSize = observation.screen.size;
    this.onRead();
    return observation;
  }
}
