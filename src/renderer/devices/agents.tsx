import { type ReactElement, useState } from 'react';
import { bridge } from '../bridge.ts';
import { Segments } from '../ui/controls.tsx';
import { CopyButton } from '../ui/copy.tsx';
import { usePolled } from '../ui/hooks.ts';

export function Agents(): ReactElement {
  const { value: { configs = [], connected = [] } = {} } = usePolled(bridge.getClients);
  const [chosen, setChosen] = useState<string>();
  const config = configs.find(({ title }) => title === chosen) ?? configs[0];
  return (
    <>
      <h2>Agents</h2>
      <ul className="setting-list" aria-label="Agents">
        <li className="setting" aria-live="polite">
          <span className="light" data-condition={connected.length > 0 ? 'ready' : 'stopped'} />
          {connected.length === 0 && <span className="muted">None is connected. Set one up below.</span>}
          {connected.length > 0 && <span>Connected now</span>}
          {[...new Set(connected)].map((name) => (
            <bdi key={name} className="chip">
              {name}
            </bdi>
          ))}
        </li>
        {config && (
          <li className="setting">
            <Segments
              label="Client"
              value={config.title}
              options={configs.map(({ title }) => ({ id: title, label: title }))}
              onChange={setChosen}
            />
            <pre className="setting-body snippet">{config.text}</pre>
            <p className="setting-text muted">{config.where}</p>
            <CopyButton text={config.text} what="Configuration" label="Copy" />
          </li>
        )}
      </ul>
    </>
  );
}
