import { centreOf } from '../../../preload/contract/geometry.ts';
import { withPlainDigits } from '../../rules/pure/money.ts';
import { closest, descendantsOf, isField, type UiNode } from '../../screen/node.ts';
import type { Screen } from '../../screen/screen.ts';
import { isClock, LONGEST_LABEL } from '../../screen/text.ts';

/** Texts that stand level with each other, as a label and its amount do. */
export interface Line {
  text: string;
  nodes: UiNode[];
}

/** Texts whose middles are this near, in points, are on one line. */
const LEVEL = 9;
const NOT_THE_APPS = ['Keyboard', 'StatusBar', 'TabBar'];

/** From the top down. Every node counts, whether or not it is drawn: a total may have scrolled away. */
export function linesOn(screen: Screen): Line[] {
  const { nodes } = screen.source;
  const own = nodes.filter(
    (node) =>
      node.parent &&
      textOf(node) &&
      !closest(node, (outer) => isField(outer) || NOT_THE_APPS.includes(outer.kind)) &&
      !onlyRepeatsItsParts(node, screen),
  );
  // What a sheet covers is on no line with what the sheet says.
  const layers = [false, true].map((isShown) => own.filter((node) => screen.shown.has(node) === isShown));
  return layers
    .flatMap(byLevel)
    .sort(([a], [b]) => (a && b ? middleOf(a) - middleOf(b) : 0))
    .flatMap((level) => linesOf(level.map(textOf).join(' '), level));
}

export function linesOf(text: string, nodes: UiNode[] = []): Line[] {
  return text.split('\n').flatMap((line) => (line.trim() ? { text: withPlainDigits(line), nodes } : []));
}

const middleOf = ({ rect }: UiNode): number => centreOf(rect).y;

function byLevel(nodes: UiNode[]): UiNode[][] {
  const levels: UiNode[][] = [];
  const isButton = (node: UiNode): boolean => closest(node, ({ kind }) => kind === 'Button') !== undefined;
  // A button is a line by itself, and so is a text with no place.
  const isAlone = (node: UiNode): boolean => node.rect.height <= 0 || (isButton(node) && /\d/.test(textOf(node)));
  let current: UiNode[] = [];
  for (const node of nodes.toSorted((a, b) => middleOf(a) - middleOf(b))) {
    if (isAlone(node)) levels.push([node]);
    else if (current[0] && middleOf(node) - middleOf(current[0]) <= LEVEL) current.push(node);
    else {
      current = [node];
      levels.push(current);
    }
  }
  return levels.map((level) => level.sort((a, b) => a.order - b.order));
}

function textOf({ kind, label, value }: UiNode): string {
  // A switch's value is its state, and a heading's is its level.
  const isState = kind !== 'StaticText' && /^\d$/.test(value ?? '');
  const texts = [label, value === label || isState ? undefined : value];
  return texts
    .filter((text) => text && !isClock(text))
    .join(' ')
    .slice(0, LONGEST_LABEL);
}

function onlyRepeatsItsParts(node: UiNode, { source }: Screen): boolean {
  if (node.children.length === 0) return false;
  const piecesOf = (each: UiNode): string[] => textOf(each).match(/[\p{L}\p{M}]+|\p{Nd}+|\p{Sc}/gu) ?? [];
  const missing = new Set(piecesOf(node));
  for (const part of descendantsOf(node, source)) {
    for (const piece of piecesOf(part)) missing.delete(piece);
    if (missing.size === 0) return true;
  }
  return false;
}
