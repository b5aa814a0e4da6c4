import { createHmac, randomBytes } from 'node:crypto';
import type { Rect } from '../../../preload/contract/geometry.ts';
import { isInScope, outOfScope } from '../../policy/scope.ts';
import { diffScreens } from '../../screen/diff.ts';
import { type Asks, formatBlocks } from '../../screen/format.ts';
import { digestOf, pageChange } from '../../screen/identity.ts';
import { type Listing, type ListingOptions, listScreen } from '../../screen/listing.ts';
import type { Screen } from '../../screen/screen.ts';
import type { PlacedText, RenderOptions } from '../../vision/jobs.ts';
import type { Control } from '../access/access.ts';
import { saysLittle } from '../input/verifier.ts';
import type { Observation } from '../observe/observer.ts';
import type { Services } from '../services.ts';
import { rawRow, type Scene, Snapshots } from './snapshots.ts';

/** A picture, with every read that may describe it. */
export interface Capture {
  image: Uint8Array;
  screens: [Screen, ...Screen[]];
  /** The screen held still, so the tree says where everything in the picture is. */
  steady: boolean;
}

const FINGERPRINT_KEY = randomBytes(32);
const STATUS_BAR_POINTS = 50;

/** The one way out for anything read from a phone: scope, then redaction, then filtering, then truncation. */
export class Exit {
  readonly snapshots = new Snapshots();

  constructor(
    private readonly services: Services,
    private readonly control: Control,
  ) {}

  allows(screen: Screen): boolean {
    return !this.control.takeover && isInScope(screen.app, this.services.policy.settings);
  }

  scene(raw: Screen): Scene {
    if (!this.allows(raw)) throw this.control.takeover ? this.control.humanInControl() : outOfScope(raw.app);
    return { raw, view: this.services.policy.redactor.screen(raw) };
  }

  listing(scene: Scene, options?: ListingOptions): Listing {
    return listScreen(scene.view, this.asks(scene), options);
  }

  /** The screen as text, under a new snapshot token. */
  show(clientId: string, scene: Scene, options?: ListingOptions): string {
    return this.publish(clientId, scene, this.listing(scene, options));
  }

  /** What changed since the client last saw this page, or the whole screen when most of it is new. */
  showChange(clientId: string, before: Screen, scene: Scene): string {
    const seen = this.snapshots.latest(clientId);
    const known = seen && !pageChange(seen.raw, before) ? seen.view : this.allows(before) && this.scene(before).view;
    const diff = known && diffScreens(known, scene.view, this.asks(scene));
    return diff ? this.publish(clientId, { ...scene, view: diff.screen }, diff.listing) : this.show(clientId, scene);
  }

  /** A masked JPEG, and whether it could be checked for private text. */
  async picture(capture: Capture, marks?: RenderOptions['marks']): Promise<{ jpeg: Uint8Array; checked: boolean }> {
    const { policy, vision } = this.services;
    const { image, screens, steady } = capture;
    const [{ size }] = screens;
    if (!policy.settings.redact_screenshots)
      return { jpeg: await vision.render(image, size, { marks }), checked: true };

    const masks = this.masks(capture);
    const placesAll = (screen: Screen): boolean =>
      screen.capture === 'whole' && !saysLittle(screen) && !policy.redactor.hasPrivateAlert(screen);
    const trustsTree = steady && screens.every(placesAll);
    const found = trustsTree ? [] : await vision.readText(image, size, { masks }).catch(() => undefined);
    const leaks = (found ?? []).filter(({ text }) => policy.redactor.recognized(text) !== text).map(({ rect }) => rect);
    return {
      jpeg: await vision.render(image, size, { masks: [...masks, ...leaks], marks }),
      checked: found !== undefined,
    };
  }

  async readText(capture: Capture): Promise<PlacedText[]> {
    const { policy, vision } = this.services;
    const found = await vision.readText(capture.image, capture.screens[0].size, { masks: this.masks(capture) });
    return found.map(({ text, rect }) => ({ text: policy.redactor.recognized(text), rect }));
  }

  /** Keyed, so that it gives away nothing of the unredacted text. The picture counts where the tree says little. */
  fingerprint({ screen, glance }: Observation, pictureCounts = saysLittle(screen)): string {
    const hash = createHmac('sha256', FINGERPRINT_KEY).update(digestOf(screen));
    if (glance && pictureCounts) {
      const { gray, width } = glance.thumbnail;
      hash.update(gray.subarray((width * STATUS_BAR_POINTS) / 2));
    }
    return hash.digest('base64url').slice(0, 12);
  }

  private masks({ screens }: Capture): Rect[] {
    return screens.flatMap((screen) => this.services.policy.redactor.masks(screen));
  }

  private asks(scene: Scene): Asks {
    return (row) => this.services.policy.gate.judgeRow(rawRow(scene, row), scene.raw) !== undefined;
  }

  private publish(clientId: string, scene: Scene, { head, lines, rows }: Listing): string {
    const { app } = scene.view;
    const entered = app !== undefined && this.snapshots.latest(clientId)?.view.app !== app;
    const token = this.snapshots.add(clientId, scene, rows);
    const blocks = formatBlocks(scene.view).length;
    const registry = entered ? this.services.registry(app) : [];
    return [[`snapshot=${token}`, ...head].join(' '), ...lines.toSpliced(blocks, 0, ...registry)].join('\n');
  }
}
