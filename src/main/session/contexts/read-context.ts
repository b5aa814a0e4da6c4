import type { Driver, Feature } from '../../driver/driver.ts';
import type { InstalledApp, Inventory, LogEntry } from '../../driver/inventory.ts';
import type { Config } from '../../policy/policy.ts';
import { isInScope } from '../../policy/scope.ts';
import { asRefusal, Refusal } from '../../refusal.ts';
import { digestOf } from '../../screen/identity.ts';
import type { ScreenReport } from '../../screen/listed.ts';
import type { ListingOptions } from '../../screen/listing.ts';
import { isField } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { plain } from '../../screen/text.ts';
import type { PlacedText } from '../../vision/jobs.ts';
import type { Lock } from '../../waiting.ts';
import { sleep, until } from '../../waiting.ts';
import type { Job } from '../jobs/job.ts';
import type { LeaseKeeper } from '../lease/lease-keeper.ts';
import type { Health } from '../observe/health.ts';
import type { Observation, Observer } from '../observe/observer.ts';
import { ifTreeFailed, type TreeNeed } from '../observe/tree-reader.ts';
import type { OutputFilter, UnmaskedPicture } from '../output/output-filter.ts';
import { rawRow, type Scene } from '../output/snapshots.ts';
import { Targets } from '../output/targets.ts';

const SHORTEST_PAUSE_MS = 25;
/** A launch is a way out of a busy app, so it does not wait long for a name. */
const NAME_WAIT_MS = 2000;

export interface ReadSources {
  observer: Observer;
  output: OutputFilter;
  health: Health;
  inventory?: Inventory;
  unsupported: Driver['unsupported'];
  lease: Pick<LeaseKeeper, 'join'>;
  config: Config;
  phoneLock: Lock;
}

/** What a reading tool is given. Everything that it gets has passed the output filter. */
export class ReadContext {
  readonly targets: Targets;

  constructor(
    protected readonly sources: ReadSources,
    protected readonly job: Job,
  ) {
    this.targets = new Targets(sources.output, job.caller, () => job.pending.call.rects !== false);
  }

  get signal(): AbortSignal {
    return this.job.signal;
  }

  get stepWaitMs(): number {
    return this.sources.config.settings.flows.step_wait_s * 1000;
  }

  /** The pause between two looks at a screen that is being waited for. */
  pause(): Promise<void> {
    return sleep(Math.max(SHORTEST_PAUSE_MS, this.sources.config.settings.timing.settle_ms / 2), this.signal);
  }

  checkpoint(progress: string): Promise<void> {
    return this.job.checkpoint(progress);
  }

  /** For the agent's own words. */
  redact(text: string): string {
    return this.sources.output.redact(text);
  }

  /** For text from the phone that is not on its screen. */
  redactRead(text: string): string {
    return this.sources.output.redactRead([text]).join('');
  }

  assertSupported(feature: Feature): void {
    const trouble = this.sources.unsupported[feature];
    if (trouble) throw new Refusal('not_supported', `${trouble.what}.`, trouble.nextStep);
  }

  /** A fresh read, made once any input under way has been verified. */
  async look(): Promise<Scene> {
    await this.waitForPhone();
    return this.sceneOf(await this.sources.observer.look(this.signal));
  }

  /** Like `look`, but the last read serves while the frames show no change. */
  async lookIfChanged(): Promise<Scene> {
    await this.waitForPhone();
    return this.sceneOf(await this.sources.observer.recent(this.signal));
  }

  /** The scene to take a picture of. A picture is the way round a tree that is too large, slow or broken, so it needs none. */
  lookForPicture(): Promise<Scene> {
    const withoutTree = async (): Promise<Scene> => this.sceneOf(await this.sources.observer.read('none', this.signal));
    return this.lookIfChanged().catch(ifTreeFailed(withoutTree));
  }

  show(scene: Scene, options?: ListingOptions): ScreenReport {
    return this.sources.output.show(this.job.caller, scene, options);
  }

  /** A row of the view, with all of a value that the tree cut short, and redacted as that whole. */
  async withWholeValue(row: Row, scene: Scene): Promise<Row> {
    if (!row.valueCut) return row;
    const raw = rawRow(scene, row);
    const value = await this.sources.observer.textOf(raw.nodes.find(isField) ?? raw.anchor, this.signal);
    // An older WDA cuts this short too, and another field may have taken this one's place.
    if (value.length <= (raw.value?.length ?? 0) || !value.startsWith(raw.value ?? '')) return row;
    const rows = scene.raw.rows.with(row.position, { ...raw, value, valueCut: false });
    return this.sceneOf({ screen: { ...scene.raw, rows } }).view.rows[row.position] ?? row;
  }

  /** A fresh screenshot between two reads. Both must be in scope, and both give their masks. */
  async screenshot(before: Scene): Promise<{ picture: UnmaskedPicture; scene: Scene }> {
    const { observer } = this.sources;
    const image = await observer.screenshot(this.signal);
    const read = (need: TreeNeed): Promise<Observation> => observer.read(need, this.signal, image);
    const after =
      before.raw.capture === 'failed' ? read('none') : read('implicit').catch(ifTreeFailed(() => read('none')));
    const scene = this.sceneOf(await after);
    const steady = digestOf(scene.raw) === digestOf(before.raw);
    const { reach } = this.job.caller;
    return { scene, picture: { image, steady, reach, screens: steady ? [scene.raw] : [scene.raw, before.raw] } };
  }

  mask(picture: UnmaskedPicture, marks?: PlacedText[]): Promise<{ jpeg: Uint8Array; checked: boolean }> {
    return until(this.sources.output.mask(picture, marks), this.signal);
  }

  async readText(picture: UnmaskedPicture): Promise<PlacedText[]> {
    const drawn = await until(this.sources.output.readText(picture), this.signal);
    this.job.caller.noteRead(
      picture.screens[0],
      drawn.map(({ text }) => text),
    );
    return drawn;
  }

  /** Every installed app, in scope or not. */
  async installedApps(): Promise<InstalledApp[]> {
    const { inventory, health } = this.sources;
    this.assertSupported('apps');
    await this.waitForPhone();
    try {
      return inventory ? await until(inventory.apps(), this.signal) : [];
    } catch (error) {
      this.signal.throwIfAborted();
      throw health.trouble && asRefusal(error).code !== 'not_supported' ? health.refusal() : error;
    }
  }

  /** Empty where the list cannot be had. A wait for a lab's phone that fails is not passed over, or it would start again. */
  async appsIfListed(): Promise<InstalledApp[]> {
    await this.sources.lease.join(this.job);
    return this.installedApps().catch(() => []);
  }

  /** The name under an app's icon, from a read of it or from the list of apps. Nothing for one that is out of scope. */
  async nameOfApp(app: string): Promise<string | undefined> {
    const { observer, inventory } = this.sources;
    if (!this.isInScope(app)) return undefined;
    const seen = plain(observer.trees.nameOf(app) ?? '');
    if (seen || !inventory) return seen || undefined;
    const patience = AbortSignal.any([this.signal, AbortSignal.timeout(NAME_WAIT_MS)]);
    const installed = await until(inventory.apps(), patience).catch(() => []);
    return installed.find(({ bundleId }) => bundleId === app)?.name;
  }

  /** The lines of the apps that are in scope, redacted, and since when lines have been arriving. */
  deviceLog(): { entries: LogEntry[]; followedSince?: number } {
    const { inventory, output } = this.sources;
    const entries = inventory?.log.filter(({ apps }) => apps.every((app) => this.isInScope(app))) ?? [];
    const messages = output.redactRead(entries.map(({ message }) => message));
    return {
      entries: entries.map((entry, at) => ({ ...entry, message: messages[at] ?? '' })),
      followedSince: inventory?.followedSince,
    };
  }

  isInScope(app: string | undefined): boolean {
    return isInScope(app, this.sources.config.policy.settings, this.job.caller.reach);
  }

  protected sceneOf({ screen }: Observation): Scene {
    const scene = this.sources.output.scene(screen, this.job.caller.reach);
    this.job.caller.noteRead(scene.view);
    return scene;
  }

  private async waitForPhone(): Promise<void> {
    this.sources.output.assertNotTakenOver();
    await this.sources.lease.join(this.job);
    this.sources.output.assertNotTakenOver();
    const unlock = await this.sources.phoneLock.acquire(this.signal);
    unlock();
  }
}
