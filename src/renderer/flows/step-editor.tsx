import { ArrowDown, ArrowUp, Play, Trash2, X } from 'lucide-react';
import { type ReactElement, useEffect } from 'react';
import { Button } from 'react-aria-components';
import type { StepView } from '../../preload/contract/flow.ts';
import { IconButton } from '../ui/controls.tsx';
import { addressOf, afterTyped, editAndSelect, pathOf, useEditing } from './step-editing.ts';
import { Fields } from './step-fields.tsx';
import { FORMS, optionsForm } from './step-forms.ts';

interface StepEditorProps {
  step: StepView;
  steps: StepView[];
  /** Absent while the flow cannot be run. */
  runFrom?(step: number): void;
}

export function StepEditor({ step, steps, runFrom }: StepEditorProps): ReactElement {
  const { path, tool, isFinal, includedFrom } = step;
  const typed = useEditing((editing) => editing.typed);
  const address = addressOf(path);
  const mover = (by: number): { isDisabled: boolean; onPress(): void } => {
    const to = { ...address, at: address.at + by };
    return {
      isDisabled: !steps.some((other) => other.path === pathOf(to) && other.isFinal === isFinal),
      onPress: () => editAndSelect({ type: 'move', ...address, to: to.at }, pathOf(to)),
    };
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
              onPress={() => runFrom?.(address.at + 1)}
            />
            <IconButton icon={ArrowUp} label="Move up" {...mover(-1)} />
            <IconButton icon={ArrowDown} label="Move down" {...mover(1)} />
            <IconButton
              icon={Trash2}
              label="Remove step"
              onPress={() => {
                useEditing.setState({ typed: undefined });
                editAndSelect({ type: 'remove', ...address }, undefined);
              }}
            />
          </>
        )}
        <IconButton icon={X} label="Close step" onPress={() => editAndSelect(undefined, undefined)} />
      </div>
      {includedFrom ? (
        <p className="step-form muted">This step is written in {includedFrom}, and is changed there.</p>
      ) : (
        <div className="step-form">
          <Fields
            path={path}
            keys={[tool]}
            form={Object.hasOwn(FORMS, tool) ? { ...FORMS[tool] } : {}}
            values={step.args}
          />
          <Fields path={path} keys={[]} form={optionsForm(tool)} values={step.options} />
          <div className="step-field">
            <span className="muted">YAML</span>
            <div className="step-text">
              <textarea
                className="input mono"
                aria-label="Step as YAML"
                spellCheck={false}
                value={typed ?? step.text}
                onChange={({ target }) => useEditing.setState({ typed: target.value })}
              />
              {typed !== undefined && (
                <div className="field-line">
                  <Button className="button" onPress={() => afterTyped()}>
                    Apply
                  </Button>
                  <Button className="button quiet" onPress={() => useEditing.setState({ typed: undefined })}>
                    Revert
                  </Button>
                </div>
              )}
            </div>
          </div>
        </div>
      )}
    </section>
  );
}
