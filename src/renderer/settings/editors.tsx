import { X } from 'lucide-react';
import { type FormEvent, type ReactElement, useState } from 'react';
import type { AppSwitches } from '../../preload/contract/settings-view.ts';
import { IconButton, Picker, Toggle } from '../ui/controls.tsx';
import { labelOf } from './policy-groups.ts';

export interface EditorProps<Value> {
  label: string;
  value: Value;
  locked: boolean;
  /** Answers whether main accepted it. */
  save(value: unknown): Promise<boolean>;
}

export function NumberEditor({ label, value, locked, save }: EditorProps<number>): ReactElement {
  const [draft, setDraft] = useState<string>();
  async function commit(): Promise<void> {
    if (draft?.trim() && Number(draft) !== value) await save(Number(draft));
    setDraft(undefined);
  }
  return (
    <input
      className="input numeric number-editor"
      type="number"
      aria-label={label}
      disabled={locked}
      value={draft ?? value}
      onChange={(event) => setDraft(event.target.value)}
      onBlur={commit}
      onKeyDown={({ key }) => key === 'Enter' && commit()}
    />
  );
}

function AddField(props: { label: string; placeholder: string; add(text: string): Promise<boolean> }): ReactElement {
  const [text, setText] = useState('');
  async function submit(event: FormEvent): Promise<void> {
    event.preventDefault();
    if (text.trim() && (await props.add(text.trim()))) setText('');
  }
  return (
    <form className="add-field" onSubmit={submit}>
      <input
        className="input"
        aria-label={`Add to ${props.label}`}
        placeholder={props.placeholder}
        dir="auto"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
    </form>
  );
}

export function ListEditor({ label, value, locked, save }: EditorProps<string[] | undefined>): ReactElement {
  const items = [...new Set(value)];
  return (
    <div className="setting-body chips">
      {items.map((item) => (
        <span key={item} className="chip">
          <bdi className="clipped">{item}</bdi>
          {!locked && (
            <button
              type="button"
              aria-label={`Remove ${item}`}
              onClick={() => save(items.filter((other) => other !== item))}
            >
              <X />
            </button>
          )}
        </span>
      ))}
      {!locked && (
        <AddField
          label={label}
          placeholder={value ? 'Add, then press Return' : 'Built in. Adding one replaces them all'}
          add={(item) => save([...new Set([...items, item])])}
        />
      )}
    </div>
  );
}

export function ChoicesEditor({
  value,
  choices,
  locked,
  save,
}: EditorProps<string[]> & { choices: string[] }): ReactElement {
  return (
    <div className="setting-body choices">
      {choices.map((choice) => (
        <Toggle
          key={choice}
          isDisabled={locked}
          isSelected={value.includes(choice)}
          onChange={(on) => save(choices.filter((other) => (other === choice ? on : value.includes(other))))}
        >
          {choice}
        </Toggle>
      ))}
    </div>
  );
}

const APP_CHOICES = [
  { id: 'undefined', label: 'As above' },
  { id: 'true', label: 'Ask' },
  { id: 'false', label: 'Do not ask' },
];

function without<Value>(record: Record<string, Value>, key: string): Record<string, Value> {
  return Object.fromEntries(Object.entries(record).filter(([other]) => other !== key));
}

export function AppsEditor(props: EditorProps<AppSwitches> & { switches: string[] }): ReactElement {
  const { label, value, switches, locked, save } = props;
  function choose(app: string, name: string, choice: string): void {
    const others = without(value[app] ?? {}, name);
    void save({ ...value, [app]: choice === 'undefined' ? others : { ...others, [name]: choice === 'true' } });
  }
  return (
    <div className="setting-body app-rules">
      {Object.entries(value).map(([app, set]) => (
        <div key={app} className="app-rule">
          <code className="clipped">{app}</code>
          <IconButton icon={X} label={`Remove ${app}`} isDisabled={locked} onPress={() => save(without(value, app))} />
          {switches.map((name) => (
            <div key={name}>
              <span>{labelOf(name)}</span>
              <Picker
                label={`${labelOf(name)} in ${app}`}
                value={String(set[name])}
                options={APP_CHOICES}
                isDisabled={locked}
                onChange={(choice) => choose(app, name, choice)}
              />
            </div>
          ))}
        </div>
      ))}
      {!locked && (
        <AddField
          label={label}
          placeholder="Add a bundle id, then press Return"
          add={(app) => save({ ...value, [app]: value[app] ?? {} })}
        />
      )}
    </div>
  );
}
