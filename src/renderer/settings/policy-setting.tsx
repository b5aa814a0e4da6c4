import { Lock, RotateCcw } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { PolicyControl, PolicyField } from '../../preload/contract/settings-view.ts';
import { bridge } from '../bridge.ts';
import { Failure } from '../ui/content.tsx';
import { IconButton, Toggle } from '../ui/controls.tsx';
import { messageOf } from '../ui/toasts.tsx';
import { AppsEditor, ChoicesEditor, type EditorProps, ListEditor, NumberEditor } from './editors.tsx';
import { labelOf } from './policy-groups.ts';

function Editor({ control, ...shared }: Omit<EditorProps<never>, 'value'> & { control: PolicyControl }): ReactElement {
  switch (control.kind) {
    case 'switch':
      return (
        <Toggle
          aria-label={shared.label}
          isSelected={control.value}
          isDisabled={shared.locked}
          onChange={shared.save}
        />
      );
    case 'number':
      return <NumberEditor {...shared} value={control.value} />;
    case 'list':
      return <ListEditor {...shared} value={control.value} />;
    case 'choices':
      return <ChoicesEditor {...shared} value={control.value} choices={control.choices} />;
    case 'apps':
      return <AppsEditor {...shared} value={control.value} switches={control.switches} />;
  }
}

export function PolicySetting({ field }: { field: PolicyField }): ReactElement {
  const { key, description, control, isDefault, overriddenBy } = field;
  const label = labelOf(key);
  const [failure, setFailure] = useState<string>();

  async function save(value: unknown): Promise<boolean> {
    const refusal = await bridge.changePolicy({ key, value }).then(() => undefined, messageOf);
    setFailure(refusal);
    return refusal === undefined;
  }

  return (
    <li className="setting">
      <div className="setting-text">
        <strong>{label}</strong> <code className="muted">{key}</code>
        <p className="muted">{description.replaceAll('`', '')}</p>
      </div>
      {!isDefault && !overriddenBy && (
        <IconButton icon={RotateCcw} label={`Reset ${label}`} onPress={() => save(undefined)} />
      )}
      <Editor control={control} label={label} locked={overriddenBy !== undefined} save={save} />
      {overriddenBy && (
        <p className="callout setting-body">
          <Lock />
          <span>
            Set by <code>{overriddenBy}</code>. Change it there.
          </span>
        </p>
      )}
      <Failure message={failure} />
    </li>
  );
}
