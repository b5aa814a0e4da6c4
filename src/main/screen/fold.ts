import { areaOf, type Rect, type Size } from '../../preload/contract/geometry.ts';
import { isClutter, isKeyboardExtra } from './clutter.ts';
import { closest, holdsValue, isControl, isField, isSwitch, type UiNode } from './node.ts';
import { plain } from './text.ts';

/** The nodes that read as one row, outermost first. */
export interface Fold {
  nodes: UiNode[];
  /** Gives the row its kind. */
  lead: UiNode;
  /** Gives the row its rect. */
  anchor: UiNode;
  label?: string;
  hidden: boolean;
  /** Not listed, but a selector that names it finds it. */
  minor: boolean;
}

interface Surroundings {
  shown: Set<UiNode>;
  size: Size;
  keyboard?: { node: UiNode; area: Rect };
  alertNode?: UiNode;
  titleNode?: UiNode;
}

const STRUCTURE = new Set(['Application', 'Window', 'NavigationBar', 'Any']);
const CONTENT = new Set(['StaticText', 'Image']);
/** A label over more rows than this names a region; comparing their words would only cost time. */
const MOST_JOINED = 100;

/** Folds a tree into rows, in tree order. */
export function foldRows(root: UiNode, around: Surroundings): Fold[] {
  const minors: Fold[] = [];
  const single = (node: UiNode): Fold => ({
    nodes: [node],
    lead: node,
    anchor: node,
    label: node.label && plain(node.label) ? node.label : undefined,
    hidden: !around.shown.has(node),
    minor: false,
  });

  const visit = (node: UiNode): Fold[] => {
    if (isClutter(node) || (around.keyboard && isKeyboardExtra(node, around.keyboard))) return [];
    let inner = node.children.flatMap(visit);
    // The alert block already holds its text and buttons.
    if (node === around.alertNode) return inner.filter((fold) => isField(fold.lead));
    if (STRUCTURE.has(node.kind)) return inner;
    if (!node.label && !node.identifier && !node.value && !isControl(node)) return inner;

    const own = single(node);
    inner = inner.filter(absorber(own, inner));
    if (node === around.titleNode || isWrapper(own, inner, around.size) || isDecoration(own, around.size)) {
      if (own.label || node.identifier) minors.push({ ...own, minor: true });
      return inner;
    }
    return [own, ...inner];
  };

  return [...visit(root), ...minors].sort((a, b) => (a.nodes[0]?.order ?? 0) - (b.nodes[0]?.order ?? 0));
}

/** Moves into `own` the folds below it that say the same thing. The returned test passes those that stay rows. */
function absorber(own: Fold, inner: Fold[]): (fold: Fold) => boolean {
  const node = own.lead;
  const taken = new Set<Fold>();
  const take = (fold: Fold): void => {
    taken.add(fold);
    own.nodes.push(...fold.nodes);
  };
  const name = own.label ?? (isControl(node) ? undefined : node.identifier);
  const controls = inner.filter((fold) => isControl(fold.lead));
  const namesakes = name ? inner.filter((fold) => fold.label === name) : [];
  const rivals = namesakes.filter((fold) => isControl(fold.lead));

  for (const fold of namesakes) {
    if (isControl(fold.lead) && rivals.length > 1) continue;
    if (!isControl(node) && !isControl(fold.lead) && namesakes.length > 1 && rivals.length === 0) continue;
    take(fold);
    merge(own, fold);
  }
  if (!isControl(node)) return (fold) => !taken.has(fold);

  const [toggle, ...otherToggles] = controls.filter((fold) => isSwitch(fold.lead));
  const ownsToggle = (node.kind === 'Cell' || isSwitch(node)) && toggle && otherToggles.length === 0;
  const texts = inner.filter((fold) => fold.lead.kind === 'StaticText' && fold.label && !taken.has(fold));
  if (!own.label && !isField(node)) {
    const spoken = texts.filter((fold) => own.hidden || !fold.hidden);
    if (spoken.every((fold) => fold.hidden === own.hidden) && spoken.length > 0) {
      own.label = [...new Set(inReadingOrder(spoken).map((fold) => fold.label))].join(', ');
      texts.forEach(take);
    }
  } else {
    for (const fold of texts) {
      const said = (fold.label && own.label?.includes(fold.label)) || fold.label === node.value;
      if ((said && (fold.hidden || !own.hidden)) || (own.hidden && fold.hidden)) take(fold);
    }
  }
  if (ownsToggle && !taken.has(toggle) && (!toggle.label || !own.label || own.label.includes(toggle.label))) {
    take(toggle);
    merge(own, toggle);
  }
  return (fold) => !taken.has(fold);
}

function merge(own: Fold, fold: Fold): void {
  own.label ??= fold.label;
  const comesIntoView = own.hidden && !fold.hidden;
  if (fold.hidden && !own.hidden) return;
  if (comesIntoView || holdsValue(fold.anchor) || !holdsValue(own.anchor)) own.anchor = fold.anchor;
  if (rank(fold.lead) > rank(own.lead) || (isSwitch(fold.lead) && isSwitch(own.lead))) own.lead = fold.lead;
  own.hidden = fold.hidden;
}

/** Which member's kind says most about the row. A TextView inside a link is only its text. */
function rank(node: UiNode): number {
  if (node.kind === 'TextView') return 2;
  if (holdsValue(node)) return 5;
  if (node.kind === 'Cell') return 3;
  if (isControl(node)) return 4;
  return node.kind === 'Other' ? 0 : 1;
}

function inReadingOrder(folds: Fold[]): Fold[] {
  return folds.toSorted(({ anchor: { rect: a } }, { anchor: { rect: b } }) => {
    const overlap = Math.min(a.y + a.height, b.y + b.height) - Math.max(a.y, b.y);
    return overlap > Math.min(a.height, b.height) / 2 ? a.x - b.x : a.y - b.y;
  });
}

/** A node that is only there to hold other rows. */
function isWrapper(own: Fold, inner: Fold[], size: Size): boolean {
  const { lead, label } = own;
  if (inner.length === 0) return false;
  if (isControl(lead)) return lead.kind === 'Cell' && !label && !lead.value;
  if (CONTENT.has(lead.kind)) return !label;
  if (!label || lead.kind !== 'Other' || inner.length > MOST_JOINED) return true;
  if (areaOf(lead.rect) > areaOf(size) / 4 || closest(lead, (node) => node.kind === 'WebView')) return true;
  const said = new Set(inner.flatMap((fold) => fold.nodes.flatMap((node) => wordsOf(node.label ?? node.identifier))));
  return wordsOf(label).every((word) => said.has(word));
}

function wordsOf(text = ''): string[] {
  return text.match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** Has nothing but an identifier, and is no drawn button: it is a container, a backdrop or an icon in a control. */
function isDecoration({ lead, label }: Fold, size: Size): boolean {
  if (label || lead.value || isControl(lead)) return false;
  if (!lead.identifier || areaOf(lead.rect) > areaOf(size) / 2) return true;
  if (lead.kind !== 'Image' && lead.kind !== 'Other') return lead.children.length > 0;
  return lead.kind === 'Image' && closest(lead.parent, isControl) !== undefined;
}
