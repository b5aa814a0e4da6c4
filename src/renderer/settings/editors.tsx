import { X } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import type { SettingEdit } from '../../preload/contract/payloads.ts';
import { labelOf } from '../../preload/contract/setting-labels.ts';
import type { AppSwitches } from '../../preload/contract/settings-view.ts';
import { nameAmong, useKnownApps } from '../known-apps.ts';
import { IconButton, Picker, Toggle } from '../ui/controls.tsx';
import { AddApp, AppChip, AppDoubts } from './app-entries.tsx';

export interface EditorProps<Value> {
  label: string;
  value: Value;
  locked: boolean;
  /** Answers whether main accepted it. A path starts below this setting. */
  save(edit: Partial<SettingEdit>): Promise<boolean>;
}

export function NumberEditor({ label, value, locked, save }: EditorProps<number>): ReactElement {
  const [draft, setDraft] = useState<string>();
  async function commit(): Promise<void> {
    if (draft?.trim() && Number(draft) !== value) await save({ value: Number(draft) });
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

const APPROVERS: Record<string, [name: string, meaning: string]> = {
  console: ['This window', 'You answer on a card.'],
  elicitation: ['The agent’s client', 'It puts the request to its user, if it can.'],
  terminal: ['The terminal', 'You answer where Tapwarden was started.'],
  remote: ['A paired device', 'You answer in its browser, once you have paired one under Connect.'],
  caller: ['The agent’s word', 'The agent says that its user agreed. Nothing checks that.'],
};

export function ChoicesEditor({
  value,
  choices,
  locked,
  save,
}: EditorProps<string[]> & { choices: string[] }): ReactElement {
  return (
    <div className="setting-body choices">
      {choices.map((choice) => {
        const [name, meaning] = APPROVERS[choice] ?? [choice];
        return (
          <Toggle
            key={choice}
            isDisabled={locked}
            isSelected={value.includes(choice)}
            onChange={(on) => save(on ? { add: choice } : { remove: choice })}
          >
            <span className="setting-text">
              <strong>{name}</strong> <code className="muted">{choice}</code> <span className="muted">{meaning}</span>
            </span>
          </Toggle>
        );
      })}
    </div>
  );
}

const APP_CHOICES = [
  { id: 'undefined', label: 'As above' },
  { id: 'true', label: 'Ask' },
  { id: 'false', label: 'Do not ask' },
];

export function AppsEditor(props: EditorProps<AppSwitches> & { switches: string[] }): ReactElement {
  const { label, value, switches, locked, save } = props;
  const { apps } = useKnownApps();
  return (
    <div className="setting-body app-rules">
      {Object.entries(value).map(([app, set]) => (
        <div key={app} className="app-rule">
          <AppChip entry={app} allowsWildcard={false} />
          <IconButton
            icon={X}
            label={`Remove ${nameAmong(apps, app)}`}
            isDisabled={locked}
            onPress={() => save({ path: [app] })}
          />
          {switches.map((name) => (
            <div key={name}>
              <span>{labelOf(name)}</span>
              <Picker
                label={`${labelOf(name)} in ${nameAmong(apps, app)}`}
                value={String(set[name])}
                options={APP_CHOICES}
                isDisabled={locked}
                onChange={(choice) =>
                  save({ path: [app, name], value: choice === 'undefined' ? undefined : choice === 'true' })
                }
              />
            </div>
          ))}
        </div>
      ))}
      {!locked && <AddApp label={label} allowsWildcard={false} add={(app) => save({ add: app })} />}
      <AppDoubts entries={Object.keys(value)} allowsWildcard={false} />
    </div>
  );
}
