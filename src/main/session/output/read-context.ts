import type { InstalledApp, LogEntry } from '../../driver/inventory.ts';
import { isInScope } from '../../policy/scope.ts';
import { digestOf } from '../../screen/identity.ts';
import type { ListingOptions } from '../../screen/listing.ts';
import type { PlacedText } from '../../vision/jobs.ts';
import { type Lock, sleep, until } from '../../waiting.ts';
import type { Run } from '../jobs/job.ts';
import type { Observation } from '../observe/observer.ts';
import type { Parts } from '../parts.ts';
import type { Capture } from './output-filter.ts';
import type { Scene } from './snapshots.ts';
import { Targets } from './targets.ts';

const SHORTEST_PAUSE_MS = 25;

/** What a reading tool can do. Everything it gets has passed the exit. */
export class Reading {
  readonly targets: Targets;

  constructor(
    protected readonly parts: Parts,
    protected readonly run: Run,
    private readonly moving: Lock,
  ) {
    this.targets = new Targets(parts.exit, run.client.id);
  }

  get signal(): AbortSignal {
    return this.run.signal;
  }

  get settleMs(): number {
    return this.parts.services.settings.timing.settle_ms;
  }

  /** The pause between two looks at a screen that is being waited for. */
  pause(): Promise<void> {
    return sleep(Math.max(SHORTEST_PAUSE_MS, this.settleMs / 2), this.signal);
  }

  checkpoint(progress: string): Promise<void> {
    return this.run.checkpoint(progress);
  }

  redact(text: string): string {
    return this.parts.services.policy.redactor.text(text);
  }

  /** A fresh read, made once any input under way has been verified. */
  async look(): Promise<Scene> {
    await this.awaitCalm();
    return this.sceneOf(await this.parts.observer.look(this.signal));
  }

  /** Like `look`, but the last read serves while the frames show no change. */
  async lookIfChanged(): Promise<Scene> {
    await this.awaitCalm();
    return this.sceneOf(await this.parts.observer.recent(this.signal));
  }

  async lookWithoutTree(): Promise<Scene> {
    return this.sceneOf(await this.parts.observer.read('none', this.signal));
  }

  show(scene: Scene, options?: ListingOptions): string {
    return this.parts.exit.show(this.run.client.id, scene, options);
  }

  /** A fresh screenshot between two reads. Both must be in scope, and both give their masks. */
  async capture(before: Scene): Promise<{ capture: Capture; scene: Scene }> {
    const { observer } = this.parts;
    const image = await observer.screenshot(this.signal);
    const scene = this.sceneOf(await observer.read(before.raw.capture === 'failed' ? 'none' : 'implicit', this.signal));
    const steady = digestOf(scene.raw) === digestOf(before.raw);
    return { scene, capture: { image, steady, screens: steady ? [scene.raw] : [scene.raw, before.raw] } };
  }

  picture(capture: Capture, marks?: PlacedText[]): Promise<{ jpeg: Uint8Array; checked: boolean }> {
    return until(this.parts.exit.picture(capture, marks), this.signal);
  }

  readText(capture: Capture): Promise<PlacedText[]> {
    return until(this.parts.exit.readText(capture), this.signal);
  }

  /** Every installed app, in scope or not; nothing for a phone that is known only by its address. */
  async installedApps(): Promise<InstalledApp[] | undefined> {
    const { inventory, health } = this.parts;
    await this.awaitCalm();
    try {
      return inventory && (await until(inventory.apps(), this.signal));
    } catch (error) {
      this.signal.throwIfAborted();
      throw health.trouble ? health.refusal() : error;
    }
  }

  /** The lines of the apps that are in scope, redacted, and since when lines have been arriving. */
  deviceLog(): { entries: LogEntry[]; followedSince?: number } {
    const { inventory, services } = this.parts;
    const entries = inventory?.log.filter(({ apps }) => apps.every((app) => this.isInScope(app))) ?? [];
    const messages = services.policy.redactor.texts(entries.map(({ message }) => message));
    return {
      entries: entries.map((entry, at) => ({ ...entry, message: messages[at] ?? '' })),
      followedSince: inventory?.followedSince,
    };
  }

  isInScope(app: string | undefined): boolean {
    return isInScope(app, this.parts.services.policy.settings);
  }

  private sceneOf({ screen }: Observation): Scene {
    return this.parts.exit.scene(screen);
  }

  private async awaitCalm(): Promise<void> {
    if (this.parts.control.takeover) throw this.parts.control.humanInControl();
    (await this.moving.acquire(this.signal))();
  }
}
