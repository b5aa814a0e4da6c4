import { ArrowLeft, CircleDot, Play, Plus, Square, Trash2, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { FlowDraft } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { ActionMenu, IconButton, Segments } from '../ui/controls.tsx';
import { attempt, showDone } from '../ui/toasts.tsx';
import { givenInputs, Inputs, NewInput } from './flow-inputs.tsx';
import { fileNameOf, Problem } from './flow-list.tsx';
import { Source } from './flow-source.tsx';
import { runFlow, startRecording, useFlows } from './flows-store.ts';
import { RecordingBar } from './recording-bar.tsx';
import { RunStatus } from './run-status.tsx';
import { afterTyped, editAndSelect, editFlow, useEditing } from './step-editing.ts';
import { NEW_STEPS } from './step-forms.ts';
import { Steps } from './steps.tsx';

const NEW_INPUT = 'An input';

type View = 'steps' | 'source';

function Name({ draft, locked }: { draft: FlowDraft; locked: boolean }): ReactElement {
  function rename(typed: string): void {
    const name = typed.trim();
    if (name && name !== draft.name) editFlow({ type: 'name', name });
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

function FileActions({ draft }: { draft: FlowDraft }): ReactElement {
  const [asks, setAsks] = useState(false);
  const isTyped = useEditing(({ typed }) => typed !== undefined);
  const { file, sample, unsaved } = draft;
  const isChanged = unsaved || isTyped;
  function drop(): void {
    setAsks(false);
    useEditing.setState({ selected: undefined, typed: undefined });
    attempt(isChanged ? bridge.discardFlow() : bridge.deleteFlow());
  }
  if (asks) {
    return (
      <>
        {/* It appears under the pointer, so the second half of a double click is no answer. */}
        <button type="button" className="button" onClick={({ detail }) => detail < 2 && drop()}>
          {isChanged ? 'Discard for good' : 'Delete for good'}
        </button>
        <Button className="button quiet" autoFocus onPress={() => setAsks(false)}>
          Keep it
        </Button>
      </>
    );
  }
  if (isChanged) {
    return (
      <>
        <Button className="button quiet" onPress={() => (file || draft.steps?.length !== 0 ? setAsks(true) : drop())}>
          Discard
        </Button>
        <Button
          className="button"
          isDisabled={!isTyped && (Boolean(draft.problem) || draft.stepCount === 0)}
          onPress={() => afterTyped(() => bridge.saveFlow().then(() => showDone('Flow saved')))}
        >
          {sample ? 'Save a copy' : 'Save'}
        </Button>
      </>
    );
  }
  if (sample || !file) return <span className="badge">sample</span>;
  return <IconButton icon={Trash2} label="Delete flow" onPress={() => setAsks(true)} />;
}

export function FlowEditor({ draft }: { draft: FlowDraft }): ReactElement {
  const recording = useFlows((view) => view.recording);
  const run = useFlows((view) => (view.run?.key === draft.key ? view.run : undefined));
  const [chosenView, setView] = useState<View>(draft.steps ? 'steps' : 'source');
  const [addsInput, setAddsInput] = useState(false);
  const isTyped = useEditing(({ typed }) => typed !== undefined);
  const running = run?.status === 'running';
  const mayRun = (isTyped || !draft.problem) && draft.stepCount > 0 && !running && !recording;
  const start = (step: number): void => runFlow(givenInputs(draft, useEditing.getState().values), step);
  const runFrom = mayRun ? start : undefined;
  function add(what: string): void {
    const step = NEW_STEPS[what];
    if (step) editAndSelect({ type: 'add', step }, `${draft.stepCount + 1}`);
    else setAddsInput(true);
  }
  const steps = chosenView === 'steps' ? draft.steps : undefined;

  return (
    <>
      <div className="toolbar">
        <IconButton
          icon={ArrowLeft}
          label="All flows"
          isDisabled={Boolean(recording)}
          onPress={() => afterTyped(() => bridge.openFlow({}))}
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
      {!recording && steps && <Inputs draft={draft} locked={running} />}
      {addsInput && <NewInput onClose={() => setAddsInput(false)} />}
      {draft.problem && (
        <p className="callout flow-note" role="alert">
          <TriangleAlert />
          <Problem {...draft.problem} />
        </p>
      )}
      {run && !draft.problem && <RunStatus run={run} stepCount={draft.stepCount} runFrom={runFrom} />}
      {steps ? <Steps steps={steps} run={run} runFrom={runFrom} /> : <Source draft={draft} locked={running} />}
      <div className="toolbar footer flow-footer">
        <Segments<View>
          label="Flow view"
          value={steps ? 'steps' : 'source'}
          options={[
            { id: 'steps', label: 'Steps' },
            { id: 'source', label: 'Source' },
          ]}
          onChange={(view) => afterTyped(() => setView(view))}
        />
        {steps && !running && !recording && (
          <ActionMenu
            icon={Plus}
            label="Add"
            actions={[NEW_INPUT, ...Object.keys(NEW_STEPS)].map((id) => ({ id, label: id }))}
            onAction={add}
          />
        )}
        <span className="caption clipped spacer" title={draft.file}>
          {draft.unsaved || isTyped ? 'Not saved' : draft.sample ? draft.description : fileNameOf(draft.file)}
        </span>
        {!recording && !running && <FileActions draft={draft} />}
      </div>
    </>
  );
}
