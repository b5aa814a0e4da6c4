import type { Phone } from '../model/phone.ts';
import { accessibilityTree, allNodes, type TreeNode } from '../model/tree.ts';
import { WdaError } from './errors.ts';
import type { Body, Runner } from './route.ts';
import { TYPE_PREFIX } from './source-formats.ts';

export const W3C_ELEMENT = 'element-6066-11e4-a52e-4f735466cecf';

/** The tree is rebuilt for every request, so an element is known by app, type, name and place among its twins. */
function keyedNodes(phone: Phone): Map<string, TreeNode> {
  const twins = new Map<string, number>();
  const nodes = new Map<string, TreeNode>();
  for (const node of allNodes(accessibilityTree(phone))) {
    const likeness = `${phone.front.pid} ${node.kind} ${node.name ?? ''}`;
    const place = twins.get(likeness) ?? 0;
    twins.set(likeness, place + 1);
    nodes.set(`${place} ${likeness}`, node);
  }
  return nodes;
}

export function attribute(node: TreeNode, name: string): unknown {
  const attributes = new Map<string, unknown>([
    ['type', TYPE_PREFIX + node.kind],
    ['name', node.name],
    ['label', node.label],
    ['value', node.value],
    // Only this one is not cut short.
    ['text', node.view?.value ?? node.value ?? node.label ?? ''],
    ['placeholderValue', node.placeholder],
    ['traits', node.traits],
    ['rect', node.rect],
    ['enabled', node.enabled ?? true],
    ['visible', node.visible ?? true],
    ['displayed', node.visible ?? true],
    ['selected', node.traits?.includes('Selected') ?? false],
    ['focused', false],
  ]);
  if (!attributes.has(name)) throw new WdaError('invalid argument', `The attribute '${name}' is unknown`);
  return attributes.get(name) ?? null;
}

export function findElements({ phone, sessions }: Runner, matches: (node: TreeNode) => boolean): Body[] {
  const { shouldUseCompactResponses, elementResponseAttributes } = sessions.settings;
  const extras = shouldUseCompactResponses ? [] : elementResponseAttributes.split(',').filter(Boolean);
  return [...keyedNodes(phone)]
    .filter(([, node]) => matches(node))
    .map(([key, node]) => {
      const id = sessions.rememberElement({ key, matches });
      const described = extras.map((name) => [name, attribute(node, name.replace('attribute/', ''))]);
      return { ELEMENT: id, [W3C_ELEMENT]: id, ...Object.fromEntries(described) };
    });
}

export function elementById({ phone, sessions }: Runner, id: string): TreeNode {
  const known = sessions.element(id);
  const node = known && keyedNodes(phone).get(known.key);
  if (!node || !known.matches(node))
    throw new WdaError('stale element reference', `The element '${id}' is no longer on the screen`);
  return node;
}
