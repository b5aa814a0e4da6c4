import { type ReactElement, useMemo, useState } from 'react';
import type { FlowTrust, NewRule } from '../../preload/contract/payloads.ts';
import type { TrustableFlow } from '../../preload/contract/rules.ts';
import { Toggle } from '../ui/controls.tsx';
import { AppPicker, EffectToggles, SaveRule } from './rule-parts.tsx';

interface TrustFlowProps {
  flow: TrustableFlow;
  onSave(rule: NewRule): void;
  onCancel(): void;
}

/** Every input starts out fixed, since a free one lets an agent choose what the flow sends, or to whom. */
export function TrustFlow({ flow, onSave, onCancel }: TrustFlowProps): ReactElement {
  const [trust, setTrust] = useState<FlowTrust>({
    flow: flow.id,
    hash: flow.hash,
    app: flow.app ?? '',
    effects: [],
    fixedInputs: Object.fromEntries(flow.inputs.map((input) => [input.name, input.default ?? ''])),
  });
  const { app, effects, fixedInputs } = trust;
  const change = (part: Partial<FlowTrust>): void => setTrust({ ...trust, ...part });
  const fix = (name: string, value: string | undefined): void => {
    const { [name]: _, ...others } = fixedInputs;
    change({ fixedInputs: value === undefined ? others : { ...fixedInputs, [name]: value } });
  };
  const pays = effects.includes('pay');
  const rule = useMemo(() => ({ ...trust, maxPrice: pays ? trust.maxPrice : undefined }), [trust, pays]);
  return (
    <div className="setting-body rule-form">
      <EffectToggles
        legend="Without asking, it may"
        effects={effects}
        onChange={(chosen) => change({ effects: chosen })}
      />
      <div className="field-row">
        <AppPicker value={app} whenEmpty="Choose an app" onChange={(id) => change({ app: id })} />
        {pays && (
          <input
            className="input"
            aria-label="Most at a time"
            placeholder="Most at a time, as $30"
            onChange={(event) => change({ maxPrice: event.target.value.trim() || undefined })}
          />
        )}
        <input
          className="input"
          type="number"
          min={1}
          aria-label="Times a day"
          placeholder="Times a day (any)"
          onChange={(event) => change({ perDay: event.target.value ? Number(event.target.value) : undefined })}
        />
      </div>
      {flow.inputs.map(({ name, default: fallback = '' }) => (
        <div key={name} className="field-row">
          <Toggle isSelected={name in fixedInputs} onChange={(isFixed) => fix(name, isFixed ? fallback : undefined)}>
            Fix <code>{name}</code>
          </Toggle>
          {name in fixedInputs ? (
            <input
              className="input"
              dir="auto"
              aria-label={`Value of ${name}`}
              value={fixedInputs[name]}
              onChange={(event) => fix(name, event.target.value)}
            />
          ) : (
            <span className="tone-caution">An agent chooses it</span>
          )}
        </div>
      ))}
      <SaveRule rule={rule} onSave={onSave} onCancel={onCancel} />
    </div>
  );
}
