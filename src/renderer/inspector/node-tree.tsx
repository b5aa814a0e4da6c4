import { ChevronDown, ChevronRight, EyeOff, SearchX } from 'lucide-react';
import { type KeyboardEvent, type ReactElement, useMemo } from 'react';
import type { InspectedNode } from '../../preload/contract/inspector.ts';
import { Empty } from '../ui/content.tsx';
import { VirtualRows } from '../ui/virtual-rows.tsx';
import { hover, select, toggleCollapsed, useInspector } from './inspector-store.ts';
import { hasChildren, listedNodes, search } from './tree-model.ts';

/** Real trees run 60 levels deep; the indent shrinks so that the deepest still leaves room for its text. */
const WIDEST_INDENT = 240;

function NodeText({ node }: { node: InspectedNode }): ReactElement {
  const { kind, label, value, identifier } = node;
  return (
    <span className="clipped node-text">
      <span className={label || value || identifier ? 'node-kind' : 'muted'}>{kind}</span>
      {label && <bdi>{label.slice(0, 200)}</bdi>}
      {value && value !== label && <bdi className="node-value">{value.slice(0, 200)}</bdi>}
      {identifier && identifier !== label && <bdi className="mono muted">#{identifier.slice(0, 200)}</bdi>}
    </span>
  );
}

export function NodeTree({ nodes }: { nodes: InspectedNode[] }): ReactElement {
  const { selected, hovered, collapsed, query, matched } = useInspector();
  const found = useMemo(() => (query.trim() ? search(nodes, query.trim()) : undefined), [nodes, query]);
  const listed = useMemo(() => listedNodes(nodes, collapsed, found), [nodes, collapsed, found]);
  const indent = useMemo(
    () => Math.min(14, WIDEST_INDENT / nodes.reduce((most, { depth }) => Math.max(most, depth), 1)),
    [nodes],
  );

  function foldOrStep({ key }: KeyboardEvent): void {
    if (selected === undefined) return;
    const isBranch = hasChildren(nodes, selected);
    const isOpen = isBranch && !collapsed.has(selected);
    if (key === 'ArrowLeft') isOpen ? toggleCollapsed(selected) : select(nodes[selected]?.parent ?? selected);
    if (key === 'ArrowRight' && isBranch) {
      isOpen ? select(listed.find(({ parent }) => parent === selected)?.id ?? selected) : toggleCollapsed(selected);
    }
    if (key === 'Escape') select(undefined);
  }

  if (listed.length === 0) {
    return (
      <Empty icon={SearchX} title="No element matches">
        Try part of a kind, label, identifier or value.
      </Empty>
    );
  }
  return (
    <VirtualRows
      role="tree"
      aria-label="Accessibility tree"
      count={listed.length}
      rowHeight={24}
      current={listed.findIndex(({ id }) => id === selected)}
      onMove={(index) => select(listed[index]?.id)}
      onKeyDown={foldOrStep}
      onPointerLeave={() => hover(undefined)}
    >
      {(index, row) => {
        const node = listed[index] as InspectedNode;
        const { id } = node;
        const Chevron = collapsed.has(id) ? ChevronRight : ChevronDown;
        return (
          // biome-ignore lint/a11y/useFocusableInteractive: the tree holds the focus and names its active row
          <div
            key={id}
            {...row}
            className="row node"
            role="treeitem"
            aria-level={node.depth + 1}
            aria-selected={id === selected}
            aria-expanded={hasChildren(nodes, id) ? !collapsed.has(id) : undefined}
            data-hovered={id === hovered}
            data-faint={!node.visible}
            data-found={found?.has(id) || matched.includes(id)}
            onPointerMove={() => hover(id)}
          >
            <span className="node-fold" style={{ marginLeft: node.depth * indent }}>
              {hasChildren(nodes, id) && <Chevron onClick={() => toggleCollapsed(id)} />}
            </span>
            <NodeText node={node} />
            {!node.visible && <EyeOff className="muted" role="img" aria-label="hidden" />}
            <span className="mono muted node-row">{node.row !== undefined && `e${node.row}`}</span>
          </div>
        );
      }}
    </VirtualRows>
  );
}
