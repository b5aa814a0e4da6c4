import { type ReactElement, useMemo, useState } from 'react';
import { Button } from 'react-aria-components';
import { EFFECTS, type Effect } from '../../preload/contract/effect.ts';
import type { FlowTrust, NewRule } from '../../preload/contract/payloads.ts';
import type { TrustableFlow } from '../../preload/contract/rules.ts';
import { useKnownApps } from '../known-apps.ts';
import { Picker, Toggle } from '../ui/controls.tsx';
import { RulePreview } from './rule-preview.tsx';

const EFFECT_NAMES: Record<Effect, string> = {
  send: 'Send',
  pay: 'Pay',
  delete: 'Delete',
  social: 'Like, follow or share',
  account: 'Change an account',
  access: 'Grant access',
  secret: 'Enter a secret',
  change: 'Save a change',
  other: 'Anything else that asks',
};

interface TrustFlowProps {
  flow: TrustableFlow;
  onSave(rule: NewRule): void;
  onCancel(): void;
}

/** Every input starts out fixed, since a free one lets an agent choose what the flow sends, or to whom. */
export function TrustFlow({ flow, onSave, onCancel }: TrustFlowProps): ReactElement {
  const apps = useKnownApps((state) => state.apps) ?? [];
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
  const appOptions = apps.map(({ bundleId, name }) => ({ id: bundleId, label: name ?? bundleId }));
  return (
    <div className="setting-body trust-flow">
      <fieldset>
        <legend className="caption">Without asking, it may</legend>
        {EFFECTS.map((effect) => (
          <Toggle
            key={effect}
            isSelected={effects.includes(effect)}
            onChange={(isOn) =>
              change({ effects: EFFECTS.filter((each) => (each === effect ? isOn : effects.includes(each))) })
            }
          >
            {EFFECT_NAMES[effect]}
          </Toggle>
        ))}
      </fieldset>
      <div className="field-row">
        <Picker
          label="App"
          value={app}
          options={
            appOptions.some(({ id }) => id === app)
              ? appOptions
              : [{ id: app, label: app || 'Choose an app' }, ...appOptions]
          }
          onChange={(id) => change({ app: id })}
        />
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
      <RulePreview rule={rule} firstTerm="revoked">
        {(shown) => (
          <>
            <Button className="button quiet" onPress={onCancel}>
              Cancel
            </Button>
            <Button className="button primary" isDisabled={!shown} onPress={() => shown && onSave(shown)}>
              Save rule
            </Button>
          </>
        )}
      </RulePreview>
    </div>
  );
}
