import { centreOf } from '../../preload/contract/geometry.ts';
import { closest, isBar, isField, isScroller, isWithin, type UiNode } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import { listedRows, type Screen } from '../screen/screen.ts';
import { isClock } from '../screen/text.ts';
import { purchaseOn } from './money/purchase.ts';

const MOST_TEXTS = 6;
/** A group that is taller than this share of the screen is the page, not one item on it. */
const TALLEST_ITEM = 0.8;
/** A group that stands alone is an item only if it is as small as a list's row. With more buttons it is a toolbar. */
const LONE_ITEM = { height: 150, buttons: 4 };
const PAGE_PARTS = ['Window', 'Alert'];

/**
 * What a control acts on, where the screen leaves no doubt: its list row, its dialog, or what is bought.
 * A wrong fact on a card is worse than none.
 */
export function itemOf(target: Row, screen: Screen, pays: boolean): string | undefined {
  const group = groupAround(target, screen);
  const isInList = group?.kind === 'Cell' || (group !== undefined && isOneOfSeveral(group, target, screen));
  const inList = isInList ? joined(textsIn(group, target, screen).map(textOf)) : undefined;
  if (inList) return inList;
  if (pays) return joined(purchaseOn(screen));
  const holder = dialogAround(target, screen) ?? (group && isLoneItem(group, target, screen) ? group : undefined);
  return holder && joined(withoutCaptions(textsIn(holder, target, screen), screen).map(textOf));
}

/** The texts nearest to a control, whether or not it acts on them. A yes does not outlast a change in these. */
export function surroundingsOf(target: Row, screen: Screen, pays: boolean): string {
  const group = groupAround(target, screen);
  const texts = [itemOf(target, screen, pays), group && joined(textsIn(group, target, screen).map(textOf))];
  // Counts and ages tick on while a person decides, and the item stays the same.
  return texts.join().replace(/\p{Nd}[\p{Nd}.,]*/gu, '#');
}

function groupAround(target: Row, screen: Screen): UiNode | undefined {
  const outer = target.nodes[0]?.parent;
  if (isField(target) || target.kind === 'Cell') return undefined;
  const cell = closest(outer, (node) => node.kind === 'Cell');
  const group = closest(outer, (node) => isPage(node, screen) || textsIn(node, target, screen).some(hasWords));
  return cell ?? (group && !isPage(group, screen) ? group : undefined);
}

function isPage(node: UiNode, { size }: Screen): boolean {
  return (
    isScroller(node) || isBar(node) || PAGE_PARTS.includes(node.kind) || node.rect.height > size.height * TALLEST_ITEM
  );
}

/** Each post of a feed has the same control, once. */
function isOneOfSeveral(group: UiNode, target: Row, { rows }: Screen): boolean {
  const nameOf = ({ kind, label = '' }: Row): string => `${kind} ${label.replace(/\p{Nd}/gu, '')}`;
  const twins = rows.filter((row) => row !== target && nameOf(row) === nameOf(target));
  return (
    twins.some(({ anchor }) => anchor.depth === target.anchor.depth) &&
    !twins.some(({ anchor }) => isWithin(anchor, group))
  );
}

/** The box that holds the control and every text in view. */
function dialogAround(target: Row, screen: Screen): UiNode | undefined {
  const inView = listedRows(screen).filter((row) => row !== target && describes(row));
  const box = closest(
    target.nodes[0]?.parent,
    (node) => isPage(node, screen) || inView.every(({ anchor }) => isWithin(anchor, node)),
  );
  return box && !isPage(box, screen) ? box : undefined;
}

/** An item's name comes before its controls, and it is no form. */
function isLoneItem(group: UiNode, target: Row, screen: Screen): boolean {
  const rows = screen.rows.filter(({ anchor, minor }) => !minor && isWithin(anchor, group));
  const [name] = textsIn(group, target, screen);
  return (
    group.rect.height <= LONE_ITEM.height &&
    !rows.some(isField) &&
    rows.filter(({ kind }) => kind === 'Button').length <= LONE_ITEM.buttons &&
    name !== undefined &&
    name.position < target.position &&
    name.rect.y <= centreOf(target.rect).y
  );
}

/** A caption names a field or a button, not an item. */
function withoutCaptions(texts: Row[], { rows }: Screen): Row[] {
  const controls = rows.filter((row) => isField(row) || row.kind === 'Button');
  return texts.filter(({ label }) => !controls.some((control) => control.label === label));
}

function textsIn(group: UiNode, target: Row, { rows }: Screen): Row[] {
  return rows.filter((row) => row !== target && isWithin(row.anchor, group) && describes(row));
}

function describes(row: Row): boolean {
  const isText = row.kind === 'Cell' || row.kind === 'Link' || (!row.interactive && row.kind !== 'Image');
  return isText && !row.minor && row.label !== undefined && !isClock(row.label) && !closest(row.anchor, isField);
}

/** The count beside a Like button does not say which post it is. */
function hasWords({ label = '' }: Row): boolean {
  return /^\P{Nd}*\p{L}{2}/u.test(label);
}

function textOf({ label, value }: Row): string {
  return value ? `${label} ${value}` : (label ?? '');
}

function joined(all: string[]): string | undefined {
  const texts = [...new Set(all)];
  return [...texts.slice(0, MOST_TEXTS), ...(texts.length > MOST_TEXTS ? ['…'] : [])].join(' · ') || undefined;
}
