import { ChevronRight, CircleDot, Plus, TriangleAlert, Workflow } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { FlowListing, FlowProblem } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { Empty } from '../ui/content.tsx';
import { capitalised, counted } from '../ui/format.ts';
import { attempt } from '../ui/toasts.tsx';
import { startRecording, useFlows } from './flows-store.ts';

export function describeProblem({ line, cause }: FlowProblem): string {
  return line ? `Line ${line}: ${cause}` : capitalised(cause);
}

export const fileNameOf = (file: string | undefined): string | undefined => file?.split(/[\\/]/).at(-1);

function FlowRow({ flow, running }: { flow: FlowListing; running: boolean }): ReactElement {
  const { key, name, description, file, problem } = flow;
  return (
    <li>
      <Button className="flow-row" onPress={() => attempt(bridge.openFlow({ key }))}>
        {problem ? <TriangleAlert className="tone-caution" /> : <Workflow className="muted" />}
        <span className="flow-row-text">
          <strong className="clipped">
            <bdi>{name}</bdi>
          </strong>
          <span className={problem ? 'clipped tone-caution' : 'clipped muted'}>
            {problem ? describeProblem(problem) : (description ?? fileNameOf(file) ?? 'Not saved yet')}
          </span>
        </span>
        {flow.tags.slice(0, 2).map((tag) => (
          <span key={tag} className="caption clipped">
            #{tag}
          </span>
        ))}
        {running && <span className="badge">running</span>}
        {flow.unsaved && <span className="badge caution">unsaved</span>}
        {flow.sample && <span className="badge">sample</span>}
        {!problem && <span className="caption numeric">{counted(flow.stepCount, 'step')}</span>}
        <ChevronRight className="muted" />
      </Button>
    </li>
  );
}

export function FlowList(): ReactElement {
  const { flows, run } = useFlows();
  return (
    <>
      <div className="toolbar flow-bar">
        <span className="caption clipped">Steps that run again without an agent</span>
        <span className="spacer" />
        <Button className="button quiet" onPress={() => attempt(bridge.newFlow({}))}>
          <Plus />
          New flow
        </Button>
        <Button className="button" onPress={startRecording}>
          <CircleDot />
          Record
        </Button>
      </div>
      {flows.length === 0 ? (
        <Empty icon={Workflow} title="No flows yet">
          Press Record and use the phone in the mirror, or select an agent’s steps in Activity and save them as a flow.
        </Empty>
      ) : (
        <ul className="flow-rows" aria-label="Flows">
          {flows.map((flow) => (
            <FlowRow key={flow.key} flow={flow} running={run?.key === flow.key && run.status === 'running'} />
          ))}
        </ul>
      )}
    </>
  );
}
