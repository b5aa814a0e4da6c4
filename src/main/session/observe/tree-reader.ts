import { isDeepStrictEqual } from 'node:util';
import { type Rect, type Size, sameRect } from '../../../preload/contract/geometry.ts';
import { hasTrait } from '../../../preload/contract/refusal-codes.ts';
import type { Alert, DriverReader, FocusedElement } from '../../driver/driver.ts';
import { CommandError } from '../../driver/errors.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import { Refusal } from '../../refusal.ts';
import { alertInTree } from '../../screen/alerts.ts';
import { isField, type PageSource, reportedRectOf } from '../../screen/node.ts';
import { parsePageSource } from '../../screen/page-source.ts';
import { readScreen, type Screen } from '../../screen/screen.ts';
import { pngSize } from '../../vision/png-size.ts';
import { monotonicNow } from '../../waiting.ts';
import { hasKeyboard, isAppWithoutAlert, isHomeWithoutAlert } from './alert-signs.ts';
import { Departures } from './departures.ts';
import type { Health } from './health.ts';
import { SourceReader } from './source-reader.ts';

/**
 * `explicit` always tries the tree, and `implicit` only where it has not kept failing.
 * `none` asks the app in front nothing at all, so it works while that app is busy.
 */
export type TreeNeed = 'explicit' | 'implicit' | 'none';

/** What the caller knows already, each of which may spare the phone a question. */
export interface ReadHints {
  /** A screenshot from just now, or one that was asked for just now. */
  still?: Uint8Array | Promise<Uint8Array | undefined>;
  /** An input has just gone to the phone, which was unlocked then. */
  afterInput?: { expectsFocus: boolean; isTap: boolean };
  /** What had the focus a moment ago, when the screen looked as it does now. */
  focus?: FocusedElement;
  /** Whether visibility may be inferred from frames. */
  mayInfer?: boolean;
  /** Whether an app that is active alone, and undimmed, may be taken to be under no alert. */
  trustsActiveApps?: boolean;
  /** Whether the still proves that no alert dims the screen. It is decoded only if that would spare a question. */
  isUndimmed?(size: Size): Promise<boolean>;
}

const MOST_TRIES = 3;
const NO_TREE = '<XCUIElementTypeAny/>';
const SHAPE_TOLERANCE = 0.01;

/** Reads one screen from the driver: its tree, and the things that the tree does not say. */
export class TreeReader {
  /** How long the last read of a tree took. */
  durationMs = 0;
  readonly departures = new Departures();
  private readonly sources: SourceReader;
  private readonly appNames = new Map<string, string>();
  private lastApp: string | undefined;
  /** As with an older WDA. */
  private treesNameNoApp = false;
  /** As with a hardware keyboard. */
  private hasFocusWithoutKeyboard = false;

  constructor(
    private readonly reader: DriverReader,
    private readonly health: Health,
  ) {
    this.sources = new SourceReader(reader);
  }

  hasGivenUpOn(app: string | undefined): boolean {
    return this.sources.hasGivenUpOn(app);
  }

  /** The name under an app's icon, if its tree has been read. */
  nameOf(app: string): string | undefined {
    return this.appNames.get(app);
  }

  namedApps(): { bundleId: string; name: string }[] {
    return [...this.appNames].flatMap(([bundleId, name]) => (name ? { bundleId, name } : []));
  }

  async read(need: TreeNeed, signal: AbortSignal, hints: ReadHints = {}): Promise<Screen> {
    try {
      if (!hints.afterInput) await this.assertUnlocked(signal);
      const screen = await (need === 'none' ? this.readAppAlone(hints, signal) : this.readWhole(need, hints, signal));
      this.lastApp = screen.app ?? this.lastApp;
      return this.departures.follow(screen);
    } catch (error) {
      if (hints.afterInput && error instanceof CommandError) await this.assertUnlocked(signal);
      throw await this.health.explain(error);
    }
  }

  /** For a shortcut. If the question fails, the read that takes its place says what is wrong. */
  focusIfAnswered(signal: AbortSignal): Promise<FocusedElement | undefined> {
    return this.reader.focus(signal).catch(() => undefined);
  }

  private async assertUnlocked(signal: AbortSignal): Promise<void> {
    const locked = await this.reader.isLocked(signal);
    this.health.set(locked ? 'locked' : 'ready');
    if (locked) throw this.health.refusal();
  }

  private async readWhole(need: TreeNeed, hints: ReadHints, signal: AbortSignal): Promise<Screen> {
    const { reader } = this;
    const startedAt = monotonicNow();
    const { source, front, isSkipped } = await this.sourceInFront(need, hints, signal);
    if (source.bundleId && source.root.label) this.appNames.set(source.bundleId, source.root.label);
    // The lock screen is SpringBoard's, so a phone that has just been locked shows no other app's tree.
    if (hints.afterInput && (isSkipped || (front ?? HOME_SCREEN) === HOME_SCREEN)) await this.assertUnlocked(signal);
    else this.health.set('ready');
    const { depthLimit } = reader;
    const size = await this.sizeAround(source.root.rect, await hints.still, signal);
    const isEditing = hasKeyboard(source);
    const [focus, isUndimmed] = await Promise.all([
      this.focusIn(source, hints, signal),
      (isEditing || hints.trustsActiveApps) && isAppWithoutAlert(source, depthLimit) && hints.isUndimmed?.(size),
    ]);
    const isAlone = async (): Promise<boolean> => isDeepStrictEqual(await reader.activeApps(signal), [front]);
    const hasTakenFocus = hints.afterInput?.isTap && isEditing && focus;
    const noAlertInferred = Boolean(isUndimmed && (hasTakenFocus || (hints.trustsActiveApps && (await isAlone()))));
    const isClear = noAlertInferred || (hints.afterInput && isHomeWithoutAlert(source, depthLimit));
    const alert = isClear ? undefined : await reader.alert(signal, alertInTree(source, depthLimit));
    const app = await this.appBeneath(front, alert, signal);
    const screen = readScreen(source, { app, size, alert, focus, depthLimit, noAlertInferred });
    this.durationMs = monotonicNow() - startedAt;
    return screen;
  }

  /** The size of what pictures show. On an iPad that may be more than the app's window. */
  private async sizeAround(root: Rect, still: Uint8Array | undefined, signal: AbortSignal): Promise<Size> {
    const isInCorner = root.x === 0 && root.y === 0;
    const window = isInCorner ? (sizeIfShaped(root, still) ?? (await this.reader.windowSize(signal))) : undefined;
    if (window && (!still || sizeIfShaped(window, still))) return window;
    const screen = turnedLike(await this.reader.screenSize(signal), still);
    // A picture from before the phone was turned has another shape too.
    const wasTurned = window && window.width === screen.height && window.height === screen.width;
    return wasTurned ? window : screen;
  }

  private async readAppAlone({ still }: ReadHints, signal: AbortSignal): Promise<Screen> {
    const { reader } = this;
    const active = await reader.activeApps(signal);
    const apps = active.length > 1 ? active.filter((app) => app !== HOME_SCREEN) : active;
    const front = apps.length === 1 ? apps[0] : await reader.frontApp(signal);
    this.sources.foundInFront(front);
    const alert = [front, ...active].includes(HOME_SCREEN) ? await reader.alert(signal) : undefined;
    return readScreen(parsePageSource(NO_TREE), {
      app: await this.appBeneath(front, alert, signal),
      size: turnedLike(this.health.screenSize ?? (await reader.screenSize(signal)), await still),
      alert,
    });
  }

  /** Under a system alert SpringBoard may be named as the app in front, while the picture still shows the one beneath. */
  private async appBeneath(
    front: string | undefined,
    alert: Alert | undefined,
    signal: AbortSignal,
  ): Promise<string | undefined> {
    if (!alert || front !== HOME_SCREEN) return front;
    return (await this.reader.activeApps(signal)).find((app) => app !== HOME_SCREEN) ?? this.lastApp ?? front;
  }

  /** Asking costs a snapshot. After an input, a field with no keyboard on screen is asked about only for a reason. */
  private async focusIn(source: PageSource, hints: ReadHints, signal: AbortSignal): Promise<Rect | undefined> {
    const { afterInput, focus: known } = hints;
    const isEditing = hasKeyboard(source);
    const fields = source.nodes.filter(isField);
    if (known && isEditing && fields.some((field) => sameRect(reportedRectOf(field), known.rect))) return known.rect;
    const hasReason = !afterInput || afterInput.expectsFocus || this.hasFocusWithoutKeyboard;
    const focus = isEditing || (fields.length > 0 && hasReason) ? await this.reader.focus(signal) : undefined;
    if (focus) this.hasFocusWithoutKeyboard = !isEditing;
    return focus?.rect;
  }

  private async sourceInFront(
    need: TreeNeed,
    { mayInfer = false }: ReadHints,
    signal: AbortSignal,
  ): Promise<{ source: PageSource; front?: string; isSkipped: boolean }> {
    const { reader, sources } = this;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const asksFirst = sources.dependsOnApp || this.treesNameNoApp;
      const expected = asksFirst ? await reader.frontApp(signal) : undefined;
      if (asksFirst) sources.foundInFront(expected);
      const isSkipped = need === 'implicit' && sources.hasGivenUpOn(expected);
      const source = isSkipped ? parsePageSource(NO_TREE) : await sources.read(expected, mayInfer, signal);
      if (!isSkipped) this.treesNameNoApp = !source.bundleId;
      const front = source.bundleId ?? (await reader.frontApp(signal));
      // A tree that names no app belongs to the app in front only if that did not change meanwhile.
      if (source.bundleId || (asksFirst && front === expected)) return { source, front, isSkipped };
    }
    throw new Refusal('device_error', 'The app in front kept changing during the read.', 'Wait, then read again.');
  }
}

/** A handler for a read's failure, which goes on without the tree if that may be all that is wrong. */
export function ifTreeFailed<T>(withoutTree: () => Promise<T>): (error: unknown) => Promise<T> {
  return (error) => {
    if (error instanceof Refusal && hasTrait(error.code, 'noTree')) return withoutTree();
    throw error;
  };
}

/** The root's frame is the window's, except that XCTest may leave it upright in landscape. A picture shows if it has. */
function sizeIfShaped({ width, height }: Size, still: Uint8Array | undefined): Size | undefined {
  const pixels = still && pngSize(still);
  const isSameShape = pixels && Math.abs(width / height / (pixels.width / pixels.height) - 1) < SHAPE_TOLERANCE;
  return isSameShape ? { width, height } : undefined;
}

function turnedLike(size: Size, still: Uint8Array | undefined): Size {
  const pixels = (still && pngSize(still)) ?? size;
  return pixels.width > pixels.height === size.width > size.height ? size : { width: size.height, height: size.width };
}
