import { Stethoscope, Trash2 } from 'lucide-react';
import { type ReactElement, useState } from 'react';
import { Button } from 'react-aria-components';
import type { LiveCheckView } from '../../preload/contract/live-check.ts';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { IconButton } from '../ui/controls.tsx';
import { attempt } from '../ui/toasts.tsx';
import { LiveCheck, useLiveCheck } from './live-check.tsx';
import { StartButton } from './start-button.tsx';

interface PhoneRowProps {
  phone: PhoneView;
  isDefault: boolean;
  /** The latest live check, of whichever phone. */
  check?: LiveCheckView;
  onCheck(): void;
}

function PhoneRow({ phone, isDefault, check, onCheck }: PhoneRowProps): ReactElement {
  const { name, title, condition, trouble } = phone;
  const [confirming, setConfirming] = useState(false);
  const together = useAppState(({ phones }) => phones.filter(({ instance }) => instance === phone.instance).length);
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
          {trouble
            ? `${trouble.what}. ${trouble.nextStep}`
            : `${phone.lease?.phone ?? 'Ready'}. Agents reach it as instance “${name}”.`}
        </p>
      </div>
      <Button
        className="button"
        aria-label={`Check ${title}`}
        isDisabled={condition === 'building' || (check && !check.summary)}
        onPress={onCheck}
      >
        <Stethoscope />
        Check
      </Button>
      {confirming ? (
        <Button className="button" onPress={() => attempt(bridge.forgetPhone({ phone: name }))}>
          {phone.instance && together > 1 ? `Forget all ${together} phones` : 'Forget it'}
        </Button>
      ) : (
        (phone.lease || phone.udid) && <StartButton phone={phone} />
      )}
      {phone.saved && <IconButton icon={Trash2} label={`Forget ${title}`} onPress={() => setConfirming(!confirming)} />}
      {(condition === 'building' || condition === 'queued') && (
        <progress className="setting-body" aria-label={trouble?.what} />
      )}
      {trouble?.output && <pre className="setting-body snippet">{trouble.output}</pre>}
      {check?.phone === name && <LiveCheck check={check} />}
    </li>
  );
}

export function PhoneList(): ReactElement {
  const phones = useAppState((state) => state.phones);
  const { check, start } = useLiveCheck();
  return (
    <ul className="setting-list phone-list" aria-label="Phones">
      {phones.map((phone, at) => (
        <PhoneRow key={phone.name} phone={phone} isDefault={at === 0} check={check} onCheck={() => start(phone.name)} />
      ))}
    </ul>
  );
}
