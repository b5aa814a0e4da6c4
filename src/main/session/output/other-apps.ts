import { contains } from '../../../preload/contract/geometry.ts';
import { BLOCKED_BY_DEFAULT } from '../../config/default-blocklist.ts';
import { appleApps } from '../../driver/apple-apps.ts';
import { HOME_SCREEN, type Input } from '../../driver/input.ts';
import { REDACTED } from '../../policy/patterns.ts';
import { appNameOf } from '../../policy/place.ts';
import type { Config } from '../../policy/policy.ts';
import { isInScope, outOfScope, type Reach } from '../../policy/scope.ts';
import { Refusal } from '../../refusal.ts';
import { isBanner } from '../../screen/hit-test.ts';
import { isWithin, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { loosely } from '../../screen/text.ts';
import { pngSize } from '../../vision/png-size.ts';

const SWITCHER_CARD = /^card:([^:]+)/;
/** Every iPhone's screen is within these, and an iPad's narrowest window is taller. */
const IPHONE = { widest: 440, mostAspect: 2.18 };

/** The parts of a screen that show an app other than the one in front. Each has the scope of the app that it shows. */
export class OtherApps {
  /** Bundle ids by name. Several apps can claim one. */
  private readonly named = new Map<string, Set<string>>();

  constructor(
    private readonly config: Config,
    private readonly activeApps: () => Promise<string[]>,
  ) {
    for (const { bundleId, name } of appleApps) this.name(bundleId, name);
    for (const [entry, name] of Object.entries(BLOCKED_BY_DEFAULT)) this.name(entry.replace('*', ''), name);
  }

  /** A banner gives only its app's name, in the phone's language. */
  learnNameFrom(screen: Screen): void {
    const name = appNameOf(screen) && screen.source.root.label;
    if (screen.app && name && !screen.alert) this.name(screen.app, name);
  }

  /** The banners and the app switcher's cards that are out of scope. */
  hiddenOn({ source }: Screen, reach: Reach): UiNode[] {
    const { settings } = this.config.policy;
    return source.nodes.filter((node) => {
      const card = SWITCHER_CARD.exec(node.identifier ?? '')?.[1];
      if (card) return !isInScope(card, settings, reach);
      if (!isBanner(node)) return false;
      const apps = this.named.get(loosely(node.label ?? '').split(/[,、،]/)[0] ?? '');
      // A name that is not known could be that of any blocked app.
      if (!apps) return settings.enabled || !isInScope(undefined, settings, reach);
      return [...apps].some((app) => !isInScope(app, settings, reach));
    });
  }

  /** The same rows in the same places, without any text of those parts. */
  without(screen: Screen, reach: Reach): Screen {
    const hidden = this.hiddenOn(screen, reach);
    if (hidden.length === 0) return screen;
    const blank = (row: Row): Row => {
      const whole = hidden.find((part) => row.nodes.some((node) => isWithin(node, part)));
      if (!whole) return row;
      const identifier = row.nodes.includes(whole) ? whole.identifier : undefined;
      return { ...row, label: REDACTED, identifier, value: undefined, placeholder: undefined, members: [] };
    };
    return { ...screen, rows: screen.rows.map(blank) };
  }

  /** A long press would open a banner's text and its buttons in place. A swipe may still put it away. */
  refusalToTap(inputs: Input[], screen: Screen, reach: Reach): Refusal | undefined {
    const taps = inputs.flatMap((input) => (input.type === 'tap' ? input.at : []));
    const banners =
      taps.length > 0 ? this.hiddenOn(screen, reach).filter((node) => isBanner(node) && screen.shown.has(node)) : [];
    if (!banners.some(({ rect }) => taps.some((at) => contains(rect, at)))) return undefined;
    return new Refusal(
      'app_not_allowed',
      'That banner may be from an app that is out of scope.',
      'Wait, or swipe it up.',
    );
  }

  /** In an iPad's split view the tree holds one app and the picture both, with nothing to say where the other lies. */
  async assertNoneBeside(image: Uint8Array, screen: Screen, reach: Reach): Promise<void> {
    const [short = 0, long = 0] = [screen.size.width, screen.size.height].sort((a, b) => a - b);
    const { width, height } = pngSize(image) ?? screen.size;
    const fillsPicture = Math.abs(Math.max(width / height, height / width) - long / short) < 0.05;
    if (fillsPicture && short <= IPHONE.widest && long / short <= IPHONE.mostAspect) return;
    const beside = (await this.activeApps()).find(
      (app) => app !== HOME_SCREEN && app !== screen.app && !isInScope(app, this.config.policy.settings, reach),
    );
    if (beside) throw outOfScope(beside, reach).prefixed('The picture would show another app too.');
  }

  private name(app: string, name: string): void {
    this.named.set(loosely(name), (this.named.get(loosely(name)) ?? new Set<string>()).add(app));
  }
}
