import { Hand, OctagonX, Play, ShieldOff } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from 'react-aria-components';
import type { Halt, PhoneView } from '../../preload/contract/phone.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { showTab } from '../tab-store.ts';
import { dayAndTime } from '../ui/format.ts';
import { attempt } from '../ui/toasts.tsx';

const HALTED_BY: Record<string, string> = { person: 'you', tapwarden: 'Tapwarden' };

function HaltBanner({ halt, phoneTitle }: { halt: Halt; phoneTitle?: string }): ReactElement {
  const known = Object.hasOwn(HALTED_BY, halt.by);
  return (
    <div className="banner halted" role="alert">
      <OctagonX />
      <p>
        <strong>
          {phoneTitle ? `${phoneTitle} halted` : 'Halted'} by <bdi>{known ? HALTED_BY[halt.by] : halt.by}</bdi> at{' '}
          {dayAndTime(halt.at)}
        </strong>
        {halt.inputInFlight && <strong>One input was already on its way and may still land.</strong>}
        <span title={halt.reason}>
          {known ? (
            halt.reason
          ) : (
            <>
              The agent says: “<bdi>{halt.reason}</bdi>”
            </>
          )}
        </span>
      </p>
      <Button className="button" onPress={() => attempt(bridge.resume())}>
        <Play />
        Resume
      </Button>
    </div>
  );
}

function TakeoverBanner({ phone, isShown }: { phone: PhoneView; isShown: boolean }): ReactElement {
  const request = phone.takeover?.request;
  return (
    <div className="banner taken-over" role="status">
      <Hand />
      <p>
        <strong>
          {request ? (
            <>
              <bdi>{request.agent}</bdi> needs your help
            </>
          ) : (
            'You have the phone'
          )}
        </strong>
        <span>Agents can neither act nor see until you hand back.</span>
        {request && (
          <span title={request.reason}>
            The agent says: “<bdi>{request.reason}</bdi>”
          </span>
        )}
      </p>
      {!isShown && (
        <Button className="button" onPress={() => bridge.showPhone({ phone: phone.name })}>
          Show <bdi>{phone.title}</bdi>
        </Button>
      )}
    </div>
  );
}

export function Banners({ phone }: { phone: PhoneView }): ReactElement {
  const phones = useAppState((state) => state.phones);
  const policyEnabled = useAppState((state) => state.settings.policyEnabled);
  const halted = phone.halt ? phone : phones.find(({ halt }) => halt);
  const allHalted = phones.every(({ halt }) => halt);
  return (
    <>
      {halted?.halt && <HaltBanner halt={halted.halt} phoneTitle={allHalted ? undefined : halted.title} />}
      {phones.map((each) => each.takeover && <TakeoverBanner key={each.name} phone={each} isShown={each === phone} />)}
      {!policyEnabled && (
        <div className="banner unguarded" role="status">
          <ShieldOff />
          <p>
            <strong>The policy is off</strong>
            <span>Agents act without asking, in any app. Redaction, the log and Halt still work.</span>
          </p>
          <Button className="button" onPress={() => showTab('settings')}>
            Open Settings
          </Button>
        </div>
      )}
    </>
  );
}
