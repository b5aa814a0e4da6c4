import { areaOf, type Rect, type Size } from '../../preload/contract/geometry.ts';
import { absorb, type Fold } from './absorb.ts';
import { isClutter, isKeyboardExtra } from './clutter.ts';
import { withoutLooseIcons } from './loose-icons.ts';
import { isControl, type PageSource, type UiNode, withAncestors } from './node.ts';
import { isReadable, plain, says } from './text.ts';
import { withoutTwins } from './twins.ts';
import { isDecoration, isWrapper } from './wrappers.ts';

interface Surroundings {
  shown: Set<UiNode>;
  size: Size;
  keyboard?: { node: UiNode; area: Rect };
  alert?: { text: string; buttons: string[] };
  alertNode?: UiNode;
  titleNode?: UiNode;
}

const STRUCTURE = new Set(['Application', 'Window', 'NavigationBar']);

/** Folds a tree into rows, in tree order. */
export function foldRows(source: PageSource, around: Surroundings): Fold[] {
  const minors: Fold[] = [];
  const nearSecrets = nodesNearSecrets(source);
  const holdingShown = withAncestors(around.shown);
  const single = (node: UiNode): Fold => ({
    nodes: [node],
    lead: node,
    anchor: node,
    label: isReadable(node.label) ? node.label : undefined,
    hidden: !around.shown.has(node),
    minor: false,
    nearSecret: nearSecrets.has(node),
  });

  const visit = (node: UiNode): Fold[] => {
    if (isClutter(node) || (around.keyboard && isKeyboardExtra(node, around.keyboard))) return [];
    const below = joined(node.children.map(visit));
    if (node === around.alertNode && around.alert) return notInAlertBlock(below, around.alert);
    if (!mayBeRow(node)) return below;

    const own = single(node);
    const inner = absorb(own, below);
    if (node === around.titleNode || isWrapper(own, inner, around.size) || isDecoration(own, around.size)) {
      // React Native calls a container invisible while its children show.
      const showsInside = node.identifier !== undefined && holdingShown.has(node) && areaOf(node.rect) > 0;
      if (own.label || node.identifier) minors.push({ ...own, hidden: own.hidden && !showsInside, minor: true });
      return inner;
    }
    return [own].concat(inner);
  };

  const listed = withoutLooseIcons(withoutTwins(visit(source.root)), around.size);
  return listed.concat(minors).sort((a, b) => (a.nodes[0]?.order ?? 0) - (b.nodes[0]?.order ?? 0));
}

/** Several times quicker than `flat`, which counts where each of 500 levels passes up 50,000 rows. */
function joined(lists: Fold[][]): Fold[] {
  const [all = [], ...others] = lists;
  for (const list of others) for (const fold of list) all.push(fold);
  return all;
}

function mayBeRow(node: UiNode): boolean {
  // A node that the phone failed to snapshot has the kind Any and no size.
  if (STRUCTURE.has(node.kind) || (node.kind === 'Any' && areaOf(node.rect) === 0)) return false;
  if (node.kind === 'StaticText' && !isControl(node) && !node.identifier)
    return plain(`${node.label ?? ''}${node.value ?? ''}`) !== '';
  return Boolean(node.label || node.identifier || node.value) || isControl(node);
}

/** The block holds an alert's text and buttons. Its fields, switches and links are still rows. */
function notInAlertBlock(folds: Fold[], { text, buttons }: NonNullable<Surroundings['alert']>): Fold[] {
  const named = new Set(buttons);
  return folds.filter(({ lead, label = '' }) =>
    isControl(lead) ? lead.kind !== 'Button' || !named.has(label) : !says(text, label),
  );
}

function nodesNearSecrets({ nodes }: PageSource): Set<UiNode> {
  const within = new Set<UiNode>();
  for (const node of nodes) {
    if (node.kind === 'SecureTextField' || (node.parent && within.has(node.parent))) within.add(node);
  }
  return withAncestors(within);
}
