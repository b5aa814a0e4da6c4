import './settings.css';
import { Fragment, type ReactElement, useEffect } from 'react';
import { ModelSettings } from '../agent/model-form.tsx';
import { useAppState } from '../app-store.ts';
import { refreshKnownApps } from '../known-apps.ts';
import { Rules } from '../rules/rules.tsx';
import { grouped } from './policy-groups.ts';
import { PolicySetting } from './policy-setting.tsx';
import { Secrets } from './secrets.tsx';

export function SettingsTab(): ReactElement {
  const { policy, file, fault, warnings } = useAppState((state) => state.settings);
  useEffect(refreshKnownApps, []);
  const [first, ...rest] = grouped(policy).map(({ title, fields }) => (
    <Fragment key={title}>
      <h2>{title}</h2>
      <ul className="setting-list">
        {fields.map((placed) => (
          <PolicySetting key={placed.field.key} {...placed} />
        ))}
      </ul>
    </Fragment>
  ));
  return (
    <>
      <div className="settings">
        {fault && <pre className="callout settings-fault">{fault}</pre>}
        {warnings.map((warning) => (
          <p key={warning} className="callout settings-fault">
            {warning}
          </p>
        ))}
        {first}
        <Rules />
        <h2>Secrets</h2>
        <Secrets />
        <ModelSettings />
        {rest}
      </div>
      <div className="toolbar footer">
        <p className="caption clipped" title={file}>
          Changes apply at once and are saved to <code>{file}</code>
        </p>
      </div>
    </>
  );
}
