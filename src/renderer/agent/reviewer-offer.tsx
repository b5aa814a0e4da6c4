import type { ReactElement } from 'react';
import { useAppState } from '../app-store.ts';
import { REVIEWER_KEYS } from '../settings/policy-groups.ts';
import { PolicySetting } from '../settings/policy-setting.tsx';

/** Offered once there is a model. While it is on it stays, so that it can be turned off. */
export function ReviewerOffer({ hasModel }: { hasModel: boolean }): ReactElement | null {
  const { policy } = useAppState((state) => state.settings);
  const fields = policy.filter(({ key }) => REVIEWER_KEYS.includes(key));
  const isOn = fields.some(({ control }) => control.kind === 'switch' && control.value);
  if (!hasModel && !isOn) return null;
  return (
    <ul className="setting-list reviewer-offer">
      {fields
        .filter(({ control }) => isOn || control.kind === 'switch')
        .map((field) => (
          <PolicySetting key={field.key} field={field} />
        ))}
    </ul>
  );
}
