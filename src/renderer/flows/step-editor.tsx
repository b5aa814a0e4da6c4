import { ArrowDown, ArrowUp, Play, Trash2, X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Button } from 'react-aria-components';
import type { StepView } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { IconButton } from '../ui/controls.tsx';
import { useTypedText } from '../ui/hooks.ts';
import { attempt } from '../ui/toasts.tsx';
import { useFlows } from './flows-store.ts';
import { afterTyped, editAndSelect, selectStep, useEditing } from './step-editing.ts';
import { Fields, IncludeInputs } from './step-fields.tsx';
import { FORMS, optionsForm } from './step-forms.ts';

interface StepEditorProps {
  step: StepView;
  steps: StepView[];
  /** Absent while the flow cannot be run. */
  runFrom?(at: string): void;
}

/** The steps of its own list, among which it can move. */
export function siblingsOf(step: StepView, steps: StepView[]): StepView[] {
  const listOf = ({ path, isFinal }: StepView): string => `${isFinal} ${path.replace(/\d+$/, '')}`;
  return steps.filter((other) => !other.includedFrom && listOf(other) === listOf(step));
}

function StepText({ step }: { step: StepView }): ReactElement {
  const typed = useFlows(({ open }) => (open?.typed?.at === step.id ? open.typed.text : undefined));
  const { text, hold, release } = useTypedText(typed ?? step.text);
  const type = (text?: string): void => attempt(bridge.typeInStep({ at: step.id, text }));
  return (
    <div className="step-text">
      <textarea
        className="input mono"
        aria-label="Step as YAML"
        spellCheck={false}
        value={text}
        onChange={({ target }) => {
          hold(target.value);
          type(target.value);
        }}
        onBlur={release}
      />
      {typed !== undefined && (
        <div className="field-line">
          <Button className="button" onPress={() => afterTyped()}>
            Apply
          </Button>
          <Button className="button quiet" onPress={() => type()}>
            Revert
          </Button>
        </div>
      )}
    </div>
  );
}

export function StepEditor({ step, steps, runFrom }: StepEditorProps): ReactElement {
  const { id: at, path, tool, isFinal, includedFrom } = step;
  const mover = (by: number): { isDisabled: boolean; onPress(): void } => {
    const siblings = siblingsOf(step, steps);
    const to = siblings[siblings.indexOf(step) + by]?.id;
    return { isDisabled: !to, onPress: () => to && editAndSelect({ type: 'move', at, to }) };
  };
  // A click on the mirror must not change a step that is out of sight.
  useEffect(() => () => useEditing.setState({ picking: undefined }), []);

  return (
    <section className="step-editor" aria-label={`Step ${path}`}>
      <div className="toolbar details-bar">
        <h2 className="clipped spacer">Step {path}</h2>
        {!includedFrom && (
          <>
            <IconButton
              icon={Play}
              label="Run from this step"
              isDisabled={!runFrom || isFinal || path.includes('.')}
              onPress={() => runFrom?.(at)}
            />
            <IconButton icon={ArrowUp} label="Move up" {...mover(-1)} />
            <IconButton icon={ArrowDown} label="Move down" {...mover(1)} />
            <IconButton icon={Trash2} label="Remove step" onPress={() => editAndSelect({ type: 'remove', at })} />
          </>
        )}
        <IconButton icon={X} label="Close step" onPress={() => selectStep(undefined)} />
      </div>
      {includedFrom ? (
        <p className="step-form muted">This step is written in {includedFrom}, and is changed there.</p>
      ) : (
        <div className="step-form">
          <Fields
            at={at}
            keys={[tool]}
            form={Object.hasOwn(FORMS, tool) ? { ...FORMS[tool] } : {}}
            values={step.args}
          />
          {tool === 'flow' && <IncludeInputs step={step} />}
          <Fields at={at} keys={[]} form={optionsForm(tool)} values={step.options} />
          <div className="step-field">
            <span className="muted">YAML</span>
            <StepText step={step} />
          </div>
        </div>
      )}
    </section>
  );
}
