import { ArrowLeft, CircleDot, Play, Square, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { FlowDraft } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { IconButton, Segments } from '../ui/controls.tsx';
import { attempt, showDone } from '../ui/toasts.tsx';
import { describeProblem } from './flow-list.tsx';
import { runFlow, startRecording, useFlows } from './flows-store.ts';
import { RecordingBar } from './recording-bar.tsx';
import { RunStatus } from './run-status.tsx';
import { Steps } from './steps.tsx';

type Values = Record<string, string>;
type View = 'steps' | 'source';

function Name({ draft, locked }: { draft: FlowDraft; locked: boolean }): ReactElement {
  function rename(typed: string): void {
    const name = typed.trim();
    if (name && name !== draft.name) attempt(bridge.editFlow({ type: 'name', name }));
  }
  return (
    <input
      key={draft.name}
      className="input flow-name"
      aria-label="Flow name"
      dir="auto"
      maxLength={200}
      defaultValue={draft.name}
      readOnly={locked || !draft.steps}
      onBlur={({ currentTarget }) => rename(currentTarget.value)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}

function Inputs(props: { inputs: FlowDraft['inputs']; values: Values; onChange(values: Values): void }): ReactElement {
  const { inputs, values, onChange } = props;
  return (
    <fieldset className="flow-inputs" aria-label="Inputs">
      {Object.entries(inputs).map(([name, input]) => (
        <label key={name} title={input.description}>
          <code className="muted clipped">{name}</code>
          <input
            className="input"
            dir="auto"
            placeholder={input.default === undefined ? 'Required' : undefined}
            value={values[name] ?? input.default ?? ''}
            onChange={({ target }) => onChange({ ...values, [name]: target.value })}
          />
        </label>
      ))}
    </fieldset>
  );
}

/** It holds its own text while it has the focus, so that an answer from main cannot move the caret. */
function Source({ source, locked }: { source: string; locked: boolean }): ReactElement {
  const [typed, setTyped] = useState<string>();
  function change(text: string): void {
    setTyped(text);
    attempt(bridge.editFlow({ type: 'source', source: text }));
  }
  return (
    <textarea
      className="mono flow-source"
      aria-label="Flow source"
      spellCheck={false}
      wrap="off"
      readOnly={locked}
      value={typed ?? source}
      onChange={({ target }) => change(target.value)}
      onBlur={() => setTyped(undefined)}
    />
  );
}

function FileActions({ draft }: { draft: FlowDraft }): ReactElement {
  const [deleting, setDeleting] = useState(false);
  const { file, sample, unsaved } = draft;
  if (unsaved) {
    return (
      <>
        <Button className="button quiet" onPress={() => attempt(bridge.discardFlow())}>
          Discard
        </Button>
        <Button
          className="button"
          isDisabled={Boolean(draft.problem) || draft.stepCount === 0}
          onPress={() => attempt(bridge.saveFlow().then(() => showDone('Flow saved')))}
        >
          {sample ? 'Save a copy' : 'Save'}
        </Button>
      </>
    );
  }
  if (sample || !file) return <span className="badge">sample</span>;
  return (
    <>
      {deleting && (
        <Button className="button" onPress={() => attempt(bridge.deleteFlow())}>
          Delete for good
        </Button>
      )}
      <IconButton icon={Trash2} label="Delete flow" onPress={() => setDeleting(!deleting)} />
    </>
  );
}

export function FlowEditor({ draft }: { draft: FlowDraft }): ReactElement {
  const recording = useFlows((view) => view.recording);
  const run = useFlows((view) => (view.run?.key === draft.key ? view.run : undefined));
  const [chosenView, setView] = useState<View>(draft.steps ? 'steps' : 'source');
  const [values, setValues] = useState<Values>({});
  const running = run?.status === 'running';
  const mayRun = !draft.problem && draft.stepCount > 0 && !running && !recording;
  const given = Object.fromEntries(Object.entries(values).filter(([name]) => Object.hasOwn(draft.inputs, name)));
  const runFrom = mayRun ? (step: number): void => runFlow(given, step) : undefined;
  const steps = chosenView === 'steps' ? draft.steps : undefined;

  return (
    <>
      <div className="toolbar">
        <IconButton
          icon={ArrowLeft}
          label="All flows"
          isDisabled={Boolean(recording)}
          onPress={() => attempt(bridge.openFlow({}))}
        />
        <Name draft={draft} locked={running} />
        {!recording && (
          <>
            <Button className="button quiet" isDisabled={running || !draft.steps} onPress={startRecording}>
              <CircleDot />
              Record
            </Button>
            <Button
              className="button primary flow-run"
              isDisabled={!running && !mayRun}
              onPress={() => (running ? attempt(bridge.stopFlow()) : runFrom?.(1))}
            >
              {running ? <Square /> : <Play />}
              {running ? 'Stop' : 'Run'}
            </Button>
          </>
        )}
      </div>
      {recording && <RecordingBar recording={recording} />}
      {!recording && <Inputs inputs={draft.inputs} values={values} onChange={setValues} />}
      {draft.problem && (
        <p className="callout flow-note" role="alert">
          <TriangleAlert />
          {describeProblem(draft.problem)}
        </p>
      )}
      {run && <RunStatus run={run} stepCount={draft.stepCount} runFrom={runFrom} />}
      {steps ? <Steps steps={steps} run={run} runFrom={runFrom} /> : <Source source={draft.source} locked={running} />}
      <div className="toolbar footer flow-footer">
        <Segments<View>
          label="Flow view"
          value={steps ? 'steps' : 'source'}
          options={[
            { id: 'steps', label: 'Steps' },
            { id: 'source', label: 'Source' },
          ]}
          onChange={setView}
        />
        <span className="caption clipped spacer" title={draft.file}>
          {draft.unsaved ? 'Not saved' : draft.sample ? draft.description : draft.file}
        </span>
        {!recording && !running && <FileActions draft={draft} />}
      </div>
    </>
  );
}
