import type { ResolutionTier } from '../../../preload/contract/audit.ts';
import type { Point } from '../../../preload/contract/geometry.ts';
import type { RefusalCode } from '../../../preload/contract/refusal-codes.ts';
import { Refusal } from '../../refusal.ts';
import { nearestDifference } from '../../screen/difference.ts';
import { formatRow, formatScreen } from '../../screen/format.ts';
import { aimAt, certainPartOf, isBanner, type TouchKind } from '../../screen/hit-test.ts';
import { refind } from '../../screen/identity.ts';
import { type ListingOptions, listedRow } from '../../screen/listing.ts';
import { preferring, rowsNamed } from '../../screen/named-rows.ts';
import { nearMisses } from '../../screen/near-misses.ts';
import { isWithin, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import { type Selector, targetRows } from '../../screen/selector.ts';
import { ellipsize, quote } from '../../screen/text.ts';
import type { Caller } from '../callers/caller.ts';
import type { OutputFilter } from './output-filter.ts';
import { rawRow, type Scene } from './snapshots.ts';

/** An index with its snapshot, an index as last shown to this client, a selector, or plain text. */
export type Target = { element: number; snapshot: string } | { ref: number } | SelectedTarget | NamedTarget;

interface SelectedTarget {
  selector: Selector;
  /** A caption that matches too is no rival. */
  wantsControl?: boolean;
}

export interface NamedTarget {
  text: string;
  wantsField?: boolean;
}

export interface Resolved {
  /** A row of the redacted view. */
  row: Row;
  tier: ResolutionTier;
}

const MOST_LISTED = 8;

/** Finds one client's targets on the current screen, or refuses. */
export class Targets {
  constructor(
    private readonly output: Pick<OutputFilter, 'snapshots' | 'show' | 'redact'>,
    private readonly caller: Caller,
    private readonly showsRects: () => boolean,
  ) {}

  /** The read behind a snapshot token, while it is kept. */
  sceneOf(snapshot: string): Scene | undefined {
    return this.output.snapshots.get(snapshot);
  }

  /** The whole screen, for a refusal to carry. */
  screenText(scene: Scene, options?: ListingOptions): string {
    const omitsRects = !this.showsRects();
    return formatScreen({ ...this.output.show(this.caller, scene, options), omitsRects }).join('\n');
  }

  /** Hidden rows are found too; `touchable` refuses them. */
  find(target: Target, scene: Scene): Resolved {
    if ('selector' in target) return { row: this.select(target, scene), tier: 'selector' };
    if ('text' in target) return { row: this.named(target, scene), tier: 'selector' };
    const { snapshots } = this.output;
    const index = 'ref' in target ? target.ref : target.element;
    const earlier = 'ref' in target ? snapshots.lastShowing(this.caller.id, index) : snapshots.get(target.snapshot);
    if (!earlier) throw this.stale(`e${index} is from a read that is unknown or too old`, scene);
    const row = earlier.view.rows.find((each) => each.index === index);
    if (!row)
      throw new Refusal('element_not_found', `That snapshot has no e${index}.`, 'Read the screen with phone_elements.');
    return this.again(row, earlier, scene);
  }

  /** The same element on a later read. */
  again(row: Row, earlier: Scene, scene: Scene): Resolved {
    const found = refind(rawRow(earlier, row), earlier.raw, scene.raw);
    if ('lost' in found) throw this.stale(`e${row.index} is stale: ${found.lost}`, scene);
    return { row: scene.view.rows[found.row.position] ?? row, tier: found.tier };
  }

  /** Where a finger can reach the row. */
  touchable(row: Row, scene: Scene, touch?: TouchKind): Point {
    const name = describe(row);
    const aim = aimAt(row, scene.raw, touch);
    if (row.hidden && !('cover' in aim && aim.cover.kind === 'Keyboard')) {
      throw new Refusal(
        'element_hidden',
        `${name} is off screen or not drawn.`,
        'Bring it into view with phone_scroll and `until`.',
      );
    }
    if (row.enabled === false)
      throw new Refusal('element_disabled', `${name} is disabled.`, 'Do what enables it first.');
    if (!certainPartOf(row)) {
      const hint = 'Find it with phone_elements and ocr="force", or with phone_screenshot, and use phone_tap.';
      throw new Refusal('element_ambiguous', `${name} is in a sheet whose frames fit two places.`, hint);
    }
    if ('point' in aim) return aim.point;
    const own = scene.view.rows.find((other) => other.nodes.includes(aim.cover));
    const cover = isBanner(aim.cover)
      ? 'a notification banner'
      : own && !own.minor
        ? describe(own)
        : `the ${aim.cover.kind}`;
    throw new Refusal('element_covered', `${name} is covered by ${cover}.`, wayPast(aim.cover, row));
  }

  private select({ selector, wantsControl }: SelectedTarget, scene: Scene): Row {
    const onScreen = targetRows(scene.view, selector);
    const all = onScreen.length > 0 ? onScreen : targetRows(scene.view, selector, true);
    const matches = wantsControl ? preferring(all, ({ interactive }) => interactive) : all;
    const [row] = matches;
    if (matches.length > 1 && matches.some(({ hidden }) => !hidden)) {
      const hint = 'Narrow the selector, add its `index`, or use one of these rows.';
      throw this.offering('element_ambiguous', `${matches.length} rows match.`, hint, 'matches', matches, scene);
    }
    if (row) return row;
    throw this.missing(selector, scene);
  }

  private named({ text, wantsField }: NamedTarget, scene: Scene): Row {
    const matches = rowsNamed(text, scene.view, wantsField);
    const [row, another] = matches;
    if (!row) throw this.missing({ label: text }, scene);
    if (!another) return row;
    const hint = 'Nothing is tapped on a guess. Use one of these rows, or a selector.';
    throw this.offering('element_ambiguous', `${matches.length} rows match.`, hint, 'matches', matches, scene);
  }

  private missing(selector: Selector, scene: Scene): Refusal {
    const nearest = nearMisses(scene.view.rows, selector);
    const hint =
      scene.view.capture === 'whole'
        ? `Nothing is tapped on a guess. ${nearest.length > 0 ? 'Use one of these rows, or read' : 'Read'} the screen.`
        : 'The tree is missing or partial here, so it may be there all the same. Try phone_elements with ocr.';
    return this.offering('element_not_found', 'No row matches.', hint, 'nearest', nearest, scene).with({
      differs: nearestDifference(scene.view, selector, (text) => this.output.redact(text)),
    });
  }

  private offering(code: RefusalCode, message: string, hint: string, key: string, rows: Row[], scene: Scene): Refusal {
    const offered = rows.slice(0, MOST_LISTED);
    const snapshot = this.output.snapshots.add(this.caller.id, scene, offered, false);
    return new Refusal(code, message, hint, {
      snapshot,
      [key]: offered.map((row) => formatRow(listedRow(row, false), !this.showsRects())),
    });
  }

  private stale(message: string, scene: Scene): Refusal {
    const screen = this.screenText(scene);
    return new Refusal('element_stale', `${message}.`, 'Choose again from the current screen.', { screen });
  }
}

function wayPast(cover: UiNode, row: Row): string {
  if (cover.kind === 'Keyboard') return 'Press hide_keyboard, or scroll it clear.';
  return isWithin(cover, row.anchor) ? 'Name the control in it that you mean.' : 'Scroll it clear, or wait.';
}

export function describe(row: Row): string {
  const name = row.label ?? row.placeholder ?? row.identifier;
  return name ? `${row.kind} ${quote(ellipsize(name, 60))}` : row.kind;
}
