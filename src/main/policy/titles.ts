import { centreOf } from '../../preload/contract/geometry.ts';
import { closest, descendantsOf, isField, isScroller, isWithin, type UiNode } from '../screen/node.ts';
import type { Screen } from '../screen/screen.ts';
import { isClock, plain } from '../screen/text.ts';

/** Where an app that draws its own bar has it, in points from the top. */
const DRAWN_BAR = { bottom: 125, tallest: 70 };
/** Back and a bar's buttons keep within this share of its width, at each end. */
const BAR_ENDS = 0.2;

export interface Titles {
  title?: string;
  /** What else the bar says between its buttons: “and 14 others”, “online”. */
  subtitles: string[];
  /** The title is a web page's, which names no conversation. */
  isOfPage: boolean;
}

/** A screen's title, also where it is a button, a heading that the app draws itself, or the name of a web page. */
export function titlesOf(screen: Screen): Titles {
  const said = [...new Set(barNodes(screen).map(({ label = '' }) => label.trim()))];
  const ofPage = screen.title === undefined ? pageTitleOf(screen) : undefined;
  if (ofPage) return { title: ofPage, subtitles: [], isOfPage: true };
  const title = screen.title ?? said.find((text) => !isInitials(text)) ?? said[0] ?? headingsOf(screen)[0];
  return { title, subtitles: said.filter((text) => text !== title && !isInitials(text)), isOfPage: false };
}

/** The headings in view. A web page's has its level as its value. */
export function headingsOf({ shown }: Screen): string[] {
  const isHeading = ({ kind, traits, value = '' }: UiNode): boolean =>
    Boolean(traits?.includes('Header')) || (kind === 'Other' && /^[1-6]$/.test(value));
  return [...shown].flatMap((node) => (isHeading(node) && node.label?.trim()) || []);
}

function pageTitleOf({ shown, source }: Screen): string | undefined {
  const view = [...shown].find(({ kind }) => kind === 'WebView');
  const page = view && descendantsOf(view, source).find(({ label }) => label);
  return page?.kind === 'Other' && page.rect.width >= (view?.rect.width ?? 0) ? page.label?.trim() : undefined;
}

/** The innermost named things between the bar's ends, from the top down. */
function barNodes({ shown, size, source }: Screen): UiNode[] {
  const bar = source.nodes.findLast(
    (node) => node.kind === 'NavigationBar' && [node, ...descendantsOf(node, source)].some((part) => shown.has(part)),
  );
  const isInBar = (node: UiNode): boolean =>
    bar
      ? node !== bar && isWithin(node, bar)
      : node.rect.y + node.rect.height <= DRAWN_BAR.bottom &&
        node.rect.height <= DRAWN_BAR.tallest &&
        !closest(node, (outer) => isScroller(outer) || outer.kind === 'StatusBar');
  const isBetweenEnds = ({ kind, rect, parent }: UiNode): boolean => {
    const spansMiddle = rect.x < size.width / 2 && rect.x + rect.width > size.width / 2;
    const isInEndButton = closest(parent, (outer) => outer.kind === 'Button' && outer.rect.x < size.width * 0.05);
    const isText = kind === 'StaticText' && !isInEndButton;
    return spansMiddle || (isText && (centreOf(rect).x > size.width * BAR_ENDS || rect.width > size.width * BAR_ENDS));
  };
  const named = [...shown].filter(
    (node) =>
      isInBar(node) &&
      plain(node.label ?? '') &&
      !isClock(node.label) &&
      node.kind !== 'Image' &&
      !closest(node, (outer) => isField(outer) || outer.kind === 'SegmentedControl') &&
      isBetweenEnds(node),
  );
  // A button that holds the title may say more than its text does.
  const isEcho = (outer: UiNode): boolean =>
    outer.kind !== 'Button' && named.some((inner) => inner !== outer && isWithin(inner, outer));
  return named.filter((node) => !isEcho(node)).sort((a, b) => a.rect.y - b.rect.y);
}

/** What stands in for a contact's picture. */
function isInitials(text: string): boolean {
  return /^\p{Lu}{1,2}$/u.test(text);
}
