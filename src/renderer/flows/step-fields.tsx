import { Crosshair, Variable, Workflow, X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { ToggleButton } from 'react-aria-components';
import type { StepView } from '../../preload/contract/flow.ts';
import { setMirrorMode } from '../mirror/mirror-store.ts';
import { ActionMenu, IconButton, Picker, Toggle } from '../ui/controls.tsx';
import { capitalised } from '../ui/format.ts';
import { useFlows } from './flows-store.ts';
import { editFlow, useEditing } from './step-editing.ts';
import type { FieldType, Form } from './step-forms.ts';

/** One value of one step. */
interface FieldProps {
  at: string;
  keys: string[];
  label: string;
  value: unknown;
  placeholder?: string;
}

/** These name things of the flow's own, which no input can stand for. */
const FIXED_KEYS = ['name', 'as', 'file', 'kind'];
const CHOICE_WORDS: Record<string, string> = { true: 'Yes', false: 'No' };

const isTable = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;
const inWords = (key: string): string => capitalised(key.replaceAll('_', ' '));

function set({ at, keys }: Pick<FieldProps, 'at' | 'keys'>, value: unknown): void {
  editFlow({ type: 'value', at, keys, value });
}

/** Every key goes to the flow at once. It holds its own text while it has the focus, so that no answer moves the caret. */
function TextField({ type, ...field }: FieldProps & { type: 'text' | 'words' | 'number' }): ReactElement {
  const [typed, setTyped] = useState<string>();
  const { at, keys, label, value = '' } = field;
  const saved = isTable(value) ? JSON.stringify(value) : `${value}`;
  const mayVary =
    type !== 'number' &&
    saved !== '' &&
    !saved.includes('${') &&
    (keys[1] === 'inputs' || !FIXED_KEYS.includes(keys.at(-1) ?? ''));
  const Box = saved.includes('\n') ? 'textarea' : 'input';
  function change(text: string): void {
    setTyped(text);
    if (text === '' && type !== 'text') set(field, undefined);
    else set(field, type === 'number' && /^\d+(\.\d+)?$/.test(text) ? Number(text) : text);
  }
  return (
    <div className="field-line">
      <Box
        className="input"
        aria-label={label}
        dir="auto"
        placeholder={field.placeholder}
        readOnly={isTable(value)}
        value={typed ?? saved}
        onChange={({ target }: { target: { value: string } }) => change(target.value)}
        onBlur={() => setTyped(undefined)}
      />
      {mayVary && !isTable(value) && (
        <IconButton
          icon={Variable}
          label={`Make “${saved.slice(0, 30)}” an input`}
          onPress={() => editFlow({ type: 'make_input', at, keys })}
        />
      )}
    </div>
  );
}

function TableField(field: FieldProps): ReactElement {
  const entries = Object.entries(isTable(field.value) ? field.value : {});
  return (
    <>
      {entries.map(([key, value]) => {
        const own = { at: field.at, keys: [...field.keys, key] };
        return (
          <div key={key} className="field-line">
            <span className="caption clipped field-key">{inWords(key)}</span>
            <TextField {...own} label={`${field.label} ${key}`} value={value} type="text" />
            <IconButton
              icon={X}
              label={`Remove ${field.label} ${key}`}
              onPress={() => set(entries.length > 1 ? own : field, undefined)}
            />
          </div>
        );
      })}
    </>
  );
}

function TargetField(field: FieldProps): ReactElement {
  const isPicking = useEditing(({ picking }) => picking?.join() === field.keys.join());
  function pick(starts: boolean): void {
    if (starts) setMirrorMode('inspect');
    useEditing.setState({ picking: starts ? field.keys : undefined });
  }
  return (
    <>
      {typeof field.value === 'string' ? <TextField {...field} type="text" /> : <TableField {...field} />}
      <ToggleButton className={isPicking ? 'button primary' : 'button'} isSelected={isPicking} onChange={pick}>
        <Crosshair />
        {isPicking ? 'Click it in the mirror' : 'Pick on the mirror'}
      </ToggleButton>
    </>
  );
}

function ConditionField(field: FieldProps): ReactElement {
  const [[sense = '', sought] = []] = Object.entries(isTable(field.value) ? field.value : {});
  const lead = field.keys.at(-1) === 'when' ? 'If' : 'While';
  return (
    <>
      <Picker
        label={field.label}
        value={sense}
        options={[
          { id: '', label: lead === 'If' ? 'Always' : 'No condition' },
          { id: 'present', label: `${lead} this is there` },
          { id: 'absent', label: `${lead} this is not there` },
        ]}
        onChange={(chosen) => set(field, chosen ? { [chosen]: sought ?? 'Text' } : undefined)}
      />
      {sense && <TargetField {...field} keys={[...field.keys, sense]} label="Condition" value={sought} />}
    </>
  );
}

function FileField(field: FieldProps): ReactElement {
  const includable = useFlows(({ open }) => open?.includable) ?? [];
  return (
    <>
      <TextField {...field} type="text" />
      {includable.length > 0 && (
        <ActionMenu
          icon={Workflow}
          label="Choose a flow"
          actions={includable.map(({ file, name }) => ({ id: file, label: name }))}
          onAction={(file) => set(field, file)}
        />
      )}
    </>
  );
}

/** A field for each input of the included file, and for any other that the step gives it. */
export function IncludeInputs({ step: { id, args, takes = {} } }: { step: StepView }): ReactElement {
  const given = isTable(args.inputs) ? args.inputs : {};
  return (
    <>
      {Object.keys({ ...takes, ...given }).map((name) => (
        <div key={name} className="step-field" title={takes[name]?.description}>
          <span className="muted clipped">{name}</span>
          <div>
            <TextField
              at={id}
              keys={['flow', 'inputs', name]}
              label={`Input ${name}`}
              value={given[name]}
              placeholder={takes[name] && (takes[name].default ?? 'Required')}
              type="words"
            />
          </div>
        </div>
      ))}
    </>
  );
}

function Field({ type, ...field }: FieldProps & { type: FieldType }): ReactElement {
  if (type === 'target') return <TargetField {...field} />;
  if (type === 'condition') return <ConditionField {...field} />;
  if (type === 'file') return <FileField {...field} />;
  if (type === 'table') return <TableField {...field} />;
  if (type === 'switch') {
    return (
      <Toggle isSelected={`${field.value}`.toLowerCase() === 'true'} onChange={(on) => set(field, on || undefined)}>
        {field.label}
      </Toggle>
    );
  }
  if (!Array.isArray(type)) return <TextField {...field} type={type} />;
  const chosen = `${field.value ?? ''}`;
  return (
    <Picker
      label={field.label}
      value={chosen}
      options={[...new Set([...type, chosen])].map((id) => ({
        id,
        label: id ? (CHOICE_WORDS[id] ?? inWords(id)) : 'Either',
      }))}
      onChange={(id) => set(field, id === 'true' || id === 'false' ? id === 'true' : id || undefined)}
    />
  );
}

interface FieldsProps {
  at: string;
  /** The keys that lead from the step to `values`. */
  keys: string[];
  form: Form;
  values: Record<string, unknown>;
}

export function Fields({ at, keys, form, values }: FieldsProps): ReactElement {
  const shown = Object.entries(form).filter(([key, [, type]]) => type !== 'table' || key in values);
  return (
    <>
      {shown.map(([key, [label, type]]) => (
        <div key={key} className="step-field">
          <span className="muted">{type !== 'switch' && label}</span>
          <div>
            <Field at={at} keys={[...keys, key]} label={label} value={values[key]} type={type} />
          </div>
        </div>
      ))}
    </>
  );
}
