// Works out what is visible from frames alone. The phone takes several times as long to say.
import { areaOf, intersection, type Rect, sameRect } from '../../preload/contract/geometry.ts';
import { HOME_SCREEN } from '../driver/input.ts';
import { isClutter } from './clutter.ts';
import { isBanner } from './hit-test.ts';
import { digestOf } from './identity.ts';
import { closest, isBar, isControl, isScroller, isWithin, type PageSource, type UiNode } from './node.ts';
import { parsePageSource } from './page-source.ts';
import { readScreen } from './screen.ts';
import { isDismissRegion } from './sheets.ts';

/** Each lays one pane over another, or hides its parts by rules of its own. */
const LAYERED = new Set(['Alert', 'Sheet', 'Popover', 'Menu', 'WebView', 'Any']);
/** With fewer, the screen may be a canvas. With more, comparing every pair costs too much. */
const NODES_ON_SCREEN = { leastNamed: 4, most: 600 };
const OVERLAP_SHARE = 0.5;

type OnScreen = Map<UiNode, Rect>;

/** Sets `visible` on each node of a tree that came without it. Where frames cannot tell, it sets nothing and answers false. */
export function inferVisibility(source: PageSource): boolean {
  if (source.bundleId === HOME_SCREEN || source.nodes.some((node) => isLayered(node, source.root))) return false;
  const onScreen = withoutCovered(clipped(source), source.root.rect);
  if (onScreen.size > NODES_ON_SCREEN.most || !isOnePane(onScreen)) return false;
  for (const node of source.nodes) node.visible = onScreen.has(node);
  source.isVisibilityInferred = true;
  return true;
}

/** How inference fares on a page source that has the phone's own answer. */
export function tryInference(text: string): 'agrees' | 'differs' | 'declines' {
  const inferred = parsePageSource(text);
  if (!inferVisibility(inferred)) return 'declines';
  return digestOf(readScreen(inferred)) === digestOf(readScreen(parsePageSource(text))) ? 'agrees' : 'differs';
}

function isLayered(node: UiNode, root: UiNode): boolean {
  // A window of another shape is turned, or is a layer of its own.
  const isOddWindow = node.kind === 'Window' && areaOf(node.rect) > 0 && !sameRect(node.rect, root.rect);
  const isFromAnotherProcess = node.reportedRect !== undefined || node.otherRect !== undefined;
  return LAYERED.has(node.kind) || isBanner(node) || isDismissRegion(node) || isOddWindow || isFromAnotherProcess;
}

/** The part of each node that the screen and its scrollers leave. */
function clipped({ root }: PageSource): OnScreen {
  const onScreen: OnScreen = new Map();
  const visit = (node: UiNode, clip: Rect): void => {
    const part = intersection(node.rect, clip);
    if (part) onScreen.set(node, part);
    // What is in a cell that has scrolled away keeps some frame on the screen.
    if (!part && node.kind === 'Cell' && areaOf(node.rect) > 0) return;
    const inner = isScroller(node) && areaOf(node.rect) > 0 ? part : clip;
    if (inner) for (const child of node.children) visit(child, inner);
  };
  visit(root, root.rect);
  return onScreen;
}

/** Without what has scrolled wholly beneath a bar, or lies wholly beneath the keyboard. */
function withoutCovered(onScreen: OnScreen, bounds: Rect): OnScreen {
  const nodes = [...onScreen.keys()];
  const [top, tabs, keyboard] = ['NavigationBar', 'TabBar', 'Keyboard'].map((wanted) =>
    nodes.find(({ kind }) => kind === wanted),
  );
  const keyboardWindow = closest(keyboard, ({ kind }) => kind === 'Window') ?? keyboard;
  // On an iPad the tabs may be at the top, and the keyboard may float.
  const spans = (bar: UiNode | undefined): bar is UiNode => bar?.rect.width === bounds.width;
  const isCovered = (node: UiNode, { y, height }: Rect): boolean => {
    if (spans(keyboard) && keyboardWindow && !isWithin(node, keyboardWindow) && y >= keyboard.rect.y) return true;
    if (!closest(node.parent, isScroller) || closest(node, isBar)) return false;
    const isUnderTop = spans(top) && y + height <= top.rect.y + top.rect.height;
    return isUnderTop || (spans(tabs) && tabs.rect.y > bounds.height / 2 && y >= tabs.rect.y);
  };
  return new Map([...onScreen].filter(([node, part]) => !isCovered(node, part)));
}

/** Whether nothing lies over anything that has a name, apart from the bars and the keyboard. */
function isOnePane(onScreen: OnScreen): boolean {
  const nodes = [...onScreen.keys()].filter((node) => !closest(node, isClutter));
  if (nodes.filter(({ kind }) => kind === 'NavigationBar').length > 1) return false;
  const named = nodes.filter(isNamed);
  // iOS keeps empty windows over every app, and the keyboard's has only its own buttons.
  const windows = new Set(named.map(windowOf));
  const content = nodes.filter((node) => windows.has(windowOf(node)));
  const hides = (upper: UiNode, lower: UiNode): boolean => {
    const [over, under] = [onScreen.get(upper), onScreen.get(lower)];
    const shared = over && under && intersection(over, under);
    return shared !== undefined && under !== undefined && areaOf(shared) >= areaOf(under) * OVERLAP_SHARE;
  };
  const mayCover = (upper: UiNode, lower: UiNode): boolean => {
    if (!hides(upper, lower) || isWithin(upper, lower) || isWithin(lower, upper)) return false;
    if (layerOf(upper) !== layerOf(lower) && floatsOver(upper, lower)) return false;
    // The tree is in reading order, so of two with names either may be on top. A blank view that comes first is a backdrop.
    if (isNamed(upper)) return upper.label !== lower.label;
    return upper.order > lower.order && !isBackdropOfCell(upper, lower);
  };
  return (
    named.length >= NODES_ON_SCREEN.leastNamed &&
    !named.some((lower) => content.some((upper) => mayCover(upper, lower)))
  );
}

const isNamed = (node: UiNode): boolean =>
  isControl(node) || (node.children.length === 0 && node.kind !== 'Image' && Boolean(node.label ?? node.value));
const windowOf = (node: UiNode): UiNode | undefined => closest(node, ({ kind }) => kind === 'Window');
const layerOf = (node: UiNode): UiNode | undefined => closest(node, (each) => isBar(each) || each.kind === 'Window');

/** One of them belongs to a bar or the keyboard, and the other to the page that runs on beneath it. */
function floatsOver(one: UiNode, other: UiNode): boolean {
  const [layer, otherLayer] = [layerOf(one), layerOf(other)];
  const isBarLayer = (node: UiNode | undefined): boolean => node !== undefined && isBar(node);
  const isPage = (node: UiNode): boolean => !isNamed(node) || closest(node.parent, isScroller) !== undefined;
  if (windowOf(one) !== windowOf(other)) return [layer, otherLayer].some(holdsKeyboard);
  return (
    (isBarLayer(layer) && !isBarLayer(otherLayer) && isPage(other)) ||
    (isBarLayer(otherLayer) && !isBarLayer(layer) && isPage(one))
  );
}

function holdsKeyboard(node: UiNode | undefined): boolean {
  return node !== undefined && (node.kind === 'Keyboard' || node.children.some(holdsKeyboard));
}

function isBackdropOfCell(blank: UiNode, named: UiNode): boolean {
  const cell = closest(named.parent, isControl);
  return cell !== undefined && isWithin(blank, cell);
}
