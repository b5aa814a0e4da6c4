import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { PhoneView } from '../../preload/contract/phone.ts';
import { bridge } from '../bridge.ts';
import { attempt } from '../ui/toasts.tsx';

/** Takes a lab's phone, leaves its queue, or gives the phone back. */
export function LeaseButton({ phone: { name, condition, lease } }: { phone: PhoneView }): ReactElement {
  const stop = lease?.phone ? 'Give back' : condition === 'queued' && 'Cancel';
  return (
    <Button className="button" onPress={() => attempt((stop ? bridge.stopPhone : bridge.startPhone)({ phone: name }))}>
      {stop || 'Take a phone'}
    </Button>
  );
}
