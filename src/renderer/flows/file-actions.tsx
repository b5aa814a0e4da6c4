import { Trash2, TriangleAlert, Undo2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { FlowDraft } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { Sentence } from '../ui/content.tsx';
import { IconButton } from '../ui/controls.tsx';
import { useAnswer } from '../ui/hooks.ts';
import { attempt, showDone } from '../ui/toasts.tsx';

export function FileActions({ draft, onDelete }: { draft: FlowDraft; onDelete(): void }): ReactElement {
  const { sample, unsaved, typed, conflict, problem, stepCount, canUndo } = draft;
  const undo = (
    <IconButton icon={Undo2} label="Undo" isDisabled={!canUndo} onPress={() => attempt(bridge.undoFlowChange())} />
  );
  if (conflict) return undo;
  if (!unsaved) {
    return (
      <>
        {undo}
        {sample ? (
          <span className="badge">sample</span>
        ) : (
          <IconButton icon={Trash2} label="Delete flow" onPress={onDelete} />
        )}
      </>
    );
  }
  return (
    <>
      {undo}
      <Button className="button quiet" onPress={() => attempt(bridge.discardFlow())}>
        Discard
      </Button>
      <Button
        className="button"
        isDisabled={!typed && (Boolean(problem) || stepCount === 0)}
        onPress={() => attempt(bridge.saveFlow().then(() => showDone('Flow saved')))}
      >
        {sample ? 'Save a copy' : 'Save'}
      </Button>
    </>
  );
}

export function DeleteQuestion({ onKeep }: { onKeep(): void }): ReactElement | null {
  const { value, failure } = useAnswer(bridge.listIncluders);
  if (!value && !failure) return null;
  const includers = new Intl.ListFormat('en').format((value ?? []).map((name) => `“${name}”`));
  return (
    <div className="callout flow-note flow-choice">
      <TriangleAlert />
      <div role="alert">
        <strong>Delete this flow?</strong>
        <p>
          {includers && <Sentence text={`Without it, ${includers} will not run. `} />}
          {failure ?? 'You can bring it back until you quit.'}
        </p>
      </div>
      <span className="flow-answers">
        <Button className="button" onPress={() => attempt(bridge.deleteFlow())}>
          Delete it
        </Button>
        <Button className="button quiet" autoFocus onPress={onKeep}>
          Keep it
        </Button>
      </span>
    </div>
  );
}
