import { Trash2, X } from 'lucide-react';
import type { FormEvent, ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { FlowDraft } from '../../preload/contract/flow.ts';
import { bridge } from '../bridge.ts';
import { IconButton } from '../ui/controls.tsx';
import { attempt } from '../ui/toasts.tsx';
import { editFlow, useEditing } from './step-editing.ts';

/** What was typed here, or else what the last run was given. Inputs that have neither run with their default. */
export function givenInputs({ inputs, values }: FlowDraft, typed: Record<string, string>): Record<string, string> {
  return Object.fromEntries(Object.entries({ ...values, ...typed }).filter(([name]) => Object.hasOwn(inputs, name)));
}

export function Inputs({ draft, locked }: { draft: FlowDraft; locked: boolean }): ReactElement {
  const typed = useEditing(({ values }) => values);
  const given = givenInputs(draft, typed);
  return (
    <fieldset className="flow-inputs" aria-label="Inputs">
      {Object.entries(draft.inputs).map(([name, input]) => (
        <div key={name} title={input.description}>
          <code className="muted clipped">{name}</code>
          <input
            className="input"
            aria-label={name}
            dir="auto"
            placeholder={input.default === undefined ? 'Required' : undefined}
            readOnly={locked}
            value={(Object.hasOwn(given, name) ? given[name] : input.default) ?? ''}
            onChange={({ target }) => useEditing.setState({ values: { ...typed, [name]: target.value } })}
          />
          <IconButton
            icon={Trash2}
            label={`Remove the input ${name}`}
            isDisabled={locked}
            onPress={() => editFlow({ type: 'remove_input', name })}
          />
        </div>
      ))}
    </fieldset>
  );
}

export function NewInput({ onClose }: { onClose(): void }): ReactElement {
  function add(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const form = new FormData(event.currentTarget);
    const [name, text] = [String(form.get('name')).trim().replace(/\s+/g, '_'), String(form.get('default'))];
    attempt(bridge.editFlow({ type: 'add_input', name, default: text || undefined }).then(onClose));
  }
  return (
    <form className="field-line new-input" aria-label="New input" onSubmit={add}>
      {/* biome-ignore lint/a11y/noAutofocus: the person has just asked for this form */}
      <input className="input" name="name" aria-label="Input’s name" placeholder="Name" required autoFocus />
      <input className="input" name="default" aria-label="Default" placeholder="Default, if any" dir="auto" />
      <Button type="submit" className="button">
        Add input
      </Button>
      <IconButton icon={X} label="Cancel" onPress={onClose} />
    </form>
  );
}
