import './settings.css';
import { type ReactElement, useEffect } from 'react';
import { ModelSettings } from '../agent/model-form.tsx';
import { useAppState } from '../app-store.ts';
import { refreshKnownApps } from '../known-apps.ts';
import { Rules } from '../rules/rules.tsx';
import { Sections } from '../shell/sections.tsx';
import { fieldsOf, type GroupTitle, SECTION_GROUPS } from './policy-groups.ts';
import { PolicySetting } from './policy-setting.tsx';
import { Secrets } from './secrets.tsx';

function Group({ title }: { title: GroupTitle }): ReactElement | null {
  const policy = useAppState((state) => state.settings.policy);
  const fields = fieldsOf(title, policy);
  if (fields.length === 0) return null;
  return (
    <>
      <h2>{title}</h2>
      <ul className="setting-list">
        {fields.map((placed) => (
          <PolicySetting key={placed.field.key} {...placed} />
        ))}
      </ul>
    </>
  );
}

const groups = (section: keyof typeof SECTION_GROUPS): ReactElement[] =>
  SECTION_GROUPS[section].map((title) => <Group key={title} title={title} />);

const SECTIONS = {
  Asking: groups('Asking'),
  'Apps and sites': groups('Apps and sites'),
  Rules: <Rules />,
  Privacy: (
    <>
      <h2>Secrets</h2>
      <Secrets />
      {groups('Privacy')}
    </>
  ),
  Model: <ModelSettings />,
  Advanced: groups('Advanced'),
};

export function SettingsTab(): ReactElement {
  const { file, fault, warnings } = useAppState((state) => state.settings);
  useEffect(refreshKnownApps, []);
  return (
    <>
      <Sections tab="settings" sections={SECTIONS}>
        {fault && <pre className="callout settings-fault">{fault}</pre>}
        {warnings.map((warning) => (
          <p key={warning} className="callout settings-fault">
            {warning}
          </p>
        ))}
      </Sections>
      <div className="toolbar footer">
        <p className="caption clipped" title={file}>
          Changes apply at once and are saved to <code>{file}</code>
        </p>
      </div>
    </>
  );
}
