import { createHmac, randomBytes } from 'node:crypto';
import type { Rect } from '../../../preload/contract/geometry.ts';
import type { Place } from '../../../preload/contract/task.ts';
import { placeShown } from '../../policy/place.ts';
import type { Config } from '../../policy/policy.ts';
import type { Mask } from '../../policy/redacted-screen.ts';
import { FULL_REACH, isInScope, outOfScope, type Reach, reachAt } from '../../policy/scope.ts';
import type { Refusal } from '../../refusal.ts';
import { diffScreens } from '../../screen/diff.ts';
import { saysLittle, showsPhoto } from '../../screen/drawn-content.ts';
import { digestOf, pageChange } from '../../screen/identity.ts';
import type { Listing, ScreenReport } from '../../screen/listed.ts';
import type { Asks } from '../../screen/listing.ts';
import { type ListingOptions, listScreen } from '../../screen/listing.ts';
import type { Screen } from '../../screen/screen.ts';
import type { PlacedText, RenderOptions } from '../../vision/jobs.ts';
import type { Vision } from '../../vision/vision.ts';
import type { Access } from '../access/access.ts';
import type { Caller } from '../callers/caller.ts';
import type { Observation } from '../observe/observer.ts';
import type { ScreenGuard } from '../screen-guard.ts';
import type { EchoGuard } from './echo-guard.ts';
import { narrowed } from './narrowed-masks.ts';
import type { OtherApps } from './other-apps.ts';
import { rawRow, type Scene, Snapshots } from './snapshots.ts';

/** A picture, with every read that may describe it. */
export interface UnmaskedPicture {
  image: Uint8Array;
  screens: [Screen, ...Screen[]];
  /** The screen held still, so the tree says where everything in the picture is. */
  steady: boolean;
  /** That of the client that will get it, if one will. */
  reach?: Reach;
}

const FINGERPRINT_KEY = randomBytes(32);
const STATUS_BAR_POINTS = 50;

/** The one way out for anything read from a phone: scope, then redaction, then filtering, then truncation. */
export class OutputFilter {
  readonly snapshots = new Snapshots();

  constructor(
    private readonly access: Pick<Access, 'refusalToLook'>,
    private readonly vision: Vision,
    private readonly guard: ScreenGuard | undefined,
    private readonly echoes: EchoGuard,
    readonly otherApps: OtherApps,
    private readonly config: Config,
    private readonly offerFlows: (app: string, caller: Caller) => string[],
    private readonly adviser: { prepareFor(scene: Scene, caller: Caller): void } | undefined,
  ) {}

  allows(screen: Screen, reach: Reach): boolean {
    return !this.access.refusalToLook && !this.refusalOf(screen, reach);
  }

  sceneIfAllowed(screen: Screen, reach: Reach): Scene | undefined {
    return this.allows(screen, reach) ? this.scene(screen, reach) : undefined;
  }

  assertNotTakenOver(): void {
    const refusal = this.access.refusalToLook;
    if (refusal) throw refusal;
  }

  scene(raw: Screen, reach: Reach): Scene {
    this.assertNotTakenOver();
    const refusal = this.refusalOf(raw, reach);
    if (refusal) throw refusal;
    this.otherApps.learnNameFrom(raw);
    return { raw, view: this.config.policy.redactor.screen(this.otherApps.without(raw, reach)) };
  }

  /** For an agent's own words. */
  redact(text: string): string {
    return this.config.policy.redactor.ownWords.text(text);
  }

  /** For text from the phone that is not on its screen, such as the clipboard's. */
  redactRead(texts: string[]): string[] {
    this.echoes.assertNoneIn(texts);
    return this.config.policy.redactor.texts(texts);
  }

  /** The whole screen, under a new snapshot token. */
  show(caller: Caller, scene: Scene, options?: ListingOptions): ScreenReport {
    return this.publish(caller, scene, listScreen(scene.view, this.asks(scene), options));
  }

  /** What changed since the client last saw this page, or the whole screen when it has not, or most is new. */
  showChange(caller: Caller, before: Screen, scene: Scene): ScreenReport {
    const { reach } = caller;
    const seen = this.snapshots.latest(caller.id);
    const hasSeenPage = seen !== undefined && !pageChange(seen.raw, before) && this.allows(before, reach);
    const diff = hasSeenPage && diffScreens(seen.view, scene.view, this.asks(scene));
    return diff ? this.publish(caller, { ...scene, view: diff.screen }, diff.listing) : this.show(caller, scene);
  }

  /** A masked JPEG, and whether it could be checked for private text. */
  async mask(
    picture: UnmaskedPicture,
    marks?: RenderOptions['marks'],
  ): Promise<{ jpeg: Uint8Array; checked: boolean }> {
    const { vision } = this;
    const { policy } = this.config;
    const { image, screens, steady } = picture;
    const [{ size }] = screens;
    await this.assertMayBeShown(picture);
    const ofOtherApps = this.areasOutOfScope(picture);
    if (!policy.settings.redact_screenshots)
      return { jpeg: await vision.render(image, size, { masks: ofOtherApps, marks }), checked: true };

    const wordsIn = (region: Rect): Promise<PlacedText[]> => vision.readText(image, size, { region, byWord: true });
    const narrow = await Promise.all(
      this.masks(picture).map((mask) => (steady ? narrowed(mask, wordsIn) : [mask.rect])),
    );
    const masks = [...ofOtherApps, ...narrow.flat()];
    const placesAll = (screen: Screen): boolean =>
      screen.capture === 'whole' &&
      !saysLittle(screen) &&
      !showsPhoto(screen) &&
      !policy.redactor.hasPrivateAlert(screen) &&
      !screen.rows.some((row) => row.valueCut);
    const trustsTree = steady && screens.every(placesAll);
    const found = trustsTree ? [] : await vision.readText(image, size, { masks }).catch(() => undefined);
    const safe = this.recognized(found ?? []);
    const leaks = (found ?? []).filter(({ text }, at) => safe[at]?.text !== text).map(({ rect }) => rect);
    return {
      jpeg: await vision.render(image, size, { masks: [...masks, ...leaks], marks }),
      checked: found !== undefined,
    };
  }

  async readText(picture: UnmaskedPicture): Promise<PlacedText[]> {
    const [screen] = picture.screens;
    await this.assertMayBeShown(picture);
    const masks = [...this.areasOutOfScope(picture), ...this.masks(picture).map(({ rect }) => rect)];
    return this.recognized(await this.vision.readText(picture.image, screen.size, { masks }), placeShown(screen));
  }

  /** Keyed, so that it gives away nothing of the unredacted text. The picture counts where the tree says little. */
  fingerprint({ screen, picture }: Observation, pictureCounts = saysLittle(screen)): string {
    const hash = createHmac('sha256', FINGERPRINT_KEY).update(digestOf(screen));
    if (picture && pictureCounts) {
      const { gray, width } = picture.thumbnail;
      hash.update(gray.subarray((width * STATUS_BAR_POINTS) / 2));
    }
    return hash.digest('base64url').slice(0, 12);
  }

  private refusalOf(screen: Screen, reach: Reach): Refusal | undefined {
    const here = reachAt(screen.site, reach);
    if (!isInScope(screen.app, this.config.policy.settings, here)) return outOfScope(screen.app, here);
    return this.guard?.refusalToShow(screen) ?? this.echoes.refusalOfScreen(screen);
  }

  private async assertMayBeShown({ image, screens, reach = FULL_REACH }: UnmaskedPicture): Promise<void> {
    const { guard, vision } = this;
    await this.otherApps.assertNoneBeside(image, screens[0], reach);
    const needsCheck = guard && screens.some((screen) => guard.needsPicture(screen));
    const refusal = needsCheck && (await guard.refusalOfPicture(image, screens[0].size, vision));
    if (refusal) throw refusal;
  }

  private recognized(found: PlacedText[], from?: Place): PlacedText[] {
    const lines = found.map(({ text }) => text);
    this.echoes.assertNoneIn(lines, { misread: true });
    const safe = this.config.policy.redactor.recognized(lines, from);
    return found.map(({ rect }, at) => ({ text: safe[at] ?? '', rect }));
  }

  private areasOutOfScope({ screens, reach = FULL_REACH }: UnmaskedPicture): Rect[] {
    return screens.flatMap((screen) => this.otherApps.hiddenOn(screen, reach)).map(({ rect }) => rect);
  }

  private masks({ screens }: UnmaskedPicture): Mask[] {
    return screens.flatMap((screen) => this.config.policy.redactor.masks(screen));
  }

  private asks(scene: Scene): Asks {
    return (row) => this.config.policy.gate.judgeRow(rawRow(scene, row), scene.raw) !== undefined;
  }

  private publish(caller: Caller, scene: Scene, listing: Listing): ScreenReport {
    const { app } = scene.view;
    const hasEnteredApp = app !== undefined && this.snapshots.latest(caller.id)?.view.app !== app;
    caller.noteRead(scene.view);
    this.adviser?.prepareFor(scene, caller);
    const snapshot = this.snapshots.add(caller.id, scene, listing.rows);
    return { snapshot, ...listing, flow_offer: hasEnteredApp ? this.offerFlows(app, caller) : undefined };
  }
}
