import { centreOf, contains, sameRect } from '../../preload/contract/geometry.ts';
import { closest, holdsValue, isControl, isField, isSwitch, type UiNode } from './node.ts';
import { isReadable, LONGEST_LABEL, says, startsRightToLeft } from './text.ts';
import { newValueOf } from './values.ts';

/** The nodes that read as one row, outermost first. */
export interface Fold {
  nodes: UiNode[];
  /** Gives the row its kind. */
  lead: UiNode;
  /** Gives the row its rect. */
  anchor: UiNode;
  label?: string;
  /** The number on a button, such as its likes. */
  count?: string;
  hidden: boolean;
  /** Not listed, but a selector that names it finds it. */
  minor: boolean;
  /** It is a secure field, holds one or is part of one. */
  nearSecret: boolean;
}

/** A node over more rows than this is a region, and none of them is part of it. */
const MOST_ABSORBED = 100;
const LARGEST_ICON = 48;
/** "3", "1,204", "1.2K", "3万", "99+". */
const COUNT = /^\p{Nd}[\p{Nd}.,\s]{0,12}\p{L}{0,3}[.+]?$/u;

/** Moves into `own` the folds below it that say the same thing, and returns those that stay rows. */
export function absorb(own: Fold, inner: Fold[]): Fold[] {
  if (inner.length === 0 || inner.length > MOST_ABSORBED) return inner;
  const node = own.lead;
  const rest = new Set(inner);
  const take = (fold: Fold): void => {
    rest.delete(fold);
    own.nodes = own.nodes.concat(fold.nodes);
    own.nearSecret ||= fold.nearSecret;
  };
  const become = (fold: Fold): void => {
    take(fold);
    merge(own, fold);
  };

  if (isControl(node) && !isField(node) && !own.label) takeLabel(own, inner).forEach(take);
  inner.filter((fold) => isOnlyName(fold.lead) && fold.lead.parent === node).forEach(become);
  namesakesOf(own, [...rest]).forEach(become);
  if (rest.size === 1 && own.nodes.length === 1)
    [...rest].filter((fold) => isNamedByWrapper(fold, own)).forEach(become);
  if (!isControl(node)) return [...rest];

  [...rest].filter((fold) => isGlyph(fold) && fold.hidden === own.hidden && isOwnPart(fold, own)).forEach(take);
  [...rest].filter((fold) => isRepeatedBy(own, node, fold)).forEach(take);
  if (own.label && node.kind !== 'Cell' && !holdsValue(node)) {
    const parts = [...rest].filter((fold) => fold.hidden === own.hidden && isOwnPart(fold, own));
    parts.filter(isIcon).forEach(take);
    const [count, ...otherCounts] = parts.filter((fold) => isPlainText(fold) && COUNT.test(fold.label ?? ''));
    if (count && otherCounts.length === 0 && !newValueOf(node, own.label)) {
      take(count);
      own.count = count.label;
    }
  }
  const [toggle, ...otherToggles] = inner.filter((fold) => isSwitch(fold.lead));
  if (toggle && otherToggles.length === 0 && rest.has(toggle) && (node.kind === 'Cell' || isSwitch(node))) {
    if (says(toggle.label, own.label)) own.label = toggle.label;
    if (!toggle.label || !own.label || says(own.label, toggle.label)) become(toggle);
  }
  return [...rest];
}

/** An icon that is all there is to tell what its button does. */
export function isOnlyName({ kind, parent }: UiNode): boolean {
  if (kind !== 'Image' || parent?.children.length !== 1) return false;
  return isControl(parent) && parent.kind !== 'Cell' && !parent.label && !parent.identifier;
}

export const isFileName = (name = ''): boolean => /\.(png|jpe?g|gif|webp|svg|pdf|heic)$/i.test(name);

/** An image that has only its file's name, in a wrapper that its developer named. */
function isNamedByWrapper({ lead, nodes, label }: Fold, wrapper: Fold): boolean {
  const isNamed = wrapper.lead.kind === 'Other' && !wrapper.label && wrapper.lead.identifier !== undefined;
  return isNamed && lead.kind === 'Image' && nodes.length === 1 && isFileName(lead.identifier ?? label);
}

/** It lies in the control itself, and not in another control inside that. */
function isOwnPart({ nodes: [outermost] }: Fold, own: Fold): boolean {
  const control = closest(outermost?.parent, isControl);
  return control !== undefined && own.nodes.includes(control);
}

/** Text in an icon font. */
function isGlyph({ lead, label }: Fold): boolean {
  return lead.kind === 'StaticText' && !label && !lead.identifier && !isReadable(lead.value);
}

/** A checkmark is no mere icon: it is often all that shows a choice. */
function isIcon({ lead, label }: Fold): boolean {
  if (isControl(lead) || newValueOf(lead, label)) return false;
  const isSmall = Math.min(lead.rect.width, lead.rect.height) <= LARGEST_ICON;
  return lead.kind === 'Image' && isSmall && !/checkmark/i.test(lead.identifier ?? label ?? '');
}

/** Text that says nothing beyond its label. */
function isPlainText(fold: Fold): boolean {
  return fold.lead.kind === 'StaticText' && fold.label !== undefined && !newValueOf(fold.lead, fold.label);
}

/** Names an unlabelled control after the text in it, and returns that text. */
function takeLabel(own: Fold, inner: Fold[]): Fold[] {
  const drawn = inner.filter((fold) => !fold.hidden);
  if (own.hidden && drawn.length > 0) return [];
  // WDA sometimes calls a cell visible and all that it holds invisible.
  const texts = (drawn.length > 0 ? drawn : inner).filter((fold) => isPlainText(fold) && isOwnPart(fold, own));
  const label = [...new Set(inReadingOrder(texts).map((fold) => fold.label))].join(', ');
  if (!label || label.length > LONGEST_LABEL) return [];
  own.label = label;
  return texts;
}

/** The folds that bear the node's own name, unless they are several things of that name. */
function namesakesOf(own: Fold, inner: Fold[]): Fold[] {
  const node = own.lead;
  const name = own.label ?? (isControl(node) ? undefined : node.identifier);
  if (!name) return [];
  const value = newValueOf(node, name);
  const agrees = ({ lead }: Fold): boolean => !value || isControl(lead) || (newValueOf(lead, name) ?? value) === value;
  const namesakes = inner.filter((fold) => fold.label === name && agrees(fold));
  const controls = namesakes.filter((fold) => isControl(fold.lead));
  if (isControl(node)) return controls.length > 1 ? namesakes.filter((fold) => !isControl(fold.lead)) : namesakes;
  // What holds other rows as well is their wrapper, and no part of any one of them.
  return namesakes.length === inner.length && (inner.length === 1 || controls.length === 1) ? namesakes : [];
}

/** Text that the control's label or value already holds, or a nameless copy of the control itself. */
function isRepeatedBy(own: Fold, control: UiNode, fold: Fold): boolean {
  if (own.hidden && !fold.hidden) return false;
  const { lead, label } = fold;
  if (control.kind === 'TextView' && ['TextView', 'StaticText', 'Other'].includes(lead.kind)) {
    const texts = [label, lead.value].filter((text) => text !== undefined);
    if (texts.length > 0 && texts.every((text) => control.value?.includes(text))) return true;
  }
  if (isPlainText(fold)) {
    return says(own.label, label) || label === control.value || label === control.placeholder;
  }
  const isNameless = !label && !lead.identifier && !lead.value;
  return isNameless && lead.kind === control.kind && sameRect(lead.rect, control.rect);
}

function merge(own: Fold, fold: Fold): void {
  own.label ??= fold.label;
  own.count ??= fold.count;
  if (fold.hidden && !own.hidden) return;
  const comesIntoView = own.hidden && !fold.hidden;
  const isCaption =
    !isControl(fold.anchor) && isControl(own.anchor) && contains(own.anchor.rect, centreOf(fold.anchor.rect));
  if (comesIntoView || holdsValue(fold.anchor) || !(holdsValue(own.anchor) || isCaption)) own.anchor = fold.anchor;
  if (rank(fold.lead) > rank(own.lead) || (isSwitch(fold.lead) && isSwitch(own.lead))) own.lead = fold.lead;
  own.hidden = fold.hidden;
}

/** Which member's kind says most about the row. A TextView inside a link is only its text. */
function rank(node: UiNode): number {
  if (node.kind === 'Cell') return 2;
  if (node.kind === 'TextView') return 3;
  if (holdsValue(node)) return 5;
  if (isControl(node)) return 4;
  return node.kind === 'Other' ? 0 : 1;
}

function inReadingOrder(folds: Fold[]): Fold[] {
  const rightToLeft = folds.some(({ label = '' }) => startsRightToLeft(label));
  return folds.toSorted(({ anchor: { rect: a } }, { anchor: { rect: b } }) => {
    const overlap = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
    if (overlap <= Math.min(a.height, b.height) / 2) return a.y - b.y;
    return rightToLeft ? b.x - a.x : a.x - b.x;
  });
}
