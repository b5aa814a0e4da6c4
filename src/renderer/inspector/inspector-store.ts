import { create } from 'zustand';
import { MAX_SOURCE_BYTES, type SavedSource, SOURCE_TOO_LARGE } from '../../preload/contract/bridge.ts';
import type { Inspection } from '../../preload/contract/inspector.ts';
import { bridge } from '../bridge.ts';
import { showTab } from '../tab-store.ts';
import { attempt } from '../ui/toasts.tsx';
import { useLiveTree } from './live-tree.ts';
import { ancestorsOf, counterpartOf } from './tree-model.ts';

interface InspectorState {
  /** Shown in place of the live tree until it is closed. */
  saved?: SavedSource;
  /** The tree that the node ids below belong to. */
  inspection?: Inspection;
  selected?: number;
  hovered?: number;
  collapsed: ReadonlySet<number>;
  /** What the selector being tried matches. */
  matched: number[];
  query: string;
  view: 'tree' | 'agent';
}

export const useInspector = create<InspectorState>(() => ({
  collapsed: new Set(),
  matched: [],
  query: '',
  view: 'tree',
}));

function present(inspection: Inspection | undefined, saved?: SavedSource): void {
  const before = useInspector.getState();
  const carried = (id: number | undefined): number | undefined => {
    const node = id === undefined || saved || before.saved ? undefined : before.inspection?.nodes[id];
    return node && inspection && counterpartOf(node, inspection.nodes)?.id;
  };
  useInspector.setState({
    saved,
    inspection,
    selected: carried(before.selected),
    hovered: carried(before.hovered),
    collapsed: new Set([...before.collapsed].flatMap((id) => carried(id) ?? [])),
    matched: [],
  });
}

export function hover(hovered: number | undefined): void {
  if (hovered !== useInspector.getState().hovered) useInspector.setState({ hovered });
}

export function select(selected: number | undefined): void {
  useInspector.setState({ selected, hovered: undefined });
}

/** Selects a node from outside the tree, undoing whatever hides it there. */
export function reveal(id: number): void {
  const { inspection, collapsed } = useInspector.getState();
  const ancestors = ancestorsOf(inspection?.nodes ?? [], id);
  const stillCollapsed = new Set([...collapsed].filter((other) => !ancestors.includes(other)));
  useInspector.setState({ selected: id, collapsed: stillCollapsed, query: '', view: 'tree' });
  showTab('inspector');
}

export function toggleCollapsed(id: number): void {
  const collapsed = new Set(useInspector.getState().collapsed);
  if (!collapsed.delete(id)) collapsed.add(id);
  useInspector.setState({ collapsed });
}

function showSource(saved: SavedSource | undefined): void {
  if (!saved) return;
  present(saved.inspection, saved);
  useInspector.setState({ query: '' });
  showTab('inspector');
}

export function chooseSource(): void {
  attempt(bridge.chooseSource().then(showSource));
}

export async function openDroppedSource(file: File): Promise<void> {
  if (file.size > MAX_SOURCE_BYTES) throw new Error(SOURCE_TOO_LARGE);
  showSource(await bridge.inspectSource({ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }));
}

export function closeSource(): void {
  present(useLiveTree.getState().inspection);
}

useLiveTree.subscribe(({ inspection }, before) => {
  if (inspection !== before.inspection && !useInspector.getState().saved) present(inspection);
});
bridge.onMenuCommand((command) => command === 'open-source' && chooseSource());
