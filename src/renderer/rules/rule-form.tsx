import { type ReactElement, useMemo, useState } from 'react';
import type { NewRule, RuleFields } from '../../preload/contract/payloads.ts';
import type { RuleView } from '../../preload/contract/rules.ts';
import { Segments } from '../ui/controls.tsx';
import { AppPicker, EffectToggles, SaveRule } from './rule-parts.tsx';

const VERDICTS: { id: RuleFields['then']; label: string }[] = [
  { id: 'allow', label: 'Allow' },
  { id: 'ask', label: 'Ask' },
  { id: 'deny', label: 'Deny' },
];

const TEXTS = [
  { key: 'to', label: 'To whom', example: 'Dana, Sam' },
  { key: 'site', label: 'At the site', example: 'example.com' },
  { key: 'title', label: 'On the screen', example: 'Checkout' },
  { key: 'control', label: 'By the control', example: 'Sign Out' },
  { key: 'max_price', label: 'Most at a time', example: '$30', isLimit: true },
  { key: 'max_per_day', label: 'Most in a day', example: '$45', isLimit: true },
  { key: 'per_day', label: 'Times a day', example: '1', isLimit: true },
] as const;
type TextKey = (typeof TEXTS)[number]['key'];

interface RuleFormProps {
  /** The rule to edit. Its fields that the form lacks stay as they are. */
  editing?: RuleView;
  onSave(rule: NewRule): void;
  onCancel(): void;
}

export function RuleForm({ editing, onSave, onCancel }: RuleFormProps): ReactElement {
  const [name, setName] = useState(editing?.name ?? '');
  const [chosen, setChosen] = useState<RuleFields>(editing?.fields ?? { then: 'allow' });
  const [typed, setTyped] = useState<Partial<Record<TextKey, string>>>({});
  const allows = chosen.then === 'allow';
  const rule = useMemo((): NewRule => {
    const changed = Object.entries(typed).map(([key, text]) => [key, fieldValue(key, text.trim())]);
    const noLimits = { per_day: undefined, max_price: undefined, max_per_day: undefined };
    return {
      name,
      isEdit: editing !== undefined,
      fields: { ...chosen, ...Object.fromEntries(changed), ...(!allows && noLimits) },
    };
  }, [name, editing, chosen, typed, allows]);

  return (
    <div className="setting-body rule-form">
      <div className="field-row">
        <Segments
          label="What the rule does"
          value={chosen.then}
          options={VERDICTS}
          autoFocus
          onChange={(then) => setChosen({ ...chosen, then })}
        />
        <AppPicker
          value={chosen.app?.join(', ') ?? ''}
          whenEmpty={allows ? 'Choose an app' : 'Any app'}
          onChange={(ids) => setChosen({ ...chosen, app: ids ? ids.split(', ') : undefined })}
        />
        <input
          className="input"
          dir="auto"
          aria-label="Name of the rule"
          placeholder="Name"
          disabled={editing !== undefined}
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
      </div>
      <EffectToggles
        legend="For these effects"
        effects={chosen.effect ?? []}
        onChange={(effect) => setChosen({ ...chosen, effect: effect.length > 0 ? effect : undefined })}
      />
      <div className="rule-texts">
        {TEXTS.filter((each) => allows || !('isLimit' in each)).map(({ key, label, example }) => (
          <label key={key}>
            <span className="caption">{label}</span>
            <input
              className="input"
              dir="auto"
              type={key === 'per_day' ? 'number' : 'text'}
              placeholder={`As in ${example}`}
              value={typed[key] ?? [chosen[key] ?? []].flat().join(', ')}
              onChange={(event) => setTyped({ ...typed, [key]: event.target.value })}
            />
          </label>
        ))}
      </div>
      <SaveRule rule={rule} endsAt={editing?.endsAt} onSave={onSave} onCancel={onCancel} />
    </div>
  );
}

function fieldValue(key: string, text: string): string | string[] | number | undefined {
  if (text === '') return undefined;
  if (key === 'per_day') return Number(text);
  return key === 'to' || key === 'site' ? text.split(',').flatMap((each) => each.trim() || []) : text;
}
