import { digestOf } from '../screen/identity.ts';
import type { ListingOptions } from '../screen/listing.ts';
import type { PlacedText } from '../vision/jobs.ts';
import { type Lock, sleep, until } from '../waiting.ts';
import type { Capture } from './exit.ts';
import type { Observation } from './observer.ts';
import type { Parts } from './parts.ts';
import type { Run } from './run.ts';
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

  private sceneOf({ screen }: Observation): Scene {
    return this.parts.exit.scene(screen);
  }

  private async awaitCalm(): Promise<void> {
    if (this.parts.control.takeover) throw this.parts.control.humanInControl();
    (await this.moving.acquire(this.signal))();
  }
}
