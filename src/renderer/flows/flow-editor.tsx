import { ArrowLeft, CircleDot, Play, Plus, Square, TriangleAlert } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { FlowDraft } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { ActionMenu, IconButton, Segments } from '../ui/controls.tsx';
import { attempt } from '../ui/toasts.tsx';
import { ConflictChoice, Versions } from './conflict.tsx';
import { DeleteQuestion, FileActions } from './file-actions.tsx';
import { givenInputs, Inputs, NewInput } from './flow-inputs.tsx';
import { fileNameOf, Problem } from './flow-list.tsx';
import { Source } from './flow-source.tsx';
import { continueFlow, runFlow, startRecording, useFlows } from './flows-store.ts';
import { RecordingBar } from './recording-bar.tsx';
import { RunStatus } from './run-status.tsx';
import { afterTyped, editAndSelect, editFlow, useEditing } from './step-editing.ts';
import { NEW_FINAL_STEP, NEW_STEPS } from './step-forms.ts';
import { Steps } from './steps.tsx';

const NEW_INPUT = 'An input';
const NEW_FINAL = 'A clean-up step (finally)';

type View = 'steps' | 'source' | 'compare';

function Name({ draft, locked }: { draft: FlowDraft; locked: boolean }): ReactElement {
  const [typed, setTyped] = useState<string>();
  function rename(text: string): void {
    setTyped(text);
    if (text.trim()) editFlow({ type: 'name', name: text.trim() });
  }
  return (
    <input
      className="input flow-name"
      aria-label="Flow name"
      dir="auto"
      maxLength={200}
      value={typed ?? draft.name}
      readOnly={locked || !draft.steps}
      onChange={({ target }) => rename(target.value)}
      onBlur={() => setTyped(undefined)}
      onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
    />
  );
}

export function FlowEditor({ draft }: { draft: FlowDraft }): ReactElement {
  const { conflict } = draft;
  const recording = useFlows((view) => view.recording);
  const run = useFlows((view) => (view.run?.key === draft.key ? view.run : undefined));
  const [chosenView, setView] = useState<View>(draft.steps ? 'steps' : 'source');
  const [leftCompare, setLeftCompare] = useState<string>();
  const [addsInput, setAddsInput] = useState(false);
  const [asksToDelete, setAsksToDelete] = useState(false);
  const running = run?.status === 'running';
  const mayRun = (draft.typed || !draft.problem) && draft.stepCount > 0 && !running && !recording;
  const inputs = (): Record<string, string> => givenInputs(draft, useEditing.getState().values);
  const runFrom = mayRun ? (at?: string): void => runFlow(inputs(), at) : undefined;
  function add(what: string): void {
    const beside = draft.steps?.find(({ id, includedFrom }) => id === useEditing.getState().selected && !includedFrom);
    const step = NEW_STEPS[what];
    if (step) editAndSelect({ type: 'add', step, at: beside?.id });
    else if (what === NEW_FINAL) editAndSelect({ type: 'add', step: NEW_FINAL_STEP, isFinal: true });
    else setAddsInput(true);
  }
  function show(view: View): void {
    setLeftCompare(view === 'compare' ? undefined : conflict?.theirs);
    if (view === 'source') afterTyped(() => setView(view));
    else if (view === 'steps') setView(view);
  }
  const compared = conflict?.theirs === leftCompare || running || recording ? undefined : conflict;
  const steps = chosenView === 'steps' && !compared ? draft.steps : undefined;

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
              onPress={() => (running ? attempt(bridge.stopFlow()) : runFrom?.())}
            >
              {running ? <Square /> : <Play />}
              {running ? 'Stop' : 'Run'}
            </Button>
          </>
        )}
      </div>
      {conflict && !running && <ConflictChoice {...conflict} />}
      {asksToDelete && <DeleteQuestion onKeep={() => setAsksToDelete(false)} />}
      {recording && <RecordingBar recording={recording} />}
      {!recording && steps && <Inputs draft={draft} locked={running} />}
      {addsInput && <NewInput onClose={() => setAddsInput(false)} />}
      {draft.problem && (
        <p className="callout flow-note" role="alert">
          <TriangleAlert />
          <Problem {...draft.problem} />
        </p>
      )}
      {run && !draft.problem && !compared && (
        <RunStatus
          run={run}
          stepCount={draft.stepCount}
          onContinue={mayRun ? () => continueFlow(inputs()) : undefined}
        />
      )}
      {compared && <Versions {...compared} />}
      {steps && <Steps steps={steps} run={run} runFrom={runFrom} />}
      {!steps && !compared && <Source draft={draft} locked={running} />}
      <div className="toolbar footer flow-footer">
        <Segments<View>
          label="Flow view"
          value={compared ? 'compare' : steps ? 'steps' : 'source'}
          options={[
            { id: 'steps', label: 'Steps' },
            { id: 'source', label: 'Source' },
            ...(conflict ? [{ id: 'compare', label: 'Compare' } as const] : []),
          ]}
          onChange={show}
        />
        {steps && !running && !recording && (
          <ActionMenu
            icon={Plus}
            label="Add"
            actions={[NEW_INPUT, ...Object.keys(NEW_STEPS), NEW_FINAL].map((id) => ({ id, label: id }))}
            onAction={add}
          />
        )}
        <span className="caption clipped spacer" title={draft.file}>
          {draft.unsaved ? 'Not saved' : draft.sample ? draft.description : fileNameOf(draft.file)}
        </span>
        {!recording && !running && <FileActions draft={draft} onDelete={() => setAsksToDelete(true)} />}
      </div>
    </>
  );
}
