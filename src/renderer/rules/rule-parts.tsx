// What the form for a rule and the one that trusts a flow have in common.
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import { EFFECTS, type Effect } from '../../preload/contract/effect.ts';
import type { NewRule } from '../../preload/contract/payloads.ts';
import { nameOfDeeds } from '../../preload/contract/task-wording.ts';
import { useKnownApps } from '../known-apps.ts';
import { Picker, Toggle } from '../ui/controls.tsx';
import { RulePreview } from './rule-preview.tsx';

const nameOf = (effect: Effect): string => (effect === 'other' ? 'Anything else that asks' : nameOfDeeds([effect]));

interface EffectTogglesProps {
  legend: string;
  effects: Effect[];
  onChange(effects: Effect[]): void;
}

export function EffectToggles({ legend, effects, onChange }: EffectTogglesProps): ReactElement {
  return (
    <fieldset>
      <legend className="caption">{legend}</legend>
      {EFFECTS.map((effect) => (
        <Toggle
          key={effect}
          isSelected={effects.includes(effect)}
          onChange={(isOn) => onChange(EFFECTS.filter((each) => (each === effect ? isOn : effects.includes(each))))}
        >
          {nameOf(effect)}
        </Toggle>
      ))}
    </fieldset>
  );
}

interface AppPickerProps {
  value: string;
  whenEmpty: string;
  onChange(bundleId: string): void;
}

export function AppPicker({ value, whenEmpty, onChange }: AppPickerProps): ReactElement {
  const apps = useKnownApps((state) => state.apps) ?? [];
  const known = [
    { id: '', label: whenEmpty },
    ...apps.map(({ bundleId, name }) => ({ id: bundleId, label: name ?? bundleId })),
  ];
  const options = known.some(({ id }) => id === value) ? known : [{ id: value, label: value }, ...known];
  return <Picker label="App" value={value} options={options} onChange={onChange} />;
}

interface SaveRuleProps {
  /** Memoise it. */
  rule: NewRule;
  endsAt?: number;
  onSave(rule: NewRule): void;
  onCancel(): void;
}

export function SaveRule({ rule, endsAt, onSave, onCancel }: SaveRuleProps): ReactElement {
  return (
    <RulePreview rule={rule} firstTerm={endsAt === undefined ? 'revoked' : 'kept'} endsAt={endsAt}>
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
  );
}
