import { centreOf } from '../../preload/contract/geometry.ts';
import { closest, isField, isScroller, isWithin, type UiNode } from '../screen/node.ts';
import type { Row } from '../screen/row.ts';
import { listedRows, type Screen } from '../screen/screen.ts';
import { isClock } from '../screen/text.ts';
import { findPrice } from './words/price.ts';

const MOST_TEXTS = 6;
/** A group that is taller than this share of the screen is the page, not one item on it. */
const TALLEST_ITEM = 0.8;
const PAGE_PARTS = ['Window', 'NavigationBar', 'TabBar', 'Toolbar', 'Alert'];

/** What a control acts on: the texts of the post, row or card that holds it. */
export function itemAround(target: Row, screen: Screen): string | undefined {
  const outer = target.nodes[0]?.parent;
  if (isField(target) || target.kind === 'Cell') return undefined;
  const textsIn = (group: UiNode): Row[] =>
    screen.rows.filter((row) => row !== target && isWithin(row.anchor, group) && describes(row));
  const isPage = (node: UiNode): boolean =>
    isScroller(node) || PAGE_PARTS.includes(node.kind) || node.rect.height > screen.size.height * TALLEST_ITEM;
  const cell = closest(outer, (node) => node.kind === 'Cell');
  const group = cell ?? closest(outer, (node) => isPage(node) || textsIn(node).some(hasWords));
  return group && (cell || !isPage(group)) ? joined(textsIn(group)) : undefined;
}

/** What a checkout's button pays for: the texts that lead up to it, the nearest of which are kept. */
export function itemsBefore(target: Row, screen: Screen): string | undefined {
  const { y } = centreOf(target.rect);
  const onItsLine = listedRows(screen).filter(({ rect }) => y >= rect.y && y <= rect.y + rect.height);
  // In a composer, what leads up to the button is a conversation.
  if (onItsLine.some(isField) && onItsLine.some(({ kind }) => kind === 'Button')) return undefined;
  const isBar = (row: Row): boolean => closest(row.anchor, ({ kind }) => kind.endsWith('Bar')) !== undefined;
  const before = listedRows(screen).filter((row) => row.position < target.position && describes(row) && !isBar(row));
  // Items stand above the first amount or with it. What follows the amounts is small print.
  const firstAmount = before.findIndex((row) => findPrice(textOf(row)));
  const end = firstAmount < 0 ? before.length : Math.min(before.length, firstAmount + MOST_TEXTS / 2);
  const start = Math.max(0, end - MOST_TEXTS);
  const text = joined(before.slice(start, end));
  return text && `${start > 0 ? '… ' : ''}${text}${end < before.length ? ' …' : ''}`;
}

/** Counts and ages tick on while a person decides, and the item stays the same. */
export function withoutNumbers(subject: string | undefined): string | undefined {
  return subject?.replace(/\p{Nd}[\p{Nd}.,]*/gu, '#');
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

function joined(rows: Row[]): string | undefined {
  const texts = [...new Set(rows.map(textOf))];
  return [...texts.slice(0, MOST_TEXTS), ...(texts.length > MOST_TEXTS ? ['…'] : [])].join(' · ') || undefined;
}
