import './pairing.css';
import { TabletSmartphone } from 'lucide-react';
import { type FormEvent, type ReactElement, useCallback, useEffect, useState } from 'react';
import { Button } from 'react-aria-components';
import type { PairingView, RemoteView } from '../../preload/contract/remote.ts';
import { bridge } from '../bridge.ts';
import { Failure } from '../ui/content.tsx';
import { CopyButton } from '../ui/copy.tsx';
import { countdown, dayAndTime } from '../ui/format.ts';
import { attempt, messageOf, showDone } from '../ui/toasts.tsx';

const REFRESH_MS = 1000;

type Act = (change: Promise<void>) => void;

/** Black on white in either theme, which every camera reads. */
function QrCode({ modules }: { modules: boolean[][] }): ReactElement {
  const path = modules.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
  return (
    <svg
      className="pairing-code"
      role="img"
      aria-label="QR code of the pairing link"
      viewBox={`0 0 ${modules.length} ${modules.length}`}
    >
      <rect width="100%" height="100%" fill="#fff" />
      <path d={path} fill="#000" shapeRendering="crispEdges" />
    </svg>
  );
}

function Pairing({ pairing: { code, device, expiresAt }, act }: { pairing: PairingView; act: Act }): ReactElement {
  function confirm(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const number = String(new FormData(event.currentTarget).get('number'));
    act(bridge.confirmPairing({ number }).then(() => showDone('Device paired')));
  }

  return (
    <>
      {code && <QrCode modules={code.modules} />}
      <div className="setting-text pairing-steps">
        {code && <p>Scan this with a device that no agent drives. It works once.</p>}
        {!code && !device && <p>The code has been used. Make the passkey on that device.</p>}
        {device && (
          <>
            <p>
              Type the number that <bdi>{device}</bdi> shows. If yours shows none, cancel.
            </p>
            <form className="field-row" onSubmit={confirm}>
              <input className="input" name="number" aria-label="Number on the device" inputMode="numeric" required />
              <button type="submit" className="button primary">
                Pair
              </button>
            </form>
          </>
        )}
        <p className="muted numeric">Agents are held meanwhile. {countdown(expiresAt - Date.now())} left</p>
        <div className="field-row">
          {code && <CopyButton text={code.link} what="Link" label="Copy link" />}
          <Button className="button" onPress={() => act(bridge.cancelPairing())}>
            Cancel
          </Button>
        </div>
      </div>
    </>
  );
}

export function PairedDevices(): ReactElement {
  const [view, setView] = useState<RemoteView>();
  const [failure, setFailure] = useState<string>();
  const refresh = useCallback(() => attempt(bridge.getRemote().then(setView)), []);
  const isOn = view !== undefined;
  useEffect(() => {
    refresh();
    const timer = isOn ? setInterval(refresh, REFRESH_MS) : undefined;
    return () => clearInterval(timer);
  }, [refresh, isOn]);

  const act: Act = (change) => {
    setFailure(undefined);
    change.catch((error: unknown) => setFailure(messageOf(error))).finally(refresh);
  };

  return (
    <>
      <h2>Paired devices</h2>
      <ul className="setting-list" aria-label="Paired devices">
        {view?.devices.map(({ name, lastUsedAt }) => (
          <li key={name} className="setting">
            <TabletSmartphone className="muted" />
            <p className="setting-text">
              <strong>
                <bdi>{name}</bdi>
              </strong>
              <span className="muted">{lastUsedAt ? `last used ${dayAndTime(lastUsedAt)}` : 'not used yet'}</span>
            </p>
            <Button className="button" aria-label={`Revoke ${name}`} onPress={() => act(bridge.revokeDevice({ name }))}>
              Revoke
            </Button>
          </li>
        ))}
        <li className="setting">
          {view?.pairing ? (
            <Pairing pairing={view.pairing} act={act} />
          ) : (
            <p className="setting-text muted">
              Approve, deny and halt from a second phone, a tablet or a laptop
              {view ? ', at ' : '. It is off until the settings file has '}
              <code>{view?.origin ?? 'remote.origin'}</code>.
            </p>
          )}
          {view && !view.pairing && (
            <Button className="button" onPress={() => act(bridge.startPairing())}>
              Pair a device
            </Button>
          )}
          {view?.troubles.map((trouble) => (
            <Failure key={trouble} message={trouble} />
          ))}
          <Failure message={failure} />
        </li>
      </ul>
    </>
  );
}
