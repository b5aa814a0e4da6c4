import { Lock, RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SettingEdit } from '../../preload/contract/payloads.ts';
import { labelOf } from '../../preload/contract/setting-labels.ts';
import type { PolicyControl } from '../../preload/contract/settings-view.ts';
import { bridge } from '../bridge.ts';
import { nameAmong, useKnownApps } from '../known-apps.ts';
import { Failure } from '../ui/content.tsx';
import { IconButton, Toggle } from '../ui/controls.tsx';
import { useWork } from '../ui/hooks.ts';
import { showUndo } from '../ui/toasts.tsx';
import { BUILT_IN_LISTS } from './built-in-lists.ts';
import { AppsEditor, ChoicesEditor, NumberEditor } from './editors.tsx';
import { ExtendedList, PlainList, type SaveSetting } from './list-editors.tsx';
import type { PlacedField } from './policy-groups.ts';

/** Where the schema's description speaks of the file, and not of what the window shows. */
const PURPOSES: Record<string, string> = {
  enabled: 'When off, nothing asks and no app is blocked. Redaction, the log and Halt still work.',
  require_task:
    'Agents get nothing outside a task. You approve each task’s plan once, here or on a paired device, and get a receipt.',
  apps: 'Ask more or less in one app.',
  reviewer:
    'Your model looks at the controls that would pass unasked, and you are asked about those that it doubts. It can never approve. The redacted text of each screen with such a control goes to its provider, whichever agent is at work.',
  reviewer_wait_s: 'With no answer in this time, you are asked.',
  approvers: 'Who may answer a request.',
};

function Editor({ field, extra, save }: PlacedField & { save: SaveSetting }): ReactElement {
  const { key, control, overriddenBy } = field;
  const shared = {
    label: labelOf(key),
    locked: overriddenBy !== undefined,
    save: (edit: Partial<SettingEdit>) => save({ ...edit, path: [key, ...(edit.path ?? [])] }),
  };
  switch (control.kind) {
    case 'switch':
      return (
        <Toggle
          aria-label={shared.label}
          isSelected={control.value}
          isDisabled={shared.locked}
          onChange={(value) => shared.save({ value })}
        />
      );
    case 'number':
      return <NumberEditor {...shared} value={control.value} />;
    case 'list':
      return extra ? <ExtendedList field={field} extra={extra} save={save} /> : <PlainList field={field} save={save} />;
    case 'choices':
      return <ChoicesEditor {...shared} value={control.value} choices={control.choices} />;
    case 'apps':
      return <AppsEditor {...shared} value={control.value} switches={control.switches} />;
  }
}

/** For an edit that took an entry out of a list, or an app out of the exceptions. `control` is as it was before. */
function offerUndo(control: PolicyControl, [edit]: SettingEdit[]): void {
  if (!edit) return;
  const { path, remove } = edit;
  const offer = (entry: string, opposite: SettingEdit): void =>
    showUndo(`Removed “${nameAmong(useKnownApps.getState().apps, entry)}”`, () =>
      bridge.changePolicy({ edits: [opposite] }),
    );
  const [, app, setting] = path;
  if (control.kind === 'list' && remove) offer(remove, { path, add: remove });
  if (control.kind === 'apps' && app && !setting) offer(app, { path, value: control.value[app] });
}

export function PolicySetting({ field, extra }: PlacedField): ReactElement {
  const { key, description, control, isDefault, overriddenBy } = field;
  const label = labelOf(key);
  const { failure, run } = useWork();
  // One click must not wipe out a list of the owner's, which may be all that guards an app.
  const canReset = !isDefault && !overriddenBy && control.kind !== 'list' && control.kind !== 'apps';

  const save: SaveSetting = (...edits) => run(bridge.changePolicy({ edits }).then(() => offerUndo(control, edits)));

  return (
    <li className="setting">
      <div className="setting-text">
        <strong>{label}</strong> <code className="muted">{(extra ?? field).key}</code>
        <p className="muted">{BUILT_IN_LISTS[key]?.purpose ?? PURPOSES[key] ?? description.replaceAll('`', '')}</p>
      </div>
      {canReset && <IconButton icon={RotateCcw} label={`Reset ${label}`} onPress={() => save({ path: [key] })} />}
      <Editor field={field} extra={extra} save={save} />
      {[overriddenBy, extra?.overriddenBy].map(
        (variable) =>
          variable && (
            <p key={variable} className="callout setting-body">
              <Lock />
              <span>
                Set by <code>{variable}</code>. Change it there.
              </span>
            </p>
          ),
      )}
      <Failure message={failure} />
    </li>
  );
}
