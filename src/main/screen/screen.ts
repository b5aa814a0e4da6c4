import { areaOf, intersection, type Rect, type Size } from '../../preload/contract/geometry.ts';
import type { Alert } from '../driver/driver.ts';
import { alertAmong } from './alerts.ts';
import type { Edit } from './edit.ts';
import { foldRows } from './fold.ts';
import {
  closest,
  descendantsOf,
  isScroller,
  mayBeCutOff,
  type PageSource,
  type UiNode,
  withAncestors,
} from './node.ts';
import { isListed, type Row, toRow } from './row.ts';
import { siteAmong } from './site.ts';
import { LONGEST_NAME, plain } from './text.ts';

export interface Keyboard {
  node: UiNode;
  /** Everything that the keyboard covers, its bar included. */
  area: Rect;
  returnKey?: UiNode;
}

export interface Screen {
  app?: string;
  title?: string;
  /** The host of the web page that it shows, or `UNKNOWN_SITE`. Absent if it shows none. */
  site?: string;
  size: Size;
  /** The app's window, where that is only a part of the screen, as on an iPad. */
  window?: Rect;
  /** The Home Screen took the place of an app that nobody left. */
  appWent?: boolean;
  /** In tree order. */
  rows: Row[];
  alert?: Alert;
  /** The phone was not asked for an alert, since nothing dims the screen and the app is alone or has the focus. */
  noAlertInferred?: boolean;
  /** The alert's node, when it is an action sheet. */
  sheet?: UiNode;
  keyboard?: Keyboard;
  /** What agents have changed here and not saved. Only the session knows, and it is never shown to an agent. */
  edits?: Edit[];
  /** `empty` has a sound tree with nothing in it; `failed` has no sound tree. */
  capture: 'whole' | 'incomplete' | 'empty' | 'failed';
  visibilityEstimated: boolean;
  source: PageSource;
  /** The nodes that are drawn and on screen. */
  shown: Set<UiNode>;
}

/** What a page source does not say about its screen. */
export interface ScreenContext {
  app?: string;
  size?: Size;
  alert?: Alert;
  noAlertInferred?: boolean;
  focus?: Rect;
  /** The depth at which the phone was told to stop. */
  depthLimit?: number;
}

const KEYBOARD_BAR = 17;
const CLASS_NAME = /^_|^\S+[._<]\S+$|^\S+(View|Controller|Bar)$/;

export function readScreen(source: PageSource, context: ScreenContext = {}): Screen {
  const { width, height } = context.size ?? source.root.rect;
  const size = { width, height };
  const failed = source.nodes.every((node) => node.kind === 'Any' || areaOf(node.rect) <= 0);
  const shown = shownNodes(source, size);
  // Bars, alerts and keyboards can call themselves invisible while their content is drawn.
  const present = [...withAncestors(shown)].sort((a, b) => a.order - b.order);
  const keyboard = keyboardOf(source, present, shown, size);
  const { alert, node: alertNode, sheet } = alertAmong(present, source, context.alert);
  const title = titleOf(source, present, shown);
  const around = { shown, size, keyboard, alert, alertNode, titleNode: title.node };
  const folds = failed ? [] : foldRows(source, around);

  // Rows that are listed only on request are numbered last, so that they leave no gaps.
  let nextListed = 0;
  let nextMinor = folds.filter((fold) => !fold.minor).length;
  const rows = folds.map((fold, position) =>
    toRow(fold, position, fold.minor ? nextMinor++ : nextListed++, context.focus),
  );
  const hasContent = nextListed > 0 || Boolean(alert ?? title.text ?? keyboard);
  return {
    app: context.app ?? source.bundleId,
    title: title.text,
    site: siteAmong(source.nodes, present, boundsOf(size)),
    size,
    window: windowOf(source, size),
    rows,
    alert,
    noAlertInferred: context.noAlertInferred,
    sheet,
    keyboard,
    capture: failed ? 'failed' : captureOf(source, hasContent, context.depthLimit),
    visibilityEstimated: source.nodes.length > 1 && source.nodes.every((node) => node.visible === undefined),
    source,
    shown,
  };
}

export const boundsOf = (size: Size): Rect => ({ x: 0, y: 0, ...size });
export const appBoundsOf = ({ window, size }: Screen): Rect => window ?? boundsOf(size);
export const listedRows = (screen: Screen): Row[] => screen.rows.filter(isListed);

/** XCTest may leave the root's frame upright in landscape, and then it does not fit the screen. */
function windowOf({ root: { rect } }: PageSource, size: Size): Rect | undefined {
  const fits = rect.width <= size.width && rect.height <= size.height;
  return fits && areaOf(rect) > 0 && areaOf(rect) < areaOf(size) ? rect : undefined;
}

function captureOf(source: PageSource, hasContent: boolean, depthLimit = Infinity): Screen['capture'] {
  if (mayBeCutOff(source, depthLimit)) return 'incomplete';
  return hasContent ? 'whole' : 'empty';
}

/** Visible content sits under invisible and zero-sized parents. But a web page never learns that its view is hidden. */
function shownNodes(source: PageSource, size: Size): Set<UiNode> {
  const bounds = boundsOf(size);
  let hiddenUpTo = -1;
  return new Set(
    source.nodes.filter((node) => {
      if (node.kind === 'WebView' && node.visible === false) hiddenUpTo = Math.max(hiddenUpTo, node.last);
      if (node.order <= hiddenUpTo || node.visible === false || !intersection(node.rect, bounds)) return false;
      if (node.visible) return true;
      const scroller = closest(node.parent, (ancestor) => isScroller(ancestor) && areaOf(ancestor.rect) > 0);
      return !scroller || intersection(node.rect, scroller.rect) !== undefined;
    }),
  );
}

function keyboardOf(source: PageSource, present: UiNode[], shown: Set<UiNode>, size: Size): Keyboard | undefined {
  const node = present.findLast((candidate) => candidate.kind === 'Keyboard');
  if (!node) return undefined;
  const drawn = [node, ...descendantsOf(node, source)].find((part) => shown.has(part)) ?? node;
  const top = drawn.rect.y - KEYBOARD_BAR;
  const buttons = descendantsOf(node, source).filter((key) => key.kind === 'Button');
  // Its name is English only on an English phone; elsewhere it is the wide button at the bottom right.
  const returnKey =
    buttons.find((key) => /^return$/i.test(key.identifier ?? key.label ?? '')) ??
    buttons.findLast(({ rect }) => rect.x > size.width * 0.6 && rect.width >= 60);
  return { node, area: { x: 0, y: top, width: size.width, height: size.height - top }, returnKey };
}

function titleOf(source: PageSource, present: UiNode[], shown: Set<UiNode>): { text?: string; node?: UiNode } {
  const bar = present.findLast((node) => node.kind === 'NavigationBar');
  if (!bar) return {};
  const name = bar.identifier ?? bar.label;
  const texts = descendantsOf(bar, source).filter(
    (node) =>
      node.label &&
      shown.has(node) &&
      (node.kind === 'StaticText' || (node.kind === 'Other' && node.label === name && node.children.length === 0)) &&
      !closest(node, (ancestor) => ancestor.kind === 'Button' || ancestor.kind === 'SearchField'),
  );
  const node = texts.find((text) => text.label === name) ?? texts[0];
  const readableName = name && name.length <= LONGEST_NAME && !CLASS_NAME.test(name) ? name : '';
  const text = (node?.label ?? readableName).trim();
  // A title too long for the first line keeps its row.
  return { text: plain(text) ? text : undefined, node: text.length > LONGEST_NAME ? undefined : node };
}
