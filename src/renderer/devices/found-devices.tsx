import { MonitorSmartphone, RefreshCw, Smartphone } from 'lucide-react';
import { type ReactElement, useCallback, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { Survey } from '../../preload/contract/connect.ts';
import { useAppState } from '../app-store.ts';
import { bridge } from '../bridge.ts';
import { attempt } from '../ui/toasts.tsx';
import { Checklist } from './checklist.tsx';
import { AddressForm, addPhone, SigningForm } from './forms.tsx';
import { LabForm } from './lab-form.tsx';

/** Xcode makes dozens of simulators. */
const SHOWN_AT_FIRST = 4;

function DeviceRow({ device }: { device: Survey['devices'][number] }): ReactElement {
  const { udid, name, kind, os, present, checks } = device;
  const phone = useAppState((state) => state.phones.find((each) => each.udid?.toLowerCase() === udid.toLowerCase()));
  const Icon = kind === 'iphone' ? Smartphone : MonitorSmartphone;
  const states = kind === 'iphone' ? ['not plugged in', 'plugged in'] : ['simulator', 'simulator, booted'];
  return (
    <li className="setting" aria-label={name}>
      <Icon className="muted" />
      <div className="setting-text" title={udid}>
        <strong>
          <bdi>{name}</bdi>
        </strong>
        <span className="caption">
          {os && `iOS ${os}, `}
          {states[Number(present)]}
        </span>
      </div>
      {phone ? (
        <span className="badge">added</span>
      ) : (
        <Button className="button" aria-label={`Use ${name}`} onPress={() => attempt(addPhone(name, { udid }))}>
          Use
        </Button>
      )}
      {present && checks.length > 0 && phone?.condition !== 'ready' && <Checklist checks={checks} />}
    </li>
  );
}

export function FoundDevices(): ReactElement {
  const [survey, setSurvey] = useState<Survey>();
  const [isLooking, setLooking] = useState(true);
  const [showsAll, setShowsAll] = useState(false);
  const look = useCallback((): void => {
    setLooking(true);
    attempt(
      bridge
        .survey()
        .then(setSurvey)
        .finally(() => setLooking(false)),
    );
  }, []);
  useEffect(look, [look]);
  const devices = survey?.devices ?? [];
  const iphones = devices.filter(({ kind }) => kind === 'iphone');
  const simulators = devices.filter(({ kind }) => kind !== 'iphone');
  const shown = showsAll ? simulators : simulators.slice(0, SHOWN_AT_FIRST);
  return (
    <>
      <div className="connect-heading">
        <h2>Add a phone</h2>
        <Button className="button quiet" isPending={isLooking} onPress={look}>
          <RefreshCw />
          {isLooking ? 'Looking…' : 'Look again'}
        </Button>
      </div>
      <ul className="setting-list" aria-label="Add a phone">
        {!survey && isLooking && <li className="setting muted">Looking for iPhones and simulators…</li>}
        {survey && devices.length === 0 && (
          <li className="setting muted">No iPhone or simulator was found. Plug one in, and see the checks below.</li>
        )}
        {iphones.map((device) => (
          <DeviceRow key={device.udid} device={device} />
        ))}
        {iphones.length > 0 && <SigningForm onSaved={look} />}
        {shown.map((device) => (
          <DeviceRow key={device.udid} device={device} />
        ))}
        {shown.length < simulators.length && (
          <li className="setting">
            <Button className="button quiet" onPress={() => setShowsAll(true)}>
              Show {simulators.length - shown.length} more
            </Button>
          </li>
        )}
      </ul>
      <details className="folded">
        <summary>By address, or from a lab</summary>
        <ul className="setting-list">
          <AddressForm />
          <LabForm />
        </ul>
      </details>
      {survey && (
        <>
          <h2>This computer</h2>
          <div className="setting-list setting">
            <Checklist checks={survey.computer} />
          </div>
        </>
      )}
    </>
  );
}
