import type { DriverReader } from '../../driver/driver.ts';
import { ConnectionError, isTimeout } from '../../driver/errors.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import { Refusal } from '../../refusal.ts';
import type { PageSource } from '../../screen/node.ts';
import { parsePageSource } from '../../screen/page-source.ts';
import { readScreen, type Screen } from '../../screen/screen.ts';
import type { Health } from './health.ts';

/** `explicit` always tries the tree, `implicit` only where it has not kept failing, and `none` leaves it out. */
export type TreeNeed = 'explicit' | 'implicit' | 'none';

const LARGE_TREE = 1000;
const MOST_FAILURES = 2;
const MOST_TRIES = 3;
const NO_TREE = '<XCUIElementTypeAny/>';

/** Reads one screen from the driver: its tree, and the things that the tree does not say. */
export class TreeReader {
  /** How long the last read took. */
  durationMs = 0;
  private readonly failures = new Map<string | undefined, number>();
  private largeIn: { app: string | undefined } | undefined;

  constructor(
    private readonly reader: DriverReader,
    private readonly health: Health,
  ) {}

  hasGivenUpOn(app: string | undefined): boolean {
    return (this.failures.get(app) ?? 0) >= MOST_FAILURES;
  }

  async read(need: TreeNeed, signal: AbortSignal): Promise<Screen> {
    const startedAt = Date.now();
    try {
      const locked = await this.reader.isLocked(signal);
      this.health.set(locked ? 'locked' : 'ready');
      if (locked) throw this.health.refusal();
      const screen = await this.readUnlocked(need, signal);
      this.durationMs = Date.now() - startedAt;
      return screen;
    } catch (error) {
      throw await this.health.explain(error);
    }
  }

  private async readUnlocked(need: TreeNeed, signal: AbortSignal): Promise<Screen> {
    const { reader } = this;
    const { source, front } = await this.sourceInFront(need, signal);
    const alert = await reader.alert(signal);
    const beneath = alert && front === HOME_SCREEN ? await reader.activeApps(signal) : [];
    const mayHaveFocus = source.nodes.some(
      (node) => node.kind === 'Keyboard' || node.kind.endsWith('Field') || node.kind === 'TextView',
    );
    return readScreen(source, {
      app: beneath.find((app) => app !== HOME_SCREEN) ?? front,
      size: await reader.windowSize(signal),
      alert,
      focus: mayHaveFocus ? (await reader.focus(signal))?.rect : undefined,
      depthLimit: reader.depthLimit,
    });
  }

  private async sourceInFront(need: TreeNeed, signal: AbortSignal): Promise<{ source: PageSource; front?: string }> {
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      const expected = await this.reader.frontApp(signal);
      const skips = need === 'none' || (need === 'implicit' && this.hasGivenUpOn(expected));
      const source = skips ? parsePageSource(NO_TREE) : await this.source(expected, signal);
      const front = source.bundleId ?? (await this.reader.frontApp(signal));
      // A tree that names no app belongs to the app in front only if that did not change meanwhile.
      if (source.bundleId || front === expected) return { source, front };
    }
    throw new Refusal('device_error', 'The app in front kept changing during the read.', 'Wait, then read again.');
  }

  /** Visibility is asked for unless the app's last tree was too large, or too slow, to afford it. */
  private async source(app: string | undefined, signal: AbortSignal): Promise<PageSource> {
    try {
      const estimates = this.largeIn !== undefined && this.largeIn.app === app;
      const source = parsePageSource(await this.reader.source(!estimates, signal));
      const isLarge = source.nodes.length > LARGE_TREE;
      this.largeIn = isLarge ? { app } : undefined;
      const whole = estimates && !isLarge ? parsePageSource(await this.reader.source(true, signal)) : source;
      this.failures.delete(app);
      return whole;
    } catch (error) {
      // A halt or a caller that left says nothing about the app.
      signal.throwIfAborted();
      const timedOut = isTimeout(error);
      if (timedOut) this.largeIn = { app };
      if (timedOut || !(error instanceof ConnectionError)) this.failures.set(app, (this.failures.get(app) ?? 0) + 1);
      throw error;
    }
  }
}
