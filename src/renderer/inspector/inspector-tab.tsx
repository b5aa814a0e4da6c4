import './inspector.css';
import { FileCode, FolderOpen, ListTree, RefreshCw, TriangleAlert } from 'lucide-react';
import type { CSSProperties, ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Inspection } from '../../preload/contract/inspector.ts';
import { Empty } from '../ui/content.tsx';
import { IconButton, SearchBox, Segments } from '../ui/controls.tsx';
import { counted } from '../ui/format.ts';
import { Split } from '../ui/split.tsx';
import { AgentView } from './agent-view.tsx';
import { chooseSource, closeSource, useInspector } from './inspector-store.ts';
import { loadTree, useLiveTree, useLiveTreeWhile } from './live-tree.ts';
import { NodeDetails } from './node-details.tsx';
import { NodePicker } from './node-picker.tsx';
import { NodeTree } from './node-tree.tsx';
import { SelectorBox } from './selector-box.tsx';
import { Wireframe } from './wireframe.tsx';

const readAgain = (): void => void loadTree('fresh');

function NoTree(): ReactElement {
  const { failure } = useLiveTree();
  if (!failure) {
    return (
      <Empty icon={ListTree} title="Reading the screen">
        A phone can take a few seconds to describe it.
      </Empty>
    );
  }
  const retry = (
    <Button className="button" onPress={readAgain}>
      Try again
    </Button>
  );
  return (
    <Empty icon={TriangleAlert} title="The screen could not be read" action={retry}>
      {failure}
    </Empty>
  );
}

/** A saved source gets a screen of its own, because the mirror never stops showing the phone. */
function SavedScreen({ inspection }: { inspection: Inspection }): ReactElement {
  const { width, height } = inspection.size;
  return (
    <div className="saved-screen" style={{ '--aspect': width / height } as CSSProperties}>
      <Wireframe inspection={inspection} />
      <NodePicker inspection={inspection} />
    </div>
  );
}

function TreeView({ inspection, isSaved }: { inspection: Inspection; isSaved: boolean }): ReactElement {
  const node = useInspector(({ selected }) => inspection.nodes[selected ?? -1]);
  return (
    <>
      {inspection.nodes.every(({ row }) => row === undefined) && (
        <p className="callout failed-capture">
          <TriangleAlert />
          The capture failed or is empty: nothing in this tree is of use to an agent. Read the screen again.
        </p>
      )}
      <Split
        list={
          <div className="tree-and-screen">
            <NodeTree nodes={inspection.nodes} />
            {isSaved && <SavedScreen inspection={inspection} />}
          </div>
        }
        details={node && <NodeDetails inspection={inspection.id} node={node} />}
      />
      <SelectorBox inspection={inspection.id} />
    </>
  );
}

export function InspectorTab(): ReactElement {
  const saved = useInspector((state) => state.saved);
  const inspection = useInspector((state) => state.inspection);
  const view = useInspector((state) => state.view);
  const query = useInspector((state) => state.query);
  const { stale } = useLiveTree();
  useLiveTreeWhile(!saved);
  return (
    <>
      <div className="toolbar">
        <SearchBox
          label={inspection ? `Search ${counted(inspection.nodes.length, 'element')}` : 'Search elements'}
          value={query}
          onChange={(text) => useInspector.setState({ query: text, view: 'tree', collapsed: new Set() })}
        />
        {!saved && inspection && stale && (
          <span className="badge caution" title="The screen has moved since this tree was read">
            Stale
          </span>
        )}
        {!saved && <IconButton icon={RefreshCw} label="Read the screen again" onPress={readAgain} />}
        <IconButton icon={FolderOpen} label="Open a page source" onPress={chooseSource} />
        <Segments
          label="Inspector view"
          value={view}
          options={[
            { id: 'tree', label: 'Tree' },
            { id: 'agent', label: 'Agent’s view' },
          ]}
          onChange={(next) => useInspector.setState({ view: next })}
        />
      </div>
      {saved && (
        <div className="toolbar saved-bar">
          <FileCode />
          <bdi className="clipped">{saved.name}</bdi>
          <span className="spacer" />
          <Button className="button" onPress={closeSource}>
            Back to the phone
          </Button>
        </div>
      )}
      {!inspection && <NoTree />}
      {inspection && view === 'tree' && <TreeView inspection={inspection} isSaved={Boolean(saved)} />}
      {inspection && view === 'agent' && <AgentView text={inspection.agentText} />}
    </>
  );
}
