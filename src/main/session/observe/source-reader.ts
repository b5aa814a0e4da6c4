import type { DriverReader } from '../../driver/driver.ts';
import { ConnectionError, isTimeout } from '../../driver/errors.ts';
import { HOME_SCREEN } from '../../driver/input.ts';
import type { PageSource } from '../../screen/node.ts';
import { parsePageSource } from '../../screen/page-source.ts';
import { inferVisibility, tryInference } from '../../screen/visibility.ts';
import { Age } from '../../waiting.ts';

type App = string | undefined;

const LARGE_TREE = 1000;
const MOST_FAILURES = 2;
/** A screen that was too slow is tried with visibility again after this long, or once its tree is this much smaller. */
const TRY_AGAIN = { afterMs: 300_000, shareOfNodes: 0.5 };

/** Gets page sources, and remembers where visibility is too costly, where it cannot be inferred, and where they fail. */
export class SourceReader {
  private readonly failures = new Map<App, number>();
  /** Failures in an app that has not been named yet. */
  private unassignedFailures = 0;
  /** Visibility costs too much in this app, for a tree of more nodes than this. After a timeout, the next read sets that. */
  private costly: { app: App; mostNodes?: number; since: Age } | undefined;

  /** The apps in which the phone has once said otherwise than inference. */
  private readonly misjudged = new Set<App>();
  /** The last tree that came with the phone's visibility, until inference has been tried on it. */
  private untried: { text: string; app: App } | undefined;
  /** Until then, as on a phone with no stream, trying it on each tree would be wasted. */
  private hasInferred = false;
  /** The last screen needed the phone's visibility, so the next is likely to. */
  private wasLayered = false;

  constructor(private readonly reader: Pick<DriverReader, 'source'>) {}

  /** Otherwise every app is read alike, and nobody need ask beforehand which is in front. */
  get dependsOnApp(): boolean {
    return (
      this.costly !== undefined ||
      this.unassignedFailures > 0 ||
      [...this.failures.keys()].some((app) => this.hasGivenUpOn(app))
    );
  }

  hasGivenUpOn(app: App): boolean {
    return (this.failures.get(app) ?? 0) >= MOST_FAILURES;
  }

  /** Tells it which app is in front, and so which one the last read failed in. */
  foundInFront(app: App): void {
    if (this.unassignedFailures > 0) this.countFailures(app, this.unassignedFailures);
    this.unassignedFailures = 0;
    if (this.costly) this.costly.app ??= app;
  }

  /** `app` is the one in front, if that was asked. With `mayInfer`, the phone is asked what is visible only if frames cannot tell. */
  async read(app: App, mayInfer: boolean, signal: AbortSignal): Promise<PageSource> {
    try {
      const source = (mayInfer && (await this.readInferring(signal))) || (await this.readAffordably(app, signal));
      this.failures.delete(source.bundleId ?? app);
      return source;
    } catch (error) {
      // A halt or a caller that left says nothing about the app.
      signal.throwIfAborted();
      if (error instanceof ConnectionError && !isTimeout(error)) throw error;
      if (app === undefined) this.unassignedFailures++;
      else this.countFailures(app, 1);
      throw error;
    }
  }

  private countFailures(app: App, count: number): void {
    this.failures.set(app, (this.failures.get(app) ?? 0) + count);
  }

  private async readInferring(signal: AbortSignal): Promise<PageSource | undefined> {
    this.hasInferred = true;
    this.tryInference();
    if (this.wasLayered || this.costly) return undefined;
    const source = await this.source(false, signal);
    return source.bundleId && !this.misjudged.has(source.bundleId) && inferVisibility(source) ? source : undefined;
  }

  private tryInference(): void {
    const { untried } = this;
    if (!untried) return;
    this.untried = undefined;
    const verdict = tryInference(untried.text);
    if (verdict === 'differs') this.misjudged.add(untried.app);
    // The Home Screen says nothing of the app that is opened from it.
    this.wasLayered = untried.app !== HOME_SCREEN && (verdict === 'declines' || this.misjudged.has(untried.app));
  }

  private async readAffordably(app: App, signal: AbortSignal): Promise<PageSource> {
    const { costly } = this;
    if (costly && costly.app === app) {
      const cheap = await this.source(false, signal);
      costly.mostNodes ??= Math.min(LARGE_TREE, cheap.nodes.length * TRY_AGAIN.shareOfNodes);
      if (cheap.nodes.length > (costly.since.ms < TRY_AGAIN.afterMs ? costly.mostNodes : LARGE_TREE)) return cheap;
    }
    try {
      const whole = await this.source(true, signal);
      const isLarge = whole.nodes.length > LARGE_TREE;
      this.costly = isLarge ? { app: whole.bundleId ?? app, mostNodes: LARGE_TREE, since: new Age() } : undefined;
      return whole;
    } catch (error) {
      // The phone is still at work on that read, so the cheap one is left to the next call.
      if (isTimeout(error)) this.costly = { app, since: new Age() };
      throw error;
    }
  }

  private async source(withVisibility: boolean, signal: AbortSignal): Promise<PageSource> {
    const text = await this.reader.source(withVisibility, signal);
    const source = parsePageSource(text);
    if (withVisibility && source.nodes.length <= LARGE_TREE) this.untried = { text, app: source.bundleId };
    if (this.hasInferred) this.tryInference();
    return source;
  }
}
