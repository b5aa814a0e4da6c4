import { type FormEvent, type ReactElement, useEffect, useRef } from 'react';
import { Button } from 'react-aria-components';
import type { AddressTest, PairingView } from '../../preload/contract/remote.ts';
import { bridge } from '../bridge.ts';
import { CopyButton } from '../ui/copy.tsx';
import { countdown } from '../ui/format.ts';
import { showDone } from '../ui/toasts.tsx';

const HOW_TO_OPEN = {
  reached: 'Scan this with a device that no agent drives.',
  local: 'No other device can open this address. Paste the link into a browser on this computer.',
  failed:
    'The address did not pass its test, so there is no QR code. If your device can reach it, open the link there.',
  untested: 'Open the link on a device that no agent drives.',
};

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

interface PairingStepsProps {
  pairing: PairingView;
  address?: AddressTest['result'];
  act(change: Promise<unknown>): void;
}

export function PairingSteps({ pairing: { code, device, expiresAt }, address, act }: PairingStepsProps): ReactElement {
  const steps = useRef<HTMLDivElement>(null);
  const modules = address === 'reached' ? code?.modules : undefined;
  const hasQrCode = modules !== undefined;
  useEffect(() => void steps.current?.scrollIntoView({ block: 'nearest' }), [hasQrCode, device]);

  function confirm(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const number = String(new FormData(event.currentTarget).get('number'));
    act(bridge.confirmPairing({ number }).then(() => showDone('Device paired')));
  }

  return (
    <div ref={steps} className="setting-body pairing">
      {modules && <QrCode modules={modules} />}
      <div className="setting-text pairing-steps">
        {code && <p>{HOW_TO_OPEN[address ?? 'untested']} It works once.</p>}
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
    </div>
  );
}
