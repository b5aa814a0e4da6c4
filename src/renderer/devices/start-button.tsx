import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { bridge } from '../bridge.ts';
import { attempt } from '../ui/toasts.tsx';

/** Starts or stops WebDriverAgent. For a lab it takes a phone, leaves the queue, or gives the phone back. */
export function StartButton({ phone: { name, condition, lease } }: { phone: PhoneView }): ReactElement {
  const isComing = condition === 'queued' || condition === 'building';
  const stop = isComing ? 'Cancel' : lease ? lease.phone && 'Give back' : condition !== 'stopped' && 'Stop';
  return (
    <Button className="button" onPress={() => attempt((stop ? bridge.stopPhone : bridge.startPhone)({ phone: name }))}>
      {stop || (lease ? 'Take a phone' : 'Start')}
    </Button>
  );
}
