import { ChevronRight, CircleDot, Plus, TriangleAlert, Undo2, Workflow } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { FlowListing, FlowProblem } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { Empty } from '../ui/content.tsx';
import { capitalised, counted } from '../ui/format.ts';
import { attempt } from '../ui/toasts.tsx';
import { startRecording, useFlows } from './flows-store.ts';

/** A cause is worded for the terminal too, so it has its code between backticks. */
export function Problem({ line, cause }: FlowProblem): ReactElement {
  const parts = (line ? `Line ${line}: ${cause}` : capitalised(cause)).split(/`([^`]+)`/);
  return <span>{[...parts.entries()].map(([at, part]) => (at % 2 === 1 ? <code key={at}>{part}</code> : part))}</span>;
}

export const fileNameOf = (file: string | undefined): string | undefined => file?.split(/[\\/]/).at(-1);

function FlowRow({ flow, running }: { flow: FlowListing; running: boolean }): ReactElement {
  const { key, name, description, file, problem } = flow;
  const tags = flow.tags.map((tag) => `#${tag}`).join(' ');
  return (
    <li>
      <Button className="flow-row" onPress={() => attempt(bridge.openFlow({ key }))}>
        {problem ? <TriangleAlert className="tone-caution" /> : <Workflow className="muted" />}
        <span className="flow-row-text">
          <strong className="clipped" title={name}>
            <bdi>{name}</bdi>
          </strong>
          <span className="flow-row-about">
            <span className={problem ? 'clipped tone-caution' : 'clipped muted'}>
              {problem ? <Problem {...problem} /> : (description ?? fileNameOf(file) ?? 'Not saved yet')}
            </span>
            {tags && (
              <span className="caption clipped flow-tags" title={tags}>
                {tags}
              </span>
            )}
          </span>
        </span>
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
  const { flows, removed, run } = useFlows();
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
      {removed.length > 0 && (
        <ul className="removed-flows" aria-label="Removed flows">
          {removed.map(({ id, name }) => (
            <li key={id}>
              <span className="caption clipped spacer">
                Removed “<bdi>{name}</bdi>”, and kept until you quit
              </span>
              <Button
                className="button quiet"
                aria-label={`Bring back “${name}”`}
                onPress={() => attempt(bridge.bringBackFlow({ id }))}
              >
                <Undo2 />
                Bring back
              </Button>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}
