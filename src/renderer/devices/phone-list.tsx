import { Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { IconButton } from '../ui/controls.tsx';
import { attempt } from '../ui/toasts.tsx';

function RunnerButton({ phone: { name, condition } }: { phone: PhoneView }): ReactElement {
  const isStopped = condition === 'stopped';
  return (
    <Button
      className="button"
      onPress={() => attempt((isStopped ? bridge.startPhone : bridge.stopPhone)({ phone: name }))}
    >
      {isStopped ? 'Start' : condition === 'building' ? 'Cancel' : 'Stop'}
    </Button>
  );
}

function PhoneRow({ phone, isDefault }: { phone: PhoneView; isDefault: boolean }): ReactElement {
  const { name, title, condition, trouble } = phone;
  const [confirming, setConfirming] = useState(false);
  return (
    <li className="setting" aria-label={title}>
      <span className="light" data-condition={condition} />
      <div className="setting-text">
        <strong>
          <bdi>{title}</bdi>
        </strong>
        {isDefault && <span className="badge">default</span>}
        {phone.simulated && <span className="badge">simulated</span>}
        <p className="muted" role="status">
          {trouble ? `${trouble.what}. ${trouble.nextStep}` : `Ready. Agents reach it as instance “${name}”.`}
        </p>
      </div>
      {confirming ? (
        <Button className="button" onPress={() => attempt(bridge.forgetPhone({ phone: name }))}>
          Forget it
        </Button>
      ) : (
        phone.udid && <RunnerButton phone={phone} />
      )}
      {phone.saved && <IconButton icon={Trash2} label={`Forget ${title}`} onPress={() => setConfirming(!confirming)} />}
      {condition === 'building' && <progress className="setting-body" aria-label={trouble?.what} />}
      {trouble?.output && <pre className="setting-body snippet">{trouble.output}</pre>}
    </li>
  );
}

export function PhoneList(): ReactElement {
  const phones = useAppState((state) => state.phones);
  return (
    <ul className="setting-list" aria-label="Phones">
      {phones.map((phone, at) => (
        <PhoneRow key={phone.name} phone={phone} isDefault={at === 0} />
      ))}
    </ul>
  );
}
