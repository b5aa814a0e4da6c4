// What a control's place on its screen says of it, whatever it is called.
import { centreOf, isLevelWith } from '../../../preload/contract/geometry.ts';
import { isChevron } from '../../screen/clutter.ts';
import { closest, descendantsOf, holdsValue, isField, isWithin, type UiNode } from '../../screen/node.ts';
import type { Row } from '../../screen/row.ts';
import type { Screen } from '../../screen/screen.ts';
import { webPageOf } from '../../screen/site.ts';
import { isHeadingLevel } from '../../screen/values.ts';
import { findPrice } from '../words/price.ts';

/** A labelled view that is taller than this is a region, not a drawn button. */
const TALLEST_BUTTON = 100;
export const FORMATTING_BAR = { widestButton: 44, fewestButtons: 4, reach: 140 };
/** A taller part of a web page is no row of a list. */
export const TALLEST_ITEM = 200;
/** With fewer like it, an item is not known to be one of a list. */
const FEWEST_ITEMS = 3;
const ITEM = { mostTexts: 8, reachBelow: 20 };

export const pageAround = ({ anchor }: Row): UiNode | undefined => webPageOf(anchor);

/** WebKit ends a landmark's name with its role. */
export const landmarkAround = ({ anchor }: Row, role: string): UiNode | undefined =>
  closest(anchor, ({ kind, label = '' }) => kind === 'Other' && (label === role || label.endsWith(`, ${role}`)));

export const formAround = (row: Row): UiNode | undefined => landmarkAround(row, 'form');

/** A bar inside a form is that form's own, and may hold its Save. */
function isInSiteBar(row: Row, roles: string[]): boolean {
  const form = formAround(row);
  return roles.flatMap((role) => landmarkAround(row, role) ?? []).some((bar) => !form || !isWithin(bar, form));
}

/** A link among those that a site repeats on each page. A banner may be a profile's, with its Follow. */
export const isSiteLink = (row: Row): boolean =>
  row.kind === 'Link' && isInSiteBar(row, ['navigation', 'content information']);

export const isSiteWide = (row: Row): boolean => isInSiteBar(row, ['banner', 'navigation', 'content information']);

export const isIn = ({ anchor }: Row, ...kinds: string[]): boolean =>
  closest(anchor, ({ kind }) => kinds.includes(kind)) !== undefined;

export const rowsIn = (group: UiNode, screen: Screen): Row[] =>
  screen.rows.filter((row) => !row.minor && isWithin(row.anchor, group));

export const isBox = ({ kind }: Row): boolean => ['Switch', 'Toggle', 'CheckBox', 'RadioButton'].includes(kind);

/** It takes a value, so a touch edits it and presses nothing. */
export const isInput = (row: Row): boolean =>
  holdsValue(row) || isBox(row) || row.adjustable || isIn(row, 'Stepper', 'Picker', 'DatePicker', 'SegmentedControl');

/** Toolkits that draw their own buttons give them no kind. */
export function isButton(row: Row): boolean {
  if (row.kind === 'Cell' || row.kind === 'Link' || row.kind === 'StaticText' || isInput(row)) return false;
  if (row.interactive) return true;
  return row.kind === 'Other' && row.label !== undefined && row.rect.height <= TALLEST_BUTTON && !pageAround(row);
}

/** A web page's drop-down list, which shows its present choice. Other buttons have 0 or 1 there, or a heading's level. */
export function opensChoices(row: Row): boolean {
  const { value = '' } = row.anchor;
  if (row.kind !== 'Button' || /^[01]?$/.test(value)) return false;
  return pageAround(row) !== undefined && closest(row.anchor, isHeadingLevel)?.value !== value;
}

export const isPushButton = (row: Row): boolean => row.kind === 'Button' && !opensChoices(row);

/** A row with a chevron leads to another page. */
export function hasChevron({ nodes: [outer] }: Row, { source }: Screen): boolean {
  return outer !== undefined && descendantsOf(outer, source).some(isChevron);
}

/** The controls on the same line of the same group. */
export function neighboursOf(row: Row, screen: Screen): Row[] {
  const group = row.nodes[0]?.parent;
  const isLevel = ({ rect }: Row): boolean => isLevelWith(row.rect, rect);
  return group ? rowsIn(group, screen).filter((other) => other !== row && other.interactive && isLevel(other)) : [];
}

/** One of the many small buttons above a web page's editor, which only mark up its text. */
export function formatsText(row: Row, screen: Screen): boolean {
  const { widestButton, fewestButtons, reach } = FORMATTING_BAR;
  const page = pageAround(row);
  if (!page || row.rect.width > widestButton) return false;
  const rows = rowsIn(page, screen);
  const editor = rows.find((other) => isField(other) && other.position > row.position);
  if (editor?.kind !== 'TextView') return false;
  const isOnBar = ({ kind, rect }: Row): boolean =>
    kind === 'Button' && rect.width <= widestButton && rect.y < editor.rect.y && editor.rect.y - rect.y <= reach;
  return isOnBar(row) && rows.filter(isOnBar).length >= fewestButtons;
}

/** A wider button in a group of those. */
export function isOnFormattingBar(row: Row, screen: Screen): boolean {
  const group = isInButtonStrip(row, screen) && row.nodes[0]?.parent;
  const rows = group ? rowsIn(group, screen) : [];
  return rows.filter((each) => formatsText(each, screen)).length >= FORMATTING_BAR.fewestButtons;
}

/** One of a web page's group of buttons, with nothing else among them. Above a form's fields, those are its tabs. */
export function isInButtonStrip(row: Row, screen: Screen): boolean {
  const group = pageAround(row) && row.nodes[0]?.parent;
  const rows = group ? rowsIn(group, screen) : [];
  return rows.length >= FEWEST_ITEMS && rows.every(({ kind }) => kind === 'Button');
}

/** Whether it is the title of one of a list's items. Somebody chose those words, and they say nothing of the press. */
export function isItemTitle(row: Row, screen: Screen): boolean {
  if (row.kind !== 'Link' || !pageAround(row)) return false;
  const texts = screen.rows.filter((each) => !each.minor && ['Link', 'StaticText'].includes(each.kind) && each.label);
  // A title starts its line and has a number or a date under it, which a menu's entry has not. With a price it is an offer.
  const isTitle = ({ kind, rect, label = '' }: Row, at: number): boolean => {
    if (kind !== 'Link' || rect.x !== row.rect.x || rect.width <= rect.height || !/\p{L}{2}/u.test(label)) return false;
    const bottom = rect.y + rect.height;
    const near = texts.slice(at + 1, at + 1 + ITEM.mostTexts).filter((each) => each.rect.y < bottom + ITEM.reachBelow);
    const isDetail = (each: Row): boolean =>
      centreOf(each.rect).y > bottom && /^#?\p{Nd}|\p{Nd}[:/.-]\p{Nd}|\p{Nd}{4}/u.test(each.label ?? '');
    const before = texts[at - 1];
    const startsLine = !before || centreOf(before.rect).y < rect.y;
    return startsLine && near.some(isDetail) && !near.some((each) => findPrice(each.label ?? ''));
  };
  const titles = texts.filter(isTitle);
  return titles.includes(row) && new Set(titles.map(({ label }) => label)).size >= FEWEST_ITEMS;
}

/** A native row that leads on, as those around it do. */
export function isOneOfFolders(row: Row, screen: Screen): boolean {
  if (row.kind !== 'Cell' || findPrice(row.members.map(({ label }) => label).join(' '))) return false;
  const list = row.nodes[0]?.parent;
  if (!list || !hasChevron(row, screen)) return false;
  return rowsIn(list, screen).filter((each) => each.kind === 'Cell' && hasChevron(each, screen)).length >= FEWEST_ITEMS;
}
